#include "solver/nb-solver-private.h"

#include "core/nb-game-check.h"
#include "solver/book/nb-book.h"
#include "solver/nb-position.h"

/* Each pass leaves a better strategy in hand, should time run out in the next, and a lower budget
 * for the proof. Width pays most at the first guess: further on, what it gains is mostly thrown
 * away with a guess that loses. */
static const NbWidth first_pass = {1, 1, 40};
static const NbWidth second_pass = {8, 4, 60};
static const NbWidth wide_pass = {48, 8, 60};

/* A smaller position is proven in little more time than the wide pass would take. */
enum { LEAST_WIDE_SIZE = 700 };

/* Each thread keeps lists of guesses, up to about 1 MiB. */
enum { USUAL_MAX_THREADS = 16 };

/* For five digits. The totals in their books are those of this width. */
static const NbWidth playing_width = {2, 2, NB_PLAYING_EXACT_SIZE};

struct NbSolver {
    NbRules rules;
    NbSearchContext *context;
    NbBook *book; /* NULL until it is needed */
};

NbSolver *nb_solver_new(NbRules rules)
{
    NbSolver *self = NULL;

    g_return_val_if_fail(nb_rules_are_valid(rules), NULL);

    self = g_new0(NbSolver, 1);
    self->rules = rules;
    self->context = nb_search_context_new(rules, nb_kernel_fastest());
    self->context->threads = MIN(g_get_num_processors(), USUAL_MAX_THREADS);
    return self;
}

void nb_solver_free(NbSolver *self)
{
    g_clear_pointer(&self->book, g_tree_unref);
    g_free(self->context);
    g_free(self);
}

void nb_solver_use_book(NbSolver *self, NbBook *book)
{
    g_clear_pointer(&self->book, g_tree_unref);
    self->book = book;
}

void nb_solver_use_kernel(NbSolver *self, const NbKernel *kernel)
{
    self->context->kernel = kernel;
}

void nb_solver_use_threads(NbSolver *self, guint count)
{
    self->context->threads = count;
}

void nb_solver_use_memo(NbSolver *self, guint buckets)
{
    g_autoptr(NbSearchContext) old = self->context;

    self->context = nb_search_context_new_sized(self->rules, old->kernel, buckets);
    self->context->threads = old->threads;
}

guint64 nb_solver_get_work(const NbSolver *self)
{
    return self->context->limit.work;
}

/* A damaged book is a fault of the build. The search does without it. */
static NbBook *read_book(NbRules rules)
{
    g_autoptr(GError) error = NULL;
    NbBook *book = nb_book_read_built_in(rules, &error);

    if (book == NULL) {
        g_critical("The opening book is damaged: %s", error->message);
        return nb_book_new();
    }
    return book;
}

static NbBook *choose_book(NbSolver *self, const NbLimits *limits)
{
    if (limits->no_book) {
        return NULL;
    }
    if (self->book == NULL) {
        self->book = read_book(self->rules);
    }
    return self->book;
}

static NbPosition open_position(NbSolver *self, NbClues clues, const NbLimits *limits)
{
    return nb_position_open(self->context, self->rules, clues, choose_book(self, limits));
}

static void improve_all(NbSolver *self, NbPosition *positions, guint count, NbWidth width,
                        guint least_size)
{
    for (guint i = 0; i < count; i++) {
        if (positions[i].members->len >= least_size) {
            nb_position_improve(&positions[i], self->context, width);
        }
    }
}

/* With fewer than five digits the proof itself is quick. */
static void solve_all(NbSolver *self, NbPosition *positions, guint count)
{
    improve_all(self, positions, count, first_pass, 0);
    if (self->rules.length == NB_MAX_LENGTH) {
        improve_all(self, positions, count, second_pass, 0);
        improve_all(self, positions, count, wide_pass, LEAST_WIDE_SIZE);
    }
    improve_all(self, positions, count, NB_WIDTH_FULL, 0);
}

NbAdvice nb_solver_advise(NbSolver *self, NbClues clues, const NbLimits *limits)
{
    g_auto(NbPosition) position = {0};

    g_return_val_if_fail(nb_game_check_guesses(self->rules, clues), (NbAdvice){0});

    self->context->limit = nb_search_limit_start(limits);
    position = open_position(self, clues, limits);
    solve_all(self, &position, 1);
    return nb_position_advise(&position, self->context->space);
}

static void clear_position_cb(gpointer position)
{
    nb_position_clear(position);
}

/* An NbPosition for each answer to @guess but the win, also those that no secret gives. */
static GArray *open_outcomes(NbSolver *self, NbClues clues, NbCode guess, const NbLimits *limits)
{
    g_autoptr(GArray) longer = g_array_set_size(nb_clues_to_array(clues), clues.count + 1);
    GArray *outcomes = g_array_new(FALSE, FALSE, sizeof(NbPosition));

    g_array_set_clear_func(outcomes, clear_position_cb);
    for (guint8 strikes = 0; strikes < guess.length; strikes++) {
        for (guint8 balls = 0; strikes + balls <= guess.length; balls++) {
            NbPosition outcome;

            g_array_index(longer, NbClue, clues.count) = (NbClue){guess, {strikes, balls}};
            outcome = open_position(self, nb_clues_of_array(longer), limits);
            g_array_append_val(outcomes, outcome);
        }
    }
    return outcomes;
}

static NbAdvice sum_outcomes(const GArray *outcomes, NbCode guess, gboolean can_win)
{
    NbAdvice sum = {.candidates = (guint)can_win, .guess = guess, .proven = TRUE};

    for (guint i = 0; i < outcomes->len; i++) {
        const NbPosition *outcome = &g_array_index(outcomes, NbPosition, i);

        sum.candidates += outcome->members->len;
        sum.total += outcome->best.total;
        sum.proven = sum.proven && outcome->proven;
    }
    if (sum.candidates == 0) {
        return (NbAdvice){0};
    }
    sum.total += sum.candidates;
    return sum;
}

NbAdvice nb_solver_rate(NbSolver *self, NbClues clues, NbCode guess, const NbLimits *limits)
{
    g_autoptr(GArray) outcomes = NULL;

    g_return_val_if_fail(nb_game_check_guesses(self->rules, clues), (NbAdvice){0});
    g_return_val_if_fail(nb_code_obeys(guess, self->rules), (NbAdvice){0});

    self->context->limit = nb_search_limit_start(limits);
    outcomes = open_outcomes(self, clues, guess, limits);
    solve_all(self, (NbPosition *)outcomes->data, outcomes->len);
    return sum_outcomes(outcomes, guess, nb_clues_find_broken(clues, guess) < 0);
}

static NbWidth choose_playing_width(NbRules rules)
{
    if (rules.length < NB_MAX_LENGTH) {
        return NB_WIDTH_FULL;
    }
    return playing_width;
}

NbCode nb_solver_play(NbSolver *self, NbClues clues, GCancellable *cancellable)
{
    const NbLimits limits = {.cancellable = cancellable};
    g_auto(NbPosition) position = {0};

    g_return_val_if_fail(nb_game_check_guesses(self->rules, clues), NB_CODE_UNKNOWN);

    self->context->limit = nb_search_limit_start(&limits);
    position = open_position(self, clues, &limits);
    nb_position_improve(&position, self->context, choose_playing_width(self->rules));
    return nb_position_advise(&position, self->context->space).guess;
}

double nb_solver_par(NbRules rules)
{
    return (double)nb_book_read_first_guess(rules).total / nb_rules_count_codes(rules);
}
