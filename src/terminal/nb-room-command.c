/* A room with no window: the host's commands come from standard input. */
#include "terminal/nb-command.h"

#include "modes/room/nb-room-words.h"
#include "room/nb-hosting.h"
#include "room/nb-results.h"

#include <glib/gi18n.h>

typedef struct {
    NbRoom *room;
    NbRoundSetup setup;
    gboolean porcelain;
} Host;

typedef struct {
    NbTypedLine line;
    gboolean has_line;
    gint is_done;
} Reading;

static gpointer read_cb(gpointer data)
{
    Reading *reading = data;

    reading->has_line = nb_typed_line_read(&reading->line);
    g_atomic_int_set(&reading->is_done, TRUE);
    g_main_context_wakeup(NULL);
    return NULL;
}

/* The guests are served meanwhile. NULL at the end of the input. */
static char *await_line(void)
{
    Reading reading = {0};
    GThread *reader = g_thread_new("input", read_cb, &reading);

    while (!g_atomic_int_get(&reading.is_done)) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_thread_join(reader);
    if (!reading.has_line) {
        return NULL;
    }
    return g_utf8_make_valid(reading.line.text, reading.line.size);
}

static void print_usage(void)
{
    g_printerr("%s\n",
               _("Type race, puzzle, duel, end or results. The end of the input closes the room."));
}

static void print_results(const NbRoom *room)
{
    g_autofree char *csv = NULL;

    while (nb_room_is_reviewing(room)) {
        g_main_context_iteration(NULL, TRUE);
    }
    csv = nb_results_dup_csv(room);
    nb_output_put_bytes(csv);
}

static void begin_round(const Host *host)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *title = NULL;

    if (!nb_room_begin_round(host->room, host->setup, &error)) {
        g_printerr("%s\n", error->message);
    } else if (!host->porcelain) {
        title = nb_round_dup_title(nb_room_get_round(host->room));
        g_printerr("%s\n", title);
    }
}

static void obey(Host *host, const char *word)
{
    if (nb_round_kind_parse(word, &host->setup.kind)) {
        begin_round(host);
    } else if (g_str_equal(word, "end")) {
        nb_room_end_round(host->room);
    } else if (g_str_equal(word, "results")) {
        print_results(host->room);
    } else if (word[0] != '\0') {
        print_usage();
    }
}

/* As a script that was saved on Windows may have it. */
static char *dup_word(char *line)
{
    if (g_str_has_prefix(line, "\xef\xbb\xbf")) {
        line = g_utf8_next_char(line);
    }
    return g_ascii_strdown(g_strstrip(line), -1);
}

static void obey_input(Host *host)
{
    for (char *line = await_line(); line != NULL; line = await_line()) {
        g_autofree char *word = dup_word(line);

        g_free(line);
        obey(host, word);
    }
}

static int host_room(const NbModeContext *context, Host host, NbPlace place)
{
    g_autoptr(NbRoom) room = nb_room_new(context);
    g_autoptr(NbHosting) hosting = nb_hosting_new(room);
    g_autoptr(GError) error = NULL;

    if (!nb_hosting_open(hosting, place, &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    g_print("url\t%s\npin\t%s\n", nb_property_get_text(hosting, "url"), nb_room_get_door(room).pin);
    if (!host.porcelain) {
        print_usage();
    }
    host.room = room;
    obey_input(&host);
    return EXIT_SUCCESS;
}

int nb_room_command(const NbCall *call, GError **error)
{
    g_autoptr(NbSecretSource) secrets = nb_secret_source_new(g_rand_new(), call->options.secrets);
    g_autoptr(NbProgress) progress = nb_progress_new();
    const NbModeContext context = {
        .secrets = secrets, .time = &nb_system_time, .progress = progress};
    Host host = {.setup = {.rules = nb_options_apply(&call->options, (NbRules){NB_MIN_LENGTH, 0})},
                 .porcelain = call->porcelain};
    NbPlace place;

    if (!nb_place_read(call->options.address, call->options.port, &place, error)) {
        return NB_EXIT_USAGE;
    }
    return host_room(&context, host, place);
}
