#include "modes/practice/nb-miss.h"

#include "modes/practice/nb-deck.h"
#include "modes/practice/nb-innings-text.h"

NbFactSet nb_miss_find_broken(NbFactSet certain, NbCode guess)
{
    const NbCells cells = nb_cells_of_code(guess);
    const NbFactSet broken = {.yes = certain.yes & ~cells, .no = certain.no & cells};

    if (nb_fact_set_is_empty(nb_fact_set_select_major(broken))) {
        return broken;
    }
    return nb_fact_set_select_major(broken);
}

static const NbLesson *lesson_on_choosing(void)
{
    return nb_lesson_find("good-guess");
}

/* Of equals the last. A supposition ends with "therefore", which is no technique. */
const NbLesson *nb_miss_find_lesson(const GArray *steps)
{
    const NbStep *key = (const NbStep *)(gconstpointer)steps->data;

    if (steps->len == 0) {
        return lesson_on_choosing();
    }
    for (const NbStep *step = key; step < &g_array_index(steps, NbStep, steps->len); step++) {
        if (step->level >= key->level && step->technique != NB_TECHNIQUE_THEREFORE) {
            key = step;
        }
    }
    return nb_lesson_for_technique(key->technique);
}

const NbLesson *nb_miss_find_lesson_of_guess(const NbEvidence *evidence, NbCode guess)
{
    g_autoptr(GArray) steps = nb_explain_any(
        evidence, NB_NO_FACTS, nb_miss_find_broken(nb_evidence_find_certain(evidence), guess));

    return nb_miss_find_lesson(steps);
}

const NbLesson *nb_miss_find_lesson_of_inning(const NbReview *review, guint index,
                                              gboolean is_best_ruled_out)
{
    const NbEvidence evidence = {review->rules, nb_review_get_clues_before(review, index), 0};

    if (is_best_ruled_out) {
        return lesson_on_choosing();
    }
    return nb_miss_find_lesson_of_guess(&evidence, nb_review_get_inning(review, index)->clue.guess);
}

static const NbLesson *find_lesson_of_card(const NbDeckCard *card)
{
    g_autoptr(NbReview) review = nb_innings_text_read(card->innings);

    if (review == NULL) {
        return lesson_on_choosing();
    }
    return nb_miss_find_lesson_of_inning(review, review->innings->len - 1, card->is_best_ruled_out);
}

guint nb_miss_count(const GPtrArray *lessons, const NbLesson *lesson)
{
    guint count = 0;

    for (guint i = 0; i < lessons->len; i++) {
        count += g_ptr_array_index(lessons, i) == lesson;
    }
    return count;
}

/* Of equals the easiest, which comes first in their table. */
const NbLesson *nb_miss_pick_commonest(const GPtrArray *lessons)
{
    const NbLesson *commonest = NULL;

    for (guint i = 0; nb_lesson_at(i) != NULL; i++) {
        if (nb_miss_count(lessons, nb_lesson_at(i)) > nb_miss_count(lessons, commonest)) {
            commonest = nb_lesson_at(i);
        }
    }
    return commonest;
}

const NbLesson *nb_miss_find_commonest(const GPtrArray *cards, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) lessons = g_ptr_array_new();

    for (guint i = 0; i < cards->len && !g_cancellable_is_cancelled(cancellable); i++) {
        g_ptr_array_add(lessons, (gpointer)find_lesson_of_card(g_ptr_array_index(cards, i)));
    }
    return nb_miss_pick_commonest(lessons);
}
