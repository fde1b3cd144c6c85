/* How long a lesson takes to find a fresh position, at the slowest of its rounds. */
#include "modes/lesson/nb-lesson.h"
#include "support/games.h"

#include <time.h>

enum { DRAWS = 10 };

static double measure_slowest(const NbLesson *lesson, NbRules rules)
{
    g_autoptr(NbSecretSource) secrets = nb_secret_source_new(g_rand_new_with_seed(1), NULL);
    g_autoptr(NbGameModel) board = nb_game_model_new(NULL, &fake_time);
    NbExercise exercise = {.board = board, .secrets = secrets, .rules = rules};
    clock_t slowest = 0;

    for (guint i = 0; i < DRAWS * lesson->rounds; i++) {
        clock_t spent = -clock();

        exercise.round = i % lesson->rounds;
        exercise.is_last = exercise.round + 1 == lesson->rounds;
        exercise.drill = lesson->drills[exercise.round];
        lesson->kind->pose(&exercise);
        spent += clock();
        slowest = MAX(slowest, spent);
        nb_exercise_clear(&exercise);
    }
    return 1000.0 * (double)slowest / CLOCKS_PER_SEC;
}

int main(void)
{
    g_print("slowest position, ms of CPU");
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        g_print("\t%u of %u", all_rule_sets[i].length, nb_rules_count_digits(all_rule_sets[i]));
    }
    for (guint i = 0; nb_lesson_at(i) != NULL; i++) {
        g_print("\n%s", nb_lesson_at(i)->name);
        for (guint j = 0; j < RULE_SET_COUNT; j++) {
            g_print("\t%.0f", measure_slowest(nb_lesson_at(i), all_rule_sets[j]));
        }
    }
    g_print("\n");
    return 0;
}
