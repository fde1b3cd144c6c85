#include "modes/lesson/nb-bookmark.h"

/* One number: the round, and below it these bits. */
#define LEFT "lesson-left/"
enum { LEFT_FLAWED = 1 << 0, LEFT_HELPED = 1 << 1, LEFT_ROUND = 1 << 2 };

/* Whether it was helped, then its secret and each guess as an index. */
#define GAME "lesson-game/"
#define GAME_TYPE "(buau)"

NbBookmark nb_bookmark_find(const NbProgress *progress, const NbLesson *lesson)
{
    const guint number = nb_progress_get_number(progress, LEFT, lesson->name);

    return (NbBookmark){MIN(number / LEFT_ROUND, lesson->rounds - 1), (number & LEFT_HELPED) != 0,
                        (number & LEFT_FLAWED) != 0};
}

void nb_bookmark_set(NbProgress *progress, const NbLesson *lesson, NbBookmark bookmark)
{
    nb_progress_set_number(progress, LEFT, lesson->name,
                           bookmark.round * LEFT_ROUND + (guint)bookmark.is_helped * LEFT_HELPED +
                               (guint)bookmark.is_flawed * LEFT_FLAWED);
}

void nb_bookmark_remove(NbProgress *progress, const NbLesson *lesson)
{
    nb_progress_set(progress, LEFT, lesson->name, NULL);
}

static char *dup_game_key(NbRules rules)
{
    return g_strdup_printf("%u of %u", rules.length, nb_rules_count_digits(rules));
}

static NbCode code_at(NbRules rules, guint index)
{
    return nb_code_at(rules, index % nb_rules_count_codes(rules));
}

GArray *nb_bookmark_find_game(const NbProgress *progress, NbRules rules, NbCode *secret,
                              gboolean *is_helped)
{
    g_autofree char *key = dup_game_key(rules);
    g_autoptr(GVariant) value = nb_progress_dup_variant(progress, GAME, key, GAME_TYPE);
    g_autoptr(GVariantIter) indexes = NULL;
    GArray *guesses = NULL;
    guint index = 0;

    if (value == NULL) {
        return NULL;
    }
    g_variant_get(value, GAME_TYPE, is_helped, &index, &indexes);
    *secret = code_at(rules, index);
    guesses = g_array_new(FALSE, FALSE, sizeof(NbCode));
    while (g_variant_iter_next(indexes, "u", &index)) {
        const NbCode guess = code_at(rules, index);

        g_array_append_val(guesses, guess);
    }
    return guesses;
}

void nb_bookmark_set_game(NbProgress *progress, NbRules rules, const NbProblem *game,
                          gboolean is_helped)
{
    g_autofree char *key = dup_game_key(rules);
    GVariantBuilder guesses = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("au"));

    for (guint i = 0; i < game->clues->len; i++) {
        g_variant_builder_add(&guesses, "u",
                              nb_code_index(rules, g_array_index(game->clues, NbClue, i).guess));
    }
    nb_progress_set_variant(
        progress, GAME, key,
        g_variant_new(GAME_TYPE, is_helped, nb_code_index(rules, game->secret), &guesses));
}

void nb_bookmark_remove_game(NbProgress *progress, NbRules rules)
{
    g_autofree char *key = dup_game_key(rules);

    nb_progress_set(progress, GAME, key, NULL);
}
