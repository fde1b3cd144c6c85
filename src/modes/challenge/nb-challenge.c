#include "modes/challenge/nb-challenge.h"

#include "modes/nb-board-mode.h"
#include "modes/nb-tries.h"

#include <glib/gi18n.h>

/* The last message with this code had a score that could not be read. */
#define DAMAGED NB_RIVAL_KEYS "damaged/"

/* A game that came as a code keeps it. Any other gets the same one every time it is asked. */
static NbChallenge challenge_of(const NbGameState *game)
{
    NbChallenge challenge;

    if (nb_challenge_find(game->mode_text, &challenge, NULL)) {
        return challenge;
    }
    return nb_challenge_make(game->rules, nb_game_state_get_side(game, 0)->secret,
                             g_str_hash(game->id));
}

static NbChallengeScore score_of(const NbGameState *game, guint stars)
{
    if (game->outcome == NB_OUTCOME_UNFINISHED || !nb_mode_counts(game)) {
        return (NbChallengeScore){0};
    }
    return (NbChallengeScore){
        .attempts = MIN(nb_game_state_count_attempts(game), NB_MOST_SCORED_ATTEMPTS),
        .stars = stars,
        .tag = g_str_hash(game->id) / NB_CHALLENGE_SALT_COUNT % NB_SCORE_TAGS,
    };
}

void nb_challenge_note_score(const NbGameState *game, guint stars, NbProgress *player)
{
    const NbChallengeScore score = score_of(game, stars);

    if (score.attempts > 0) {
        nb_challenge_score_note_own(player, nb_challenge_encode(challenge_of(game)).str, score);
    }
}

/* Stars that were noted stand, as a second review may be cut off elsewhere. There is no score while
 * they are open: one that lacks a star could lose what it has won. */
static NbChallengeScore find_score(const NbGameState *game, NbSharer sharer)
{
    const NbChallengeScore noted =
        nb_challenge_score_find_own(sharer.player, nb_challenge_encode(challenge_of(game)).str);
    NbChallengeScore score = score_of(game, noted.stars);

    if (score.attempts > 0 && nb_challenge_score_equal(&score, &noted)) {
        return noted;
    }
    if (score.attempts == 0 || sharer.is_pending) {
        return (NbChallengeScore){0};
    }
    score.stars = sharer.stars;
    nb_challenge_score_set_name(&score, noted.name);
    return score;
}

char *nb_challenge_dup_message_of_game(const NbGameState *game, NbSharer sharer)
{
    return nb_challenge_message_write(
        &(NbChallengeMessage){challenge_of(game), {{find_score(game, sharer)}}, FALSE});
}

static NbContest find_contest(const NbGameState *game, NbSharer sharer)
{
    g_autofree char *code = nb_challenge_dup_code_of_game(game);

    return (NbContest){
        {nb_challenge_score_find_rival(sharer.player, code), find_score(game, sharer)}};
}

static NbChallenge choose(const NbModeContext *context, const NbRequest *request)
{
    NbChallenge challenge;
    NbCode secret;

    if (request->choice != NULL && nb_challenge_find(request->choice, &challenge, NULL)) {
        return challenge;
    }
    secret = nb_secret_source_deal(context->secrets, request->rules);
    return nb_challenge_make(request->rules, secret,
                             g_rand_int(nb_secret_source_get_rand(context->secrets)));
}

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const NbChallenge challenge = choose(context, request);
    const NbChallengeCode code = nb_challenge_encode(challenge);
    const NbSetup setup = {
        .rules = challenge.rules,
        .secret = challenge.secret,
        .mode = "challenge",
        .mode_text = code.str,
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

static gboolean accepts(const NbGameState *game)
{
    NbChallenge challenge;

    return nb_board_mode_accepts_plain(game) &&
           nb_challenge_find(game->mode_text, &challenge, NULL) &&
           nb_rules_equal(challenge.rules, game->rules) &&
           nb_code_equal(challenge.secret, nb_game_state_get_side(game, 0)->secret);
}

static const char *get_damage_note(void)
{
    return _("A score in the message is damaged, and was ignored.");
}

static char *dup_standing(const NbGameState *game, NbChallengeScore rival)
{
    if (!nb_mode_counts(game)) {
        return g_strdup(_("Practice: this game does not count"));
    }
    if (rival.attempts > 0) {
        return nb_contest_dup_sides(&(NbContest){{rival}}, NB_NOBODY);
    }
    return g_strdup(_("Everyone with this code hunts the same number"));
}

static char *dup_caption(const NbGameState *game, const NbModeContext *context)
{
    g_autofree char *code = nb_challenge_dup_code_of_game(game);
    g_autofree char *standing =
        dup_standing(game, nb_challenge_score_find_rival(context->progress, code));
    const char *damage = NULL;

    if (nb_mode_counts(game) && nb_progress_get(context->progress, DAMAGED, code) != NULL) {
        damage = get_damage_note();
    }
    return g_strjoin("\n", code, standing, damage, NULL);
}

static char *dup_share(const NbGameState *game, G_GNUC_UNUSED const NbModeContext *context,
                       NbSharer sharer)
{
    const NbChallengeMessage reply = {challenge_of(game), find_contest(game, sharer), FALSE};

    if (reply.contest.scores[NB_SENDER].attempts > 0 &&
        reply.contest.scores[NB_REPLIER].attempts > 0) {
        return nb_challenge_message_write(&reply);
    }
    return nb_challenge_dup_message_of_game(game, sharer);
}

static char *dup_contest(const NbGameState *game, NbSharer sharer)
{
    const NbContest contest = find_contest(game, sharer);
    g_autofree char *sides = nb_contest_dup_sides(&contest, NB_REPLIER);
    g_autofree char *verdict = NULL;

    if (contest.scores[NB_SENDER].attempts == 0 || score_of(game, 0).attempts == 0) {
        return NULL;
    }
    if (contest.scores[NB_REPLIER].attempts == 0) {
        return g_strjoin("\n", _("Counting the stars…"), sides, NULL);
    }
    verdict = nb_contest_dup_verdict(&contest, NB_REPLIER);
    return g_strjoin("\n", verdict, sides, NULL);
}

static NbParty find_you(const NbContest *contest, const NbChallengeScore *own)
{
    for (NbParty party = NB_SENDER; party < NB_NOBODY; party++) {
        if (own->attempts > 0 && nb_challenge_score_equal(&contest->scores[party], own)) {
            return party;
        }
    }
    return NB_NOBODY;
}

static NbChallengeNews tell_contest(const NbContest *contest, NbParty you)
{
    return (NbChallengeNews){.heading = nb_contest_dup_verdict(contest, you),
                             .sides = nb_contest_dup_sides(contest, you)};
}

/* A challenge that the player has met is held against their first try, if that has a score. */
static NbChallengeNews tell_of_played(NbChallengeMessage message, NbChallengeScore own)
{
    const gboolean has_other = message.contest.scores[NB_SENDER].attempts > 0 &&
                               find_you(&message.contest, &own) == NB_NOBODY;
    NbChallengeNews news = {0};

    if (has_other && own.attempts > 0) {
        message.contest.scores[NB_REPLIER] = own;
        news = tell_contest(&message.contest, NB_REPLIER);
        news.reply = nb_challenge_message_write(&message);
    } else if (has_other) {
        news.heading = g_strdup(_("A score has come for this challenge."));
        news.sides = nb_contest_dup_sides(&message.contest, NB_NOBODY);
    } else if (message.is_damaged) {
        news.heading = g_strdup(get_damage_note());
    }
    return news;
}

/* The rival is whoever wrote the message. A bare code changes nothing. */
static void note_rival(const NbChallengeMessage *message, const char *code, NbProgress *player)
{
    for (NbParty party = NB_SENDER; party < NB_NOBODY; party++) {
        if (message->contest.scores[party].attempts > 0) {
            nb_challenge_score_note_rival(player, code, message->contest.scores[party]);
            nb_progress_set(player, DAMAGED, code, NULL);
        }
    }
    if (message->is_damaged) {
        nb_progress_set(player, DAMAGED, code, "yes");
    }
}

static NbChallengeNews receive(const NbChallengeMessage *message, NbProgress *player)
{
    const NbChallengeCode code = nb_challenge_encode(message->challenge);
    const NbChallengeScore own = nb_challenge_score_find_own(player, code.str);
    const gboolean is_played = nb_tries_find(player, code.str).state > NB_TRY_BEGUN;
    NbChallengeNews news = {0};

    if (!is_played) {
        note_rival(message, code.str, player);
    }
    if (message->contest.scores[NB_REPLIER].attempts > 0) {
        news = tell_contest(&message->contest, find_you(&message->contest, &own));
    } else if (is_played) {
        news = tell_of_played(*message, own);
    }
    news.is_played = is_played;
    return news;
}

NbChallengeNews nb_challenge_receive(const char *text, NbProgress *player)
{
    NbChallengeMessage message;

    if (!nb_challenge_message_read(text, &message, NULL)) {
        return (NbChallengeNews){0};
    }
    return receive(&message, player);
}

void nb_challenge_news_clear(NbChallengeNews *news)
{
    g_free(news->heading);
    g_free(news->sides);
    g_free(news->reply);
}

static char *dup_detail(const NbGameState *game)
{
    return nb_mode_note_practice(game->is_practice, nb_challenge_dup_code_of_game(game));
}

char *nb_challenge_dup_code_of_game(const NbGameState *game)
{
    return g_strdup(nb_challenge_encode(challenge_of(game)).str);
}

/* Among guesses, only a code's prefix tells a mistyped code from a mistyped number. */
static char *read_invitation(const char *text, GError **error)
{
    NbChallenge challenge;

    if (text[strspn(text, "0123456789 ")] == '\0') {
        return NULL;
    }
    if (!g_regex_match_simple("\\bNB-", text, G_REGEX_RAW | G_REGEX_CASELESS,
                              G_REGEX_MATCH_DEFAULT)) {
        error = NULL;
    }
    if (!nb_challenge_find(text, &challenge, error)) {
        return NULL;
    }
    return g_strdup(nb_challenge_encode(challenge).str);
}

const NbGameKind nb_challenge_kind = {
    .share_label = N_("Copy Challenge"),
    .choice_label = N_("Enter Code…"),
    .choice = NB_CHOICE_CODE,
    .has_coach = TRUE,
    .has_review = TRUE,
    .has_luck = TRUE,
    .shares_stars = TRUE,
    .only_first_try_counts = TRUE,
    .sets_own_rules = TRUE,
    .new_game = nb_board_mode_new_game,
    .deal = deal,
    .accepts = accepts,
    .restore = nb_board_mode_restore_plain,
    .dup_try_key = nb_challenge_dup_code_of_game,
    .dup_choice = nb_challenge_dup_code_of_game,
    .dup_caption = dup_caption,
    .dup_share = dup_share,
    .dup_contest = dup_contest,
    .dup_detail = dup_detail,
    .read_invitation = read_invitation,
};
