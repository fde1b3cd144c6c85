/* What a poor throw overlooked, and the lesson that teaches it. */
#pragma once

#include "modes/lesson/nb-lesson.h"
#include "reasoning/nb-explanation.h"

#include <gio/gio.h>

/* The @certain facts that are not true of @guess. A bare "not here" counts only if that is all. */
NbFactSet nb_miss_find_broken(NbFactSet certain, NbCode guess);

/* The lesson on the hardest of the @steps to such a fact; with no step, on choosing a throw. */
const NbLesson *nb_miss_find_lesson(const GArray *steps);

/* The lesson that most of the NbDeckCard items need, or NULL for none. This can take a second, so
 * call it off the main thread. */
const NbLesson *nb_miss_find_commonest(const GPtrArray *cards, GCancellable *cancellable);
