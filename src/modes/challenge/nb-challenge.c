#include "modes/challenge/nb-challenge.h"

#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

char *nb_challenge_dup_message(NbChallenge challenge)
{
    const NbChallengeCode code = nb_challenge_encode(challenge);
    g_autofree char *rules = nb_rules_describe(challenge.rules);

    return g_strdup_printf(_("⚾ Number Baseball challenge · %s · %s"), rules, code.str);
}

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

static char *dup_boast(const NbGameState *game)
{
    const guint attempts = nb_game_state_count_attempts(game);

    if (game->outcome != NB_OUTCOME_WON || !nb_mode_counts(game)) {
        return NULL;
    }
    if (nb_game_state_is_coached(game)) {
        return g_strdup_printf(_("I got it in %u, with the coach’s help."), attempts);
    }
    return g_strdup_printf(_("I got it in %u. Your turn!"), attempts);
}

char *nb_challenge_dup_message_of_game(const NbGameState *game)
{
    g_autofree char *message = nb_challenge_dup_message(challenge_of(game));
    g_autofree char *boast = dup_boast(game);

    return g_strjoin("\n", message, boast, NULL);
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

static char *dup_caption(const NbGameState *game, G_GNUC_UNUSED const NbModeContext *context)
{
    g_autofree char *code = nb_challenge_dup_code_of_game(game);

    if (!nb_mode_counts(game)) {
        return g_strjoin("\n", code, _("Practice: this game does not count"), NULL);
    }
    return g_strdup_printf(_("%s\nEveryone with this code hunts the same number"), code);
}

static char *dup_share(const NbGameState *game, G_GNUC_UNUSED const NbModeContext *context)
{
    return nb_challenge_dup_message_of_game(game);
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
    .dup_detail = dup_detail,
    .read_invitation = read_invitation,
};
