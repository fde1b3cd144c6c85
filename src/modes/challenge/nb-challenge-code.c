#include "modes/challenge/nb-challenge-code.h"

#include "modes/nb-base32.h"
#include "modes/nb-stable-hash.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(nb_challenge_error_quark, nb_challenge_error)

/* From the top, a code's 30 bits are the salt and the masked game: version, length, zero, index. */
enum { GAME_BITS = 20, VERSION_SHIFT = 18, LENGTH_SHIFT = 16, ZERO_SHIFT = 15 };

#define PREFIX "NB"

static guint32 low_bits(guint32 value, guint count)
{
    return value & ((1U << count) - 1);
}

static guint32 mask_of(guint salt)
{
    g_autofree char *text = g_strdup_printf("number-baseball:challenge:%u", salt);

    return (guint32)(nb_stable_hash(text) >> (64 - GAME_BITS));
}

NbChallengeCode nb_challenge_encode(NbChallenge challenge)
{
    const guint32 game = (challenge.rules.length - NB_MIN_LENGTH) << LENGTH_SHIFT |
                         (guint32)(challenge.rules.allow_zero != FALSE) << ZERO_SHIFT |
                         nb_code_index(challenge.rules, challenge.secret);
    const NbBase32 symbols =
        nb_base32_write(challenge.salt << GAME_BITS | (game ^ mask_of(challenge.salt)), 0);
    NbChallengeCode code;

    g_snprintf(code.str, sizeof code.str, PREFIX "-%s", nb_base32_group(symbols).str);
    return code;
}

static gboolean spells_secret(NbChallenge challenge)
{
    const NbChallengeCode code = nb_challenge_encode(challenge);
    const NbCodeText secret = nb_code_text(challenge.secret);

    return strstr(code.str, secret.str) != NULL;
}

NbChallenge nb_challenge_make(NbRules rules, NbCode secret, guint seed)
{
    NbChallenge challenge = {rules, secret, seed % NB_CHALLENGE_SALT_COUNT};

    while (spells_secret(challenge)) {
        challenge.salt = (challenge.salt + 1) % NB_CHALLENGE_SALT_COUNT;
    }
    return challenge;
}

/* A code with sound check symbols that means nothing here can only be from a later release. */
static gboolean unpack(guint32 bits, NbChallenge *challenge)
{
    const guint salt = bits >> GAME_BITS;
    const guint32 game = low_bits(bits, GAME_BITS) ^ mask_of(salt);
    const guint index = low_bits(game, ZERO_SHIFT);
    const NbRules rules = {.length = NB_MIN_LENGTH + low_bits(game >> LENGTH_SHIFT, 2),
                           .allow_zero = (gboolean)low_bits(game >> ZERO_SHIFT, 1)};

    if (game >> VERSION_SHIFT != 0 || !nb_rules_are_valid(rules) ||
        index >= nb_rules_count_codes(rules)) {
        return FALSE;
    }
    *challenge = (NbChallenge){.rules = rules, .secret = nb_code_at(rules, index), .salt = salt};
    return TRUE;
}

/* @failure keeps the most telling reason so far. */
static gboolean read_at(const char *at, NbChallenge *challenge, NbChallengeError *failure)
{
    NbBase32 symbols = {0};
    guint32 bits = 0;

    if (!nb_base32_gather(at, &symbols) || !nb_base32_read(symbols, 0, &bits)) {
        return FALSE;
    }
    *failure = NB_CHALLENGE_ERROR_TOO_NEW;
    return unpack(bits, challenge);
}

static gboolean search_after(const char *text, const char *prefix, NbChallenge *challenge,
                             NbChallengeError *failure)
{
    for (const char *at = strstr(text, prefix); at != NULL; at = strstr(at + 1, prefix)) {
        if ((at == text || !g_ascii_isalnum(at[-1])) &&
            read_at(at + strlen(prefix), challenge, failure)) {
            return TRUE;
        }
    }
    return FALSE;
}

/* A name in front of the message can spell a code, but has no room for the hyphen. A line may
 * break within the prefix, and someone who copies a code by hand may leave out the prefix. */
static gboolean search(const char *message, NbChallenge *challenge, NbChallengeError *failure)
{
    g_autofree char *text = nb_base32_simplify(message);

    if (g_regex_match_simple("\\b" PREFIX "(-|[ 0-9A-Z]{9})|^\\w{5}[- ]?\\w{5}$", text,
                             G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT)) {
        *failure = NB_CHALLENGE_ERROR_MISTYPED;
    }
    return search_after(text, PREFIX "-", challenge, failure) ||
           search_after(text, PREFIX, challenge, failure) ||
           search_after(text, "N B-", challenge, failure) ||
           (strlen(text) <= NB_SYMBOL_COUNT + 1 && read_at(text, challenge, failure));
}

char *nb_challenge_unquote(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GRegex) line_start = g_regex_new("\\R(?:[\\h>|]|\\[[^]\\v]{1,120}+\\]){0,40}+",
                                               G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

    return g_regex_replace_literal(line_start, valid, -1, 0, "\n", G_REGEX_MATCH_DEFAULT, NULL);
}

static gboolean refuse(GError **error, NbChallengeError code)
{
    static const char *const messages[] = {
        [NB_CHALLENGE_ERROR_NOT_FOUND] =
            N_("There is no challenge code here. A code looks like NB-XXXXX-XXXXX."),
        [NB_CHALLENGE_ERROR_MISTYPED] =
            N_("This challenge code is mistyped. Please check it letter by letter."),
        [NB_CHALLENGE_ERROR_TOO_NEW] =
            N_("This challenge code needs a newer version of Number Baseball."),
        [NB_CHALLENGE_ERROR_TOO_LONG] =
            N_("That text is too long. Please paste only the message with the code."),
    };

    g_set_error_literal(error, NB_CHALLENGE_ERROR, (int)code, _(messages[code]));
    return FALSE;
}

gboolean nb_challenge_find(const char *text, NbChallenge *challenge, GError **error)
{
    NbChallengeError failure = NB_CHALLENGE_ERROR_NOT_FOUND;
    g_autofree char *unquoted = NULL;

    if (strlen(text) > NB_CHALLENGE_MAX_TEXT_SIZE) {
        return refuse(error, NB_CHALLENGE_ERROR_TOO_LONG);
    }
    if (search(text, challenge, &failure)) {
        return TRUE;
    }
    unquoted = nb_challenge_unquote(text);
    return search(unquoted, challenge, &failure) || refuse(error, failure);
}
