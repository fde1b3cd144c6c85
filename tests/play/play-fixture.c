#include "play/play-fixture.h"

static int find_slot(const PlayFixture *self, const NbGameState *game)
{
    for (guint i = 0; i < self->stored->len; i++) {
        const NbGameState *old = g_ptr_array_index(self->stored, i);

        if (g_str_equal(old->id, game->id) ||
            (g_str_equal(old->mode, game->mode) && old->outcome == NB_OUTCOME_UNFINISHED)) {
            return (int)i;
        }
    }
    return -1;
}

static void game_changed_cb(PlayFixture *self, const NbGameState *game)
{
    const int slot = find_slot(self, game);

    g_assert_true(nb_mode_find(game->mode)->accepts(game));
    if (slot >= 0) {
        g_ptr_array_remove_index(self->stored, (guint)slot);
    }
    g_ptr_array_add(self->stored, nb_game_state_copy(game));
}

static NbGameState *copy_game(const NbGameState *game, G_GNUC_UNUSED gpointer data)
{
    return nb_game_state_copy(game);
}

/* Those of other modes too: the lobby has to skip them. */
static GPtrArray *recall_cb(PlayFixture *self)
{
    return g_ptr_array_copy(self->stored, (GCopyFunc)copy_game, NULL);
}

static void event_cb(PlayFixture *self)
{
    const GSignalInvocationHint *hint = g_signal_get_invocation_hint(self->lobby);

    g_string_append_printf(self->events, "%s ", g_signal_name(hint->signal_id));
}

static void open_lobby(PlayFixture *self, guint32 seed, const GArray *fixed)
{
    self->lobby = nb_lobby_new(nb_secret_source_new(g_rand_new_with_seed(seed), fixed), &fake_time);
    g_signal_connect_swapped(self->lobby, "game-changed", G_CALLBACK(game_changed_cb), self);
    g_signal_connect_swapped(self->lobby, "recall", G_CALLBACK(recall_cb), self);
    g_signal_connect_swapped(self->lobby, "switched", G_CALLBACK(event_cb), self);
    g_signal_connect_swapped(self->lobby, "dealt", G_CALLBACK(event_cb), self);
    g_signal_connect_swapped(self->lobby, "resumed", G_CALLBACK(event_cb), self);
}

PlayFixture *play_fixture_new(guint32 seed, const char *secret)
{
    g_autoptr(GArray) fixed = g_array_new(FALSE, FALSE, sizeof(NbCode));
    PlayFixture *self = g_new0(PlayFixture, 1);

    if (secret != NULL) {
        const NbCode code = code_of(secret);

        g_array_append_val(fixed, code);
    }
    self->stored = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    self->events = g_string_new(NULL);
    open_lobby(self, seed, fixed);
    return self;
}

void play_fixture_free(PlayFixture *self)
{
    g_assert_finalize_object(self->lobby);
    g_ptr_array_unref(self->stored);
    g_string_free(self->events, TRUE);
    g_free(self);
}

void play_fixture_relaunch(PlayFixture *self)
{
    g_assert_finalize_object(self->lobby);
    g_string_truncate(self->events, 0);
    open_lobby(self, self->stored->len, NULL);
}

void play_fixture_enter(PlayFixture *self, const char *mode, guint length)
{
    nb_lobby_enter(self->lobby, nb_mode_find(mode), (NbRules){.length = length});
}

void play_fixture_deal(PlayFixture *self, guint length, const char *choice)
{
    nb_lobby_deal(self->lobby, (NbRules){.length = length}, choice);
}

NbMatch *play_fixture_get_match(const PlayFixture *self)
{
    return nb_lobby_get_match(self->lobby);
}

NbGameModel *play_fixture_get_model(const PlayFixture *self)
{
    return NB_GAME_MODEL(play_fixture_get_match(self));
}

NbGameState *play_fixture_snapshot(const PlayFixture *self)
{
    return nb_match_snapshot(play_fixture_get_match(self));
}

NbGameState *play_fixture_get_stored(const PlayFixture *self)
{
    g_autoptr(NbGameState) game = play_fixture_snapshot(self);

    return g_ptr_array_index(self->stored, find_slot(self, game));
}

gboolean play_fixture_survives_relaunch(PlayFixture *self)
{
    const NbMode *mode = nb_lobby_get_mode(self->lobby);
    g_autoptr(NbGameState) before = play_fixture_snapshot(self);
    g_autoptr(NbGameState) after = NULL;

    play_fixture_relaunch(self);
    nb_lobby_enter(self->lobby, mode, before->rules);
    after = play_fixture_snapshot(self);
    if (!g_str_equal(before->id, after->id)) {
        return FALSE;
    }
    assert_same_game(before, after);
    return TRUE;
}

static void assert_same_clues(const GArray *a, const GArray *b)
{
    g_assert_cmpmem(a->data, a->len * sizeof(NbClue), b->data, b->len * sizeof(NbClue));
}

static void assert_same_side(const NbSide *a, const NbSide *b)
{
    g_assert_true(nb_code_equal(a->secret, b->secret));
    assert_same_clues(a->given, b->given);
    assert_same_clues(a->turns, b->turns);
    g_assert_cmpmem(&a->notes, sizeof a->notes, &b->notes, sizeof b->notes);
    g_assert_cmpuint(a->advice_used, ==, b->advice_used);
}

void assert_same_game(const NbGameState *a, const NbGameState *b)
{
    g_assert_cmpstr(a->id, ==, b->id);
    g_assert_cmpstr(a->mode, ==, b->mode);
    g_assert_cmpstr(a->mode_text, ==, b->mode_text);
    g_assert_true(nb_rules_equal(a->rules, b->rules));
    g_assert_cmpint(a->outcome, ==, b->outcome);
    g_assert_cmpint(a->elapsed, ==, b->elapsed);
    g_assert_cmpuint(a->sides->len, ==, b->sides->len);
    for (guint i = 0; i < a->sides->len; i++) {
        assert_same_side(nb_game_state_get_side(a, i), nb_game_state_get_side(b, i));
    }
}

void assert_words(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}
