#include "room/room-fixture.h"

#include "modes/room/nb-entry-private.h"
#include "room/nb-guest-view.h"
#include "room/nb-results.h"
#include "support/scratch.h"

static NbSecretSource *new_secrets(const char *secrets)
{
    g_auto(GStrv) words = g_strsplit(secrets, " ", -1);
    g_autoptr(GArray) fixed = g_array_new(FALSE, FALSE, sizeof(NbCode));

    for (char **word = words; *word != NULL; word++) {
        const NbCode secret = code_of(*word);

        g_array_append_val(fixed, secret);
    }
    return nb_secret_source_new(g_rand_new_with_seed(22), fixed);
}

RoomFixture *room_fixture_new(const char *path, const char *secrets)
{
    RoomFixture *self = g_new0(RoomFixture, 1);

    fake_time_advance(G_TIME_SPAN_SECOND);
    self->path = g_strdup(path);
    self->store = nb_store_new(path, &fake_time);
    self->context = (NbModeContext){.secrets = new_secrets(secrets),
                                    .time = &fake_time,
                                    .progress = nb_store_get_progress(self->store)};
    self->room = nb_room_new(&self->context);
    self->hosting = nb_hosting_new(self->room);
    return self;
}

RoomFixture *room_fixture_new_stored(const char *secrets)
{
    g_autofree char *path = g_build_filename(scratch(), "class.sqlite", NULL);

    return room_fixture_new(path, secrets);
}

void room_fixture_free(RoomFixture *self)
{
    g_object_unref(self->hosting);
    g_object_unref(self->room);
    nb_store_close(self->store);
    g_object_unref(self->store);
    nb_secret_source_free(self->context.secrets);
    g_free(self->path);
    g_free(self);
}

static void copy_file(const char *from, const char *to, const char *suffix)
{
    g_autofree char *source = g_strconcat(from, suffix, NULL);
    g_autofree char *target = g_strconcat(to, suffix, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;

    if (g_file_get_contents(source, &bytes, &size, NULL)) {
        g_file_set_contents_full(target, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
}

RoomFixture *room_fixture_copy_as_stored(const RoomFixture *self)
{
    static guint count;
    g_autofree char *path = g_strdup_printf("%s.%u", self->path, count++);

    copy_file(self->path, path, "");
    copy_file(self->path, path, "-wal");
    return room_fixture_new(path, "");
}

const char *room_fixture_open(RoomFixture *self)
{
    g_autoptr(GError) error = NULL;

    nb_hosting_open(self->hosting, (NbPlace){g_intern_string("127.0.0.1"), TRUE, 0}, &error);
    g_assert_no_error(error);
    return g_intern_string(nb_property_get_text(self->hosting, "url"));
}

const char *room_fixture_get_pin(const RoomFixture *self)
{
    return nb_room_get_door(self->room).pin;
}

void room_fixture_seat(RoomFixture *self, const char *numbers)
{
    g_auto(GStrv) words = g_strsplit(numbers, " ", -1);

    for (char **word = words; *word != NULL; word++) {
        const NbGuest *guest =
            nb_room_join(self->room, g_ascii_strtoll(*word, NULL, 10), *word, NULL);

        g_assert_nonnull(guest);
    }
}

void room_fixture_begin(RoomFixture *self, NbRoundKind kind, guint length)
{
    const gboolean is_begun =
        nb_room_begin_round(self->room, (NbRoundSetup){.kind = kind, .rules.length = length}, NULL);

    g_assert_true(is_begun);
}

NbEntry *room_fixture_get_entry(const RoomFixture *self, guint number)
{
    return nb_room_find_entry(self->room, nb_room_find_number(self->room, number));
}

void room_fixture_throw(RoomFixture *self, guint number, const char *guesses)
{
    NbEntry *entry = room_fixture_get_entry(self, number);
    g_autoptr(GString) text = g_string_new(guesses);
    g_auto(GStrv) words = NULL;

    g_string_replace(text, "!", nb_code_text(entry->target).str, 0);
    words = g_strsplit(text->str, " ", -1);
    for (char **word = words; *word != NULL; word++) {
        g_autoptr(GError) error = NULL;
        NbCode guess = NB_CODE_UNKNOWN;

        nb_entry_read_guess(entry, *word, &guess, &error);
        g_assert_no_error(error);
        nb_entry_throw(entry, guess);
    }
}

void room_fixture_await_reviews(const RoomFixture *self)
{
    while (nb_room_is_reviewing(self->room)) {
        g_main_context_iteration(NULL, TRUE);
    }
}

char *room_fixture_dup_noted(const RoomFixture *self)
{
    g_auto(GStrv) keys = nb_progress_list(self->context.progress, "");
    GString *text = g_string_new(NULL);

    for (char **key = keys; *key != NULL; key++) {
        g_string_append_printf(text, "%s=%s\n", *key,
                               nb_progress_get(self->context.progress, "", *key));
    }
    return g_string_free(text, FALSE);
}

char *room_fixture_dup_views(const RoomFixture *self)
{
    const GPtrArray *guests = nb_room_get_guests(self->room);
    GString *text = g_string_new(NULL);
    g_autofree char *results = NULL;

    room_fixture_await_reviews(self);
    for (guint i = 0; i < guests->len; i++) {
        g_autoptr(GVariant) view =
            g_variant_ref_sink(nb_guest_view_new(self->room, g_ptr_array_index(guests, i)));

        g_variant_print_string(view, text, FALSE);
    }
    results = nb_results_dup_csv(self->room);
    return g_string_free(g_string_append(text, results), FALSE);
}
