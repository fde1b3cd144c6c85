#include "modes/room/nb-reviewer.h"

#include "core/nb-game-private.h"
#include "modes/nb-stars.h"
#include "modes/practice/nb-miss.h"
#include "modes/room/nb-entry-private.h"
#include "modes/room/nb-round.h"
#include "solver/nb-rating.h"

struct NbReviewer {
    GQueue entries; /* the first is in hand */
    GCancellable *cancellable;
};

static NbEntryVerdict review_puzzle(const NbGameState *game)
{
    const NbSide *side = nb_game_state_get_side(game, 0);
    const NbEvidence evidence = {game->rules, nb_clues_of_array(side->given), side->given->len};
    const NbCode answer = g_array_index(side->turns, NbClue, 0).guess;

    if (nb_code_equal(answer, side->secret)) {
        return (NbEntryVerdict){.is_made = TRUE};
    }
    return (NbEntryVerdict){TRUE, 1, nb_miss_find_lesson_of_guess(&evidence, answer)};
}

static NbEntryVerdict review_throws(const NbGameState *game, GCancellable *cancellable)
{
    const NbClues turns = nb_clues_of_array(nb_game_state_get_side(game, 0)->turns);
    g_autoptr(NbReview) review = nb_review_new(game->rules, (NbClues){0}, turns);
    NbEntryVerdict verdict = {.is_made = TRUE};

    nb_rating_run(
        &(NbRating){.limits = {.cancellable = cancellable, .work_limit = NB_BACKGROUND_WORK}},
        review);
    if (nb_review_is_rated(review)) {
        verdict.costly_inning = nb_stars_find_costly_inning(review);
    }
    if (verdict.costly_inning > 0) {
        verdict.lesson = nb_miss_find_lesson_of_inning(
            review, verdict.costly_inning - 1,
            nb_review_is_best_ruled_out(review, verdict.costly_inning - 1));
    }
    return verdict;
}

static void review_cb(GTask *task, G_GNUC_UNUSED gpointer source, gpointer game,
                      GCancellable *cancellable)
{
    NbEntryVerdict *verdict = g_new(NbEntryVerdict, 1);

    if (nb_game_state_get_side(game, 0)->given->len > 0) {
        *verdict = review_puzzle(game);
    } else {
        *verdict = review_throws(game, cancellable);
    }
    g_task_return_pointer(task, verdict, g_free);
}

static void start_next(NbReviewer *self);

/* A reviewer that has gone has cancelled, and then there is no verdict. */
static void reviewed_cb(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree NbEntryVerdict *verdict = g_task_propagate_pointer(G_TASK(result), NULL);
    NbReviewer *self = data;
    NbEntry *entry = NULL;

    if (verdict != NULL) {
        entry = g_queue_pop_head(&self->entries);
        entry->verdict = *verdict;
        start_next(self);
        entry->round->changed(entry->round->data, entry);
    }
}

static void free_game(gpointer game)
{
    nb_game_state_free(game);
}

static void start_next(NbReviewer *self)
{
    const NbEntry *entry = g_queue_peek_head(&self->entries);
    g_autoptr(GTask) task = NULL;

    if (entry != NULL) {
        task = g_task_new(NULL, self->cancellable, reviewed_cb, self);
        g_task_set_task_data(task, nb_game_dup_state(NB_GAME(entry->model)), free_game);
        g_task_run_in_thread(task, review_cb);
    }
}

NbReviewer *nb_reviewer_new(void)
{
    NbReviewer *self = g_new0(NbReviewer, 1);

    self->cancellable = g_cancellable_new();
    return self;
}

void nb_reviewer_free(NbReviewer *self)
{
    g_cancellable_cancel(self->cancellable);
    g_object_unref(self->cancellable);
    g_queue_clear(&self->entries);
    g_free(self);
}

void nb_reviewer_add(NbReviewer *self, NbEntry *entry)
{
    if (entry->is_queued || entry->guest->is_removed || !nb_entry_awaits_verdict(entry)) {
        return;
    }
    entry->is_queued = TRUE;
    g_queue_push_tail(&self->entries, entry);
    if (self->entries.length == 1) {
        start_next(self);
    }
}

gboolean nb_reviewer_is_busy(const NbReviewer *self)
{
    return self->entries.length > 0;
}
