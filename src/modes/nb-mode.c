#include "modes/nb-mode.h"

#include "modes/challenge/nb-challenge.h"
#include "modes/daily/nb-daily.h"
#include "modes/duel/nb-duel-mode.h"
#include "modes/lesson/nb-course.h"
#include "modes/nb-evasive.h"
#include "modes/nb-puzzle.h"
#include "modes/nb-solo.h"
#include "modes/reverse/nb-reverse-mode.h"
#include "solver/nb-solver.h"

#include <glib/gi18n.h>

static const NbMode *const modes[] = {
    &nb_solo_mode,   &nb_duel_mode,    &nb_reverse_mode,   &nb_daily_mode,
    &nb_puzzle_mode, &nb_evasive_mode, &nb_challenge_mode, &nb_lesson_mode,
};

const NbMode *nb_mode_default(void)
{
    return modes[0];
}

const NbMode *nb_mode_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (g_strcmp0(modes[i]->name, name) == 0) {
            return modes[i];
        }
    }
    return NULL;
}

const NbMode *nb_mode_at(guint index)
{
    if (index >= G_N_ELEMENTS(modes)) {
        return NULL;
    }
    return modes[index];
}

const NbMode *nb_mode_find_invitation(const char *text, char **choice, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (modes[i]->read_invitation == NULL) {
            continue;
        }
        *choice = modes[i]->read_invitation(text, error);
        if (*choice != NULL) {
            return modes[i];
        }
    }
    return NULL;
}

static GPtrArray *list_counted(const GPtrArray *games)
{
    GPtrArray *counted = g_ptr_array_new();

    for (guint i = 0; i < games->len; i++) {
        if (nb_mode_counts(g_ptr_array_index(games, i))) {
            g_ptr_array_add(counted, g_ptr_array_index(games, i));
        }
    }
    return counted;
}

static char *dup_plain_summary(const GPtrArray *games)
{
    NbSummary summary = {0};

    for (guint i = 0; i < games->len; i++) {
        nb_summary_add(&summary, nb_score_of(g_ptr_array_index(games, i)));
    }
    return nb_summary_describe(&summary);
}

char *nb_mode_dup_summary(const NbMode *self, const GPtrArray *games)
{
    g_autoptr(GPtrArray) counted = list_counted(games);

    if (counted->len == 0) {
        return NULL;
    }
    if (self->dup_summary != NULL) {
        return self->dup_summary(counted);
    }
    return dup_plain_summary(counted);
}

gboolean nb_mode_counts(const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);

    return !nb_game_state_is_practice(game) && (mode->counts == NULL || mode->counts(game));
}

NbScore nb_mode_score(const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);
    NbScore score = nb_score_of(game);

    if (mode != NULL && mode->find_level != NULL) {
        score.level = mode->find_level(game);
    }
    return score;
}

NbCounting nb_mode_get_counting(const NbMode *self)
{
    if (self->only_first_try_counts) {
        return (NbCounting){nb_mode_counts, self->dup_try_key, self->find_level};
    }
    if (self->counts != NULL) {
        return (NbCounting){.counts = nb_mode_counts, .find_level = self->find_level};
    }
    return (NbCounting){.find_level = self->find_level};
}

double nb_mode_get_par(const NbMode *self, NbRules rules)
{
    if (!self->has_luck) {
        return 0;
    }
    return nb_solver_par(rules);
}

char *nb_mode_note_practice(const NbGameState *game, char *text)
{
    g_autofree char *plain = text;

    if (!nb_game_state_is_practice(game)) {
        return g_steal_pointer(&plain);
    }
    return g_strdup_printf(_("%s (practice)"), plain);
}
