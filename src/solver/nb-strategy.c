#include "solver/nb-strategy.h"

#include "core/nb-candidates.h"

typedef struct {
    NbSolver *solver;
    GArray *game; /* NbClue */
    NbGameFunc func;
    gpointer data;
} Walk;

static guint play_against(Walk *self, NbCode *secrets, guint count);

/* Moves the secrets that fit @clue to the front, and counts them. */
static guint gather_fitting(NbClue clue, NbCode *secrets, guint count)
{
    guint gathered = 0;

    for (guint i = 0; i < count; i++) {
        const NbCode secret = secrets[i];

        if (nb_clue_fits(clue, secret)) {
            secrets[i] = secrets[gathered];
            secrets[gathered++] = secret;
        }
    }
    return gathered;
}

static guint follow_clue(Walk *self, NbClue clue, NbCode *secrets, guint count)
{
    guint total = count;

    g_array_append_val(self->game, clue);
    if (!nb_result_is_win(clue.result, clue.guess.length)) {
        total += play_against(self, secrets, count);
    } else if (self->func != NULL) {
        self->func(nb_clues_of_array(self->game), self->data);
    }
    g_array_set_size(self->game, self->game->len - 1);
    return total;
}

static guint play_against(Walk *self, NbCode *secrets, guint count)
{
    NbCode guess = secrets[0];
    guint total = 0;

    if (count > 1) {
        guess = nb_solver_play(self->solver, nb_clues_of_array(self->game), NULL);
    }
    for (guint done = 0; done < count;) {
        const NbClue clue = nb_clue_judge(secrets[done], guess);
        const guint fitting = gather_fitting(clue, secrets + done, count - done);

        total += follow_clue(self, clue, secrets + done, fitting);
        done += fitting;
    }
    return total;
}

guint nb_strategy_play_all(NbSolver *solver, NbRules rules, NbClues clues, NbGameFunc func,
                           gpointer data)
{
    g_autoptr(GArray) secrets = nb_candidates_list(rules, clues);
    g_autoptr(GArray) game = nb_clues_to_array(clues);

    if (secrets->len == 0) {
        return 0;
    }
    return play_against(&(Walk){solver, game, func, data}, (NbCode *)secrets->data, secrets->len);
}
