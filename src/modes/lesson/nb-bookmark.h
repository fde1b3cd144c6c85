/* Where a lesson was left, as the progress keeps it. */
#pragma once

#include "core/nb-progress.h"
#include "modes/lesson/nb-lesson.h"

typedef struct {
    guint round;
    gboolean is_helped;
    gboolean is_flawed;
} NbBookmark;

/* All zero for a lesson that has none. */
NbBookmark nb_bookmark_find(const NbProgress *progress, const NbLesson *lesson);
void nb_bookmark_set(NbProgress *progress, const NbLesson *lesson, NbBookmark bookmark);
void nb_bookmark_remove(NbProgress *progress, const NbLesson *lesson);

/* A lesson that is one game is left at its guesses, and has a bookmark for each set of rules.
 * Returns those guesses, as NbCode, and sets @secret and @is_helped; or NULL. */
GArray *nb_bookmark_find_game(const NbProgress *progress, NbRules rules, NbCode *secret,
                              gboolean *is_helped);
void nb_bookmark_set_game(NbProgress *progress, NbRules rules, const NbProblem *game,
                          gboolean is_helped);
void nb_bookmark_remove_game(NbProgress *progress, NbRules rules);
