/* What a poor throw overlooked, and the lesson that teaches it. */
#pragma once

#include "modes/lesson/nb-lesson.h"
#include "reasoning/nb-explanation.h"
#include "solver/nb-review.h"

#include <gio/gio.h>

/* The @certain facts that are not true of @guess. A bare "not here" counts only if that is all. */
NbFactSet nb_miss_find_broken(NbFactSet certain, NbCode guess);

/* The lesson on the hardest of the @steps to such a fact; with no step, on choosing a throw. */
const NbLesson *nb_miss_find_lesson(const GArray *steps);

/* The lesson that @guess, which @evidence came before, shows a need for. This can take a while. */
const NbLesson *nb_miss_find_lesson_of_guess(const NbEvidence *evidence, NbCode guess);

/* The same for the inning of @review at @index, where the coach's guess @is_best_ruled_out. */
const NbLesson *nb_miss_find_lesson_of_inning(const NbReview *review, guint index,
                                              gboolean is_best_ruled_out);

/* Of a GPtrArray of lessons; NULL if it is empty. */
const NbLesson *nb_miss_pick_commonest(const GPtrArray *lessons);
guint nb_miss_count(const GPtrArray *lessons, const NbLesson *lesson);

/* The lesson that most of the NbDeckCard items need, or NULL for none. This can take a second, so
 * call it off the main thread. */
const NbLesson *nb_miss_find_commonest(const GPtrArray *cards, GCancellable *cancellable);
