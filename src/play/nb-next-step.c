#include "play/nb-next-step.h"

#include "reasoning/nb-graded-puzzle.h"

#include <glib/gi18n.h>

typedef gboolean (*Finder)(NbGameManager *manager, const NbGameState *game, NbNextStep *step);

static gboolean find_other_length(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game,
                                  NbNextStep *step)
{
    const guint length = nb_property_get_number(manager, "offer-length");

    if (length == 0) {
        return FALSE;
    }
    step->text = g_strdup(_("There is more for today"));
    step->label = g_strdup_printf(_("Play Today’s %u Digits"), length);
    step->action = g_strdup_printf("win.digits(%u)", length);
    return TRUE;
}

static gboolean find_daily(NbGameManager *manager, G_GNUC_UNUSED const NbGameState *game,
                           NbNextStep *step)
{
    const NbMode *waiting = nb_game_manager_find_waiting_mode(manager);

    if (waiting == NULL) {
        return FALSE;
    }
    step->text = g_strdup(nb_property_get_text(manager, "reminder"));
    step->label = g_strdup(_("Play It"));
    step->action = g_strconcat("win.mode::", waiting->name, NULL);
    return TRUE;
}

/* For whoever has won unaided, and within a guess of the coach's mean. */
static gboolean find_harder_level(NbGameManager *manager, const NbGameState *game, NbNextStep *step)
{
    const NbMode *mode = nb_game_manager_get_mode(manager);
    const NbScore score = nb_score_of(game);

    if (mode->game->only_first_try_counts || game->rules.length == NB_MAX_LENGTH || !score.won ||
        score.coached || score.attempts > nb_mode_get_par(mode, game->rules) + 1) {
        return FALSE;
    }
    step->text = g_strdup(_("Ready for one more digit?"));
    step->label = g_strdup_printf(_("Try %u Digits"), game->rules.length + 1);
    step->action = g_strdup_printf("win.digits(%u)", game->rules.length + 1);
    return TRUE;
}

/* For whoever gave up, ran out of innings, or needed far more than the coach would. */
static gboolean find_lesson(NbGameManager *manager, const NbGameState *game, NbNextStep *step)
{
    const double par = nb_mode_get_par(nb_game_manager_get_mode(manager), game->rules);

    if (game->outcome == NB_OUTCOME_WON &&
        (par == 0 || nb_game_state_count_attempts(game) < 2 * par)) {
        return FALSE;
    }
    step->text = g_strdup(_("The coach has some tricks to show"));
    step->label = g_strdup(_(nb_mode_of_lessons()->title));
    step->action = g_strconcat("win.mode::", nb_mode_of_lessons()->name, NULL);
    return TRUE;
}

/* For whoever has solved a puzzle unaided, with the first answer. A rank is one past its level. */
static gboolean find_harder_puzzle(G_GNUC_UNUSED NbGameManager *manager, const NbGameState *game,
                                   NbNextStep *step)
{
    const NbScore score = nb_mode_score(game);

    if (score.level.rank == 0 || score.level.rank > NB_PUZZLE_HARD || !score.won || score.coached ||
        score.attempts > 1) {
        return FALSE;
    }
    step->text = g_strdup(_("Ready for a harder puzzle?"));
    step->label = g_strdup_printf(_("Try %s"), nb_puzzle_level_get_title(score.level.rank));
    step->action =
        g_strconcat("win.play-choice::", nb_puzzle_level_get_name(score.level.rank), NULL);
    return TRUE;
}

static const Finder finders[] = {
    find_other_length, find_lesson, find_harder_puzzle, find_daily, find_harder_level,
};

gboolean nb_next_step_find(NbGameManager *manager, const NbGameState *game, NbNextStep *step)
{
    for (gsize i = 0; i < G_N_ELEMENTS(finders); i++) {
        if (finders[i](manager, game, step)) {
            return TRUE;
        }
    }
    return FALSE;
}

void nb_next_step_clear(NbNextStep *step)
{
    g_clear_pointer(&step->text, g_free);
    g_clear_pointer(&step->label, g_free);
    g_clear_pointer(&step->action, g_free);
}
