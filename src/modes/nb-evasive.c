#include "modes/nb-evasive.h"

#include "core/nb-candidates.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

/* The candidates that give one answer. They are kept by strikes, then balls. */
typedef struct {
    guint size;
    NbCode member;
} Group;

enum { COUNTS = NB_MAX_LENGTH + 1, GROUP_COUNT = COUNTS * COUNTS };

static const NbGuessPolicy policy = {.swap_secret = nb_evasive_dodge};

static const Group *find_first_largest(const Group *groups)
{
    const Group *largest = groups;

    for (guint i = 1; i < GROUP_COUNT; i++) {
        if (groups[i].size > largest->size) {
            largest = &groups[i];
        }
    }
    return largest;
}

NbCode nb_evasive_dodge(NbRules rules, NbClues clues, NbCode guess)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);
    Group groups[GROUP_COUNT] = {0};

    for (guint i = 0; i < candidates->len; i++) {
        const NbCode candidate = g_array_index(candidates, NbCode, i);
        const NbResult result = nb_code_judge(candidate, guess);
        Group *group = &groups[result.strikes * COUNTS + result.balls];

        group->size++;
        group->member = candidate;
    }
    return find_first_largest(groups)->member;
}

static void deal(NbGame *game, G_GNUC_UNUSED const NbModeContext *context, const NbRequest *request)
{
    const NbSetup setup = {
        .rules = request->rules,
        .secret = nb_code_at(request->rules, 0), /* any will do: the first guess swaps it */
        .policy = policy,
        .mode = "evasive",
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

static gboolean every_answer_dodges(NbRules rules, NbClues turns)
{
    for (guint i = 0; i < turns.count; i++) {
        const NbClues earlier = {.items = turns.items, .count = i};

        if (!nb_clue_fits(turns.items[i], nb_evasive_dodge(rules, earlier, turns.items[i].guess))) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean accepts(const NbGameState *game)
{
    return nb_board_mode_accepts_plain(game) &&
           every_answer_dodges(game->rules,
                               nb_clues_of_array(nb_game_state_get_side(game, 0)->turns));
}

static void restore(NbGame *game, const NbGameState *state)
{
    nb_game_model_restore(NB_GAME_MODEL(game), state, policy);
}

static char *dup_caption(G_GNUC_UNUSED const NbGameState *game,
                         G_GNUC_UNUSED const NbModeContext *context)
{
    return g_strdup(_("There is no fixed number: it changes to dodge your guesses, but never "
                      "breaks a hint already given."));
}

const NbGameKind nb_evasive_kind = {
    .has_coach = TRUE,
    .has_review = TRUE,
    .new_game = nb_board_mode_new_game,
    .deal = deal,
    .accepts = accepts,
    .restore = restore,
    .dup_caption = dup_caption,
};
