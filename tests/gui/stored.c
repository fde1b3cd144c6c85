#include "gui/stored.h"

#include "store/store-fixture.h"
#include "support/games.h"

#include <glib/gstdio.h>

const char *stored_path(void)
{
    g_autofree char *path = nb_store_dup_default_path();

    return g_intern_string(path);
}

void store_snapshot(const NbGameState *game)
{
    plant_game(stored_path(), game);
}

void store_game(const char *secret, const char *guesses)
{
    g_autoptr(NbGameState) game = sample_game("solo", secret, guesses);

    store_snapshot(game);
}

void store_long_game(const char *secret, guint misses)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autoptr(NbGameState) game = nb_game_state_new("solo", NULL, rules_of(secret), now);
    GArray *turns = nb_game_state_add_side(game, code_of(secret))->turns;
    const NbClue hit = nb_clue_judge(code_of(secret), code_of(secret));
    const guint below = nb_code_index(game->rules, code_of(secret));

    while (turns->len < misses) {
        const NbClue miss =
            nb_clue_judge(code_of(secret), nb_code_at(game->rules, turns->len % below));

        g_array_append_val(turns, miss);
    }
    g_array_append_val(turns, hit);
    nb_game_state_finish(game, NB_OUTCOME_WON, now);
    store_snapshot(game);
}

void store_junk(const char *text)
{
    g_autofree char *folder = g_path_get_dirname(stored_path());

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(stored_path(), text, -1, NULL));
}

static void store_career(void)
{
    g_autoptr(NbGameState) evasive = sample_game("evasive", "713", "123 713");

    fill_career(stored_path(), 40);
    store_snapshot(evasive);
}

static void pass_stages(NbProgress *progress, guint length, guint count)
{
    for (guint i = 0; i < count; i++) {
        const NbStage *stage = nb_stage_at(length, i);

        if (nb_stage_get_lesson(stage) != NULL) {
            nb_lesson_note_done(nb_stage_get_lesson(stage), 1 + i % 3, progress);
        } else {
            nb_stage_note_pass(stage, i % 4, progress);
        }
    }
}

void window_find_stored(WindowFixture *fixture, const char *what)
{
    if (g_str_equal(what, "career")) {
        store_career();
    } else if (g_str_equal(what, "season")) {
        pass_stages(nb_game_manager_get_context(window_manager(fixture))->progress, 3, 11);
        pass_stages(nb_game_manager_get_context(window_manager(fixture))->progress, 4, 5);
    } else if (g_str_equal(what, "damaged")) {
        store_junk("junk");
    } else {
        store_game("70135", "12345 70351");
    }
    if (g_str_equal(what, "newer")) {
        run_sql(stored_path(), MAKE_NEWER);
    }
    window_relaunch(fixture, "");
}
