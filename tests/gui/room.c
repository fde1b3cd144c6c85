#include "gui/room.h"

#include "core/nb-game-private.h"

NbRoom *window_room(const WindowFixture *fixture)
{
    return nb_host_get_room(nb_host_of(fixture->window));
}

gboolean window_has_open_room(const WindowFixture *fixture)
{
    return nb_property_get_flag(nb_host_of(fixture->window), "is-open");
}

static void changed_cb(gboolean *has_changed)
{
    *has_changed = TRUE;
}

/* Setting the door as it is makes sure that a change is on its way. */
void window_await_room(const WindowFixture *fixture)
{
    NbRoom *room = window_room(fixture);
    gboolean has_changed = FALSE;
    const gulong handler =
        g_signal_connect_swapped(room, "changed", G_CALLBACK(changed_cb), &has_changed);

    nb_room_set_door(room, nb_room_get_door(room));
    WAIT_UNTIL(has_changed);
    g_signal_handler_disconnect(room, handler);
    wait_for_frame(fixture->window);
}

static NbEntry *find_entry(const WindowFixture *fixture, guint number)
{
    return nb_room_find_entry(window_room(fixture),
                              nb_room_find_number(window_room(fixture), number));
}

void window_throw_as(const WindowFixture *fixture, guint number, const char *guess)
{
    NbCode code;

    g_assert_true(nb_entry_read_guess(find_entry(fixture, number), guess, &code, NULL));
    nb_entry_throw(find_entry(fixture, number), code);
}

static void play(const WindowFixture *fixture, guint number)
{
    static const char *const guesses[] = {"123", "132", "213"};
    NbEntry *entry = find_entry(fixture, number);
    NbCode code;

    for (gsize i = 0; entry != NULL && i < G_N_ELEMENTS(guesses); i++) {
        if (nb_entry_read_guess(entry, guesses[i], &code, NULL)) {
            nb_entry_throw(entry, code);
        }
    }
    if (entry != NULL && number % 2 == 0 && nb_entry_get_stage(entry) == NB_ENTRY_THROWING) {
        nb_entry_throw(
            entry, nb_game_state_get_side(nb_game_peek_state(NB_GAME(nb_entry_get_model(entry))), 0)
                       ->secret);
    }
}

void window_fill_room(const WindowFixture *fixture, guint count)
{
    for (guint number = 1; number <= count; number++) {
        g_autofree char *key = g_strdup_printf("%064u", number);

        nb_room_join(window_room(fixture), number, key, NULL);
        play(fixture, number);
    }
    window_await_room(fixture);
}
