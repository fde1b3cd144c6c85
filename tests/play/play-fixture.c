#include "play/play-fixture.h"

#include "store/nb-career.h"
#include "store/store-fixture.h"
#include "support/scratch.h"

static void check_cb(NbGame *game)
{
    const NbMode *mode = nb_mode_find(nb_game_peek_state(game)->mode);

    g_assert_true(mode->game->accepts(nb_game_peek_state(game)));
}

static void check_game_cb(PlayFixture *self)
{
    if (nb_game_manager_get_mode(self->manager)->game != NULL) {
        check_cb(play_fixture_get_game(self));
        g_signal_connect(play_fixture_get_game(self), "changed", G_CALLBACK(check_cb), NULL);
    }
}

static void mode_cb(PlayFixture *self)
{
    g_string_append(self->events, "mode ");
}

static void dealt_cb(PlayFixture *self)
{
    g_string_append(self->events, "dealt ");
}

static void launch(PlayFixture *self, const NbMode *mode, NbRules rules)
{
    g_autoptr(NbStore) store = nb_store_new(self->path, &fake_time);

    nb_store_set_keeps_career(store, self->keeps_career);
    self->manager = nb_game_manager_new(store, g_steal_pointer(&self->secrets), &fake_time, rules);
    nb_game_manager_enter(self->manager, mode, NULL);
    g_signal_connect_swapped(self->manager, "notify::game", G_CALLBACK(check_game_cb), self);
    g_signal_connect_swapped(self->manager, "notify::mode", G_CALLBACK(mode_cb), self);
    g_signal_connect_swapped(self->manager, "dealt", G_CALLBACK(dealt_cb), self);
    check_game_cb(self);
}

static void quit(PlayFixture *self)
{
    if (self->manager != NULL) {
        nb_game_manager_set_pause(self->manager, NB_PAUSE_HIDDEN);
        nb_store_close(nb_game_manager_get_store(self->manager));
        g_assert_finalize_object(g_steal_pointer(&self->manager));
    }
    g_clear_pointer(&self->secrets, nb_secret_source_free);
}

PlayFixture *play_fixture_new(guint32 seed, const char *secret)
{
    static guint count;
    g_autoptr(GArray) fixed = g_array_new(FALSE, FALSE, sizeof(NbCode));
    PlayFixture *self = g_new0(PlayFixture, 1);

    if (secret != NULL) {
        const NbCode code = code_of(secret);

        g_array_append_val(fixed, code);
    }
    self->path = g_strdup_printf("%s/%u/games.sqlite", scratch(), count++);
    self->events = g_string_new(NULL);
    self->secrets = nb_secret_source_new(g_rand_new_with_seed(seed), fixed);
    return self;
}

void play_fixture_free(PlayFixture *self)
{
    quit(self);
    g_string_free(self->events, TRUE);
    g_free(self->path);
    g_free(self);
}

static void store_tampered(PlayFixture *self)
{
    g_autoptr(NbGameState) game = g_steal_pointer(&self->tampered);
    g_autoptr(NbStore) store = nb_store_new(self->path, &fake_time);

    run_sql(self->path, "DELETE FROM games WHERE outcome = 'unfinished'");
    nb_store_save(store, game, FALSE);
    g_assert_no_error(nb_store_get_trouble(store));
}

void play_fixture_relaunch(PlayFixture *self)
{
    static guint32 seed = 100;

    quit(self);
    if (self->tampered != NULL) {
        store_tampered(self);
    }
    g_string_truncate(self->events, 0);
    self->secrets = nb_secret_source_new(g_rand_new_with_seed(seed++), NULL);
}

void play_fixture_enter_with(PlayFixture *self, const NbMode *mode, NbRules rules)
{
    if (self->manager == NULL) {
        launch(self, mode, rules);
    } else {
        nb_game_manager_want_rules(self->manager, rules);
        nb_game_manager_enter(self->manager, mode, NULL);
    }
}

void play_fixture_enter(PlayFixture *self, const char *mode, guint length)
{
    play_fixture_enter_with(self, nb_mode_find(mode), (NbRules){.length = length});
}

void play_fixture_deal(PlayFixture *self, guint length, const char *choice)
{
    nb_game_manager_start(self->manager, (NbRules){.length = length}, choice);
}

NbGame *play_fixture_get_game(const PlayFixture *self)
{
    return nb_game_manager_get_game(self->manager);
}

NbGameModel *play_fixture_get_model(const PlayFixture *self)
{
    return NB_GAME_MODEL(play_fixture_get_game(self));
}

NbGameState *play_fixture_dup_state(const PlayFixture *self)
{
    return nb_game_dup_state(play_fixture_get_game(self));
}

void play_fixture_kill(PlayFixture *self)
{
    nb_store_close(nb_game_manager_get_store(self->manager));
    play_fixture_relaunch(self);
}

NbGameState *play_fixture_get_stored(PlayFixture *self)
{
    self->tampered = play_fixture_dup_state(self);
    return self->tampered;
}

gboolean play_fixture_survives_relaunch(PlayFixture *self)
{
    const NbMode *mode = nb_game_manager_get_mode(self->manager);
    g_autoptr(NbGameState) before = play_fixture_dup_state(self);
    g_autoptr(NbGameState) after = NULL;

    play_fixture_relaunch(self);
    play_fixture_enter_with(self, mode, before->rules);
    after = play_fixture_dup_state(self);
    if (!g_str_equal(before->id, after->id)) {
        return FALSE;
    }
    assert_same_game(before, after);
    return TRUE;
}

char *play_fixture_describe_career(const PlayFixture *self, const char *mode)
{
    g_autoptr(NbStore) store = nb_store_new_reader(self->path);
    g_autoptr(NbCareer) career =
        nb_career_new(store, mode, nb_mode_get_counting(nb_mode_find(mode)), NULL);

    if (nb_career_get_summary(career, 0) == NULL) {
        return NULL;
    }
    return nb_summary_describe(nb_career_get_summary(career, 0));
}

void assert_words(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}
