#include "modes/challenge/nb-challenge-message.h"

#include "modes/nb-base32.h"
#include "modes/nb-stable-hash.h"
#include "modes/nb-stars.h"

#include <glib/gi18n.h>

/* From the top, a token's 30 bits are the attempts, the stars, the party, the tag and the name's
 * hash. */
enum { STAR_VALUES = NB_STAR_COUNT + 1, NAME_HASHES = 4096, LONGEST_TOKEN = 96 };

#define OPENING "“"
#define CLOSING "”"

typedef struct {
    const char *at; /* NULL: there is none */
    NbChallengeScore score;
    NbParty party;
    guint name_hash;
} Token;

/* A token is sound only beside its own code. */
static guint32 seal_of(NbChallenge challenge)
{
    g_autofree char *text =
        g_strconcat("number-baseball:score:", nb_challenge_encode(challenge).str, NULL);

    return (guint32)nb_stable_hash(text);
}

static guint hash_name(const char *name)
{
    g_autofree char *key = nb_name_dup_key(name);

    if (name[0] == '\0') {
        return 0;
    }
    return (guint)(nb_stable_hash(key) % (NAME_HASHES - 1)) + 1;
}

/* Should it happen to spell the secret, a hyphen more breaks that up. */
static void append_token(GString *text, const NbChallengeMessage *message, NbParty party)
{
    static const char *const stars[] = {[FALSE] = "☆", [TRUE] = "★"};
    const NbChallengeScore *score = &message->contest.scores[party];
    const guint32 deed = (score->attempts * STAR_VALUES + score->stars) * NB_NOBODY + party;
    const guint32 bits = (deed * NB_SCORE_TAGS + score->tag) * NAME_HASHES + hash_name(score->name);
    const NbBase32Text token = nb_base32_group(nb_base32_write(bits, seal_of(message->challenge)));
    const char *secret = strstr(token.str, nb_code_text(message->challenge.secret).str);

    g_string_append_c(text, ' ');
    for (guint star = 0; star < NB_STAR_COUNT; star++) {
        g_string_append(text, stars[star < score->stars]);
    }
    g_string_append_printf(text, " #%s", token.str);
    if (secret != NULL) {
        g_string_insert_c(text, (gssize)(text->len - strlen(secret + 1)), '-');
    }
}

static void begin_line(GString *text, const NbContest *contest, NbParty party)
{
    const char *name = contest->scores[party].name;
    g_autofree char *role = nb_contest_dup_name(contest, party, NB_NOBODY);

    g_string_append_c(text, '\n');
    if (name[0] != '\0') {
        g_string_append_printf(text, OPENING "%s" CLOSING ": ", nb_name_isolate(name));
    } else if (contest->scores[NB_REPLIER].attempts > 0) {
        g_string_append_printf(text, "%s: ", role);
    }
}

static void append_boast(GString *text, const NbChallengeScore *score)
{
    if (score->stars == 0) {
        g_string_append(text, _("I gave up. Your turn!"));
    } else if (score->stars == NB_STAR_UNAIDED) {
        g_string_append_printf(text, _("I got it in %u, with the coach’s help."), score->attempts);
    } else {
        g_string_append_printf(text, _("I got it in %u. Your turn!"), score->attempts);
    }
}

static void append_challenge(GString *text, const NbChallengeMessage *message)
{
    const NbChallengeScore *score = &message->contest.scores[NB_SENDER];

    if (score->attempts > 0) {
        begin_line(text, &message->contest, NB_SENDER);
        append_boast(text, score);
        append_token(text, message, NB_SENDER);
    } else if (score->name[0] != '\0') {
        begin_line(text, &message->contest, NB_SENDER);
        g_string_append(text, _("Can you find the number that I picked?"));
    }
}

static void append_reply(GString *text, const NbChallengeMessage *message)
{
    g_autofree char *verdict = nb_contest_dup_verdict(&message->contest, NB_NOBODY);

    for (NbParty party = NB_SENDER; party < NB_NOBODY; party++) {
        g_autofree char *deed = nb_challenge_score_dup_deed(&message->contest.scores[party]);

        begin_line(text, &message->contest, party);
        g_string_append(text, deed);
        append_token(text, message, party);
    }
    g_string_append_printf(text, "\n%s", verdict);
}

/* The code comes before any name, as every release takes the first code that it finds. */
char *nb_challenge_message_write(const NbChallengeMessage *message)
{
    const NbChallengeCode code = nb_challenge_encode(message->challenge);
    g_autofree char *rules = nb_rules_describe(message->challenge.rules);
    GString *text = g_string_new(NULL);

    if (message->contest.scores[NB_REPLIER].attempts > 0) {
        g_string_printf(text, _("⚾ Number Baseball reply · %s · %s"), rules, code.str);
        append_reply(text, message);
    } else {
        g_string_printf(text, _("⚾ Number Baseball challenge · %s · %s"), rules, code.str);
        append_challenge(text, message);
    }
    return g_string_free(text, FALSE);
}

static gboolean read_token(const char *at, guint32 seal, Token *token)
{
    g_autofree char *start = g_strndup(at + 1, LONGEST_TOKEN);
    g_autofree char *simple = nb_base32_simplify(start);
    NbBase32 symbols = {0};
    guint32 bits = 0;
    guint32 deed = 0;

    if (!nb_base32_gather(simple, &symbols) || !nb_base32_read(symbols, seal, &bits)) {
        return FALSE;
    }
    deed = bits / NAME_HASHES / NB_SCORE_TAGS;
    *token = (Token){at,
                     {.attempts = deed / NB_NOBODY / STAR_VALUES,
                      .stars = deed / NB_NOBODY % STAR_VALUES,
                      .tag = bits / NAME_HASHES % NB_SCORE_TAGS},
                     (NbParty)(deed % NB_NOBODY),
                     bits % NAME_HASHES};
    return token->score.attempts > 0;
}

/* A reply outranks a challenge that it quotes, above it or below. A reply's token whose other is
 * lost still is a score to beat. */
static void keep_token(Token *kept, Token previous, Token token)
{
    if (token.party == NB_REPLIER && previous.at != NULL && previous.party == NB_SENDER) {
        kept[NB_SENDER] = previous;
        kept[NB_REPLIER] = token;
    } else if (kept[NB_REPLIER].at == NULL) {
        kept[NB_SENDER] = token;
    }
}

/* Returns how many are sound. */
static guint find_tokens(const char *text, guint32 seal, Token *kept)
{
    Token previous = {0};
    Token token;
    guint count = 0;

    for (const char *at = strchr(text, '#'); at != NULL; at = strchr(at + 1, '#')) {
        if (read_token(at, seal, &token)) {
            keep_token(kept, previous, token);
            previous = token;
            count++;
        }
    }
    return count;
}

/* A line break within a name may or may not stand for a space. The marks are nb_name_isolate()'s.
 */
static gboolean try_name(const char *start, const char *end, const char *gap, Token *token)
{
    g_autoptr(GString) name = g_string_new_len(start, end - start);

    g_string_replace(name, "\u2068", "", 0);
    g_string_replace(name, "\u2069", "", 0);
    g_string_replace(name, " \n", "\n", 0);
    g_string_replace(name, "\n", gap, 0);
    nb_challenge_score_set_name(&token->score, name->str);
    return hash_name(token->score.name) == token->name_hash;
}

/* A name may hold quotation marks itself. One that was changed on the way leaves the score unnamed.
 */
static NbChallengeScore name_score(const char *text, Token token)
{
    const char *end = g_strrstr_len(text, token.at - text, CLOSING);
    const char *mark = end;

    for (guint i = 0; i <= NB_LONGEST_NAME && mark != NULL; i++) {
        mark = g_strrstr_len(text, mark - text, OPENING);
        if (mark != NULL && (try_name(mark + strlen(OPENING), end, "", &token) ||
                             try_name(mark + strlen(OPENING), end, " ", &token))) {
            return token.score;
        }
    }
    token.score.name[0] = '\0';
    return token.score;
}

static guint count_matches(const char *pattern, const char *text)
{
    g_auto(GStrv) parts =
        g_regex_split_simple(pattern, text, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);

    return g_strv_length(parts) - 1;
}

/* A score leaves its stars behind, or at least the look of its token. */
static gboolean has_lost_a_score(const char *text, guint sound)
{
    return count_matches("[★☆]{3}\\h*+(?:#|.?\\w{5}-|$)", text) > sound ||
           (sound == 0 && count_matches("#\\w{5}-", text) > 0);
}

gboolean nb_challenge_message_read(const char *text, NbChallengeMessage *message, GError **error)
{
    g_autofree char *plain = NULL;
    Token kept[NB_NOBODY] = {0};
    guint sound = 0;

    *message = (NbChallengeMessage){0};
    if (!nb_challenge_find(text, &message->challenge, error)) {
        return FALSE;
    }
    plain = nb_challenge_unquote(text);
    sound = find_tokens(plain, seal_of(message->challenge), kept);
    for (NbParty party = NB_SENDER; party < NB_NOBODY && kept[party].at != NULL; party++) {
        message->contest.scores[party] = name_score(plain, kept[party]);
    }
    message->is_damaged = kept[NB_REPLIER].at == NULL && has_lost_a_score(plain, sound);
    return TRUE;
}
