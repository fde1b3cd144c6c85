#include "gui/window-fixture.h"

#include "gui/a11y/nb-announce-call.h"
#include "gui/dialogs/nb-dialog.h"
#include "gui/widgets.h"
#include "platform/nb-language.h"
#include "platform/nb-renderer.h"
#include "platform/nb-settings.h"
#include "support/programs.h"
#include "support/scratch.h"
#include "support/xvfb.h"

#include <glib/gstdio.h>

static GSubprocess *server;
static char *home;
static GHashTable *shown_parts;
static GHashTable *hidden_parts;

static void isolate(void)
{
    g_autofree char *data = NULL;

    home = g_dir_make_tmp("number-baseball-XXXXXX", NULL);
    data = g_build_filename(home, "data", NULL);
    g_setenv("XDG_DATA_HOME", data, TRUE);
    g_setenv("XDG_CONFIG_HOME", home, TRUE);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("CANBERRA_DRIVER", "null", TRUE);
    g_setenv("GDK_BACKEND", "x11", TRUE);
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_setenv("GTK_A11Y", "test", TRUE);
    g_setenv("GTK_IM_MODULE", "gtk-im-context-simple", TRUE);
}

void window_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    shown_parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    hidden_parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    isolate();
    nb_language_init(*argv, "ko");
    nb_renderer_prefer_light(gtk_get_minor_version());
    server = xvfb_start();
    gtk_disable_setlocale();
    gtk_init();
    /* So that on every GTK the tests find the news in descriptions. */
    nb_announce_call_replace(NULL);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

/* The server is left to end with this process: Xlib exits when it loses its connection. */
int window_run(void)
{
    const int status = g_test_run();

    remove_tree(home);
    return status;
}

void settle(void)
{
    while (g_main_context_iteration(NULL, FALSE)) {
    }
}

void wait_a_moment(gint64 deadline, const char *condition)
{
    if (g_get_monotonic_time() > deadline) {
        g_error("Waited in vain for %s", condition);
    }
    if (!g_main_context_iteration(NULL, FALSE)) {
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
}

static void painted_cb(gboolean *painted)
{
    *painted = TRUE;
}

void wait_for_frame(GtkWidget *widget)
{
    gboolean painted = FALSE;
    GdkFrameClock *clock = NULL;
    gulong handler = 0;

    WAIT_UNTIL(gtk_widget_get_mapped(widget) && gtk_widget_get_width(widget) > 0);
    clock = gtk_widget_get_frame_clock(widget);
    handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(painted_cb), &painted);
    gtk_widget_queue_draw(widget);
    WAIT_UNTIL(painted);
    g_signal_handler_disconnect(clock, handler);
    settle();
}

void window_resize(const WindowFixture *fixture, int width, int height)
{
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), width, height);
    WAIT_UNTIL(gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(fixture->window))) == width);
    wait_for_frame(fixture->window);
    wait_for_frame(fixture->window);
}

/* No test may open a room on a real adapter. */
static void parse_options(NbOptions *options, const char *words)
{
    g_autofree char *line =
        g_strconcat("number-baseball --address 127.0.0.1 --port 0 ", words, NULL);
    g_auto(GStrv) owned = g_strsplit(g_strchomp(line), " ", -1);
    g_autofree char **argv = g_memdup2(owned, (g_strv_length(owned) + 1) * sizeof(char *));
    g_autoptr(GError) error = NULL;

    nb_application_read_options(options, &(NbWorksheetCommand){0}, argv, &error);
    g_assert_no_error(error);
}

static void launch(WindowFixture *fixture, const char *words)
{
    g_auto(NbOptions) options = {0};

    parse_options(&options, words);
    fixture->application = nb_application_new(fixture->settings, &options, words[0] != '\0');
    g_assert_true(g_application_register(G_APPLICATION(fixture->application), NULL, NULL));
    g_application_activate(G_APPLICATION(fixture->application));
    g_set_weak_pointer(&fixture->window, GTK_WIDGET(gtk_application_get_active_window(
                                             GTK_APPLICATION(fixture->application))));
    wait_for_frame(fixture->window);
}

/* Only g_application_run() shuts an application down properly. */
static int stop_at_once_cb(void)
{
    return EXIT_SUCCESS;
}

static void shut_down(WindowFixture *fixture)
{
    if (fixture->window != NULL) {
        nb_dialog_close_all(GTK_WINDOW(fixture->window));
        gtk_window_destroy(GTK_WINDOW(fixture->window));
    }
    WAIT_UNTIL(fixture->window == NULL);
    settle();
    g_signal_connect(fixture->application, "handle-local-options", G_CALLBACK(stop_at_once_cb),
                     NULL);
    g_application_run(G_APPLICATION(fixture->application), 0, NULL);
    g_application_set_default(NULL);
    g_assert_finalize_object(fixture->application);
}

WindowFixture *window_open(const char *options)
{
    WindowFixture *fixture = g_new0(WindowFixture, 1);

    g_random_set_seed(1); /* the same puzzles and lessons in every run */
    fixture->settings = nb_settings_open(NULL);
    g_settings_set_boolean(fixture->settings, "sound", FALSE);
    launch(fixture, options);
    return fixture;
}

void window_relaunch(WindowFixture *fixture, const char *options)
{
    shut_down(fixture);
    launch(fixture, options);
}

static void reset_settings(GSettings *settings)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_auto(GStrv) keys = NULL;

    g_object_get(settings, "settings-schema", &schema, NULL);
    keys = g_settings_schema_list_keys(schema);
    for (guint i = 0; keys[i] != NULL; i++) {
        g_settings_reset(settings, keys[i]);
    }
}

static gboolean is_of_a_message(const char *part)
{
    g_autoptr(GRegex) number = g_regex_new("[0-9]+", 0, 0, NULL);
    g_autofree char *escaped = g_regex_escape_string(part, -1);
    g_autofree char *loose =
        g_regex_replace_literal(number, escaped, -1, 0, "[%$0-9udsf.]+", 0, NULL);
    g_autofree char *pattern = g_strconcat("^msgstr.*", loose, NULL);
    g_autofree char *messages = NULL;

    g_assert_true(g_file_get_contents(TEST_SOURCE_ROOT "/po/ko.po", &messages, NULL, NULL));
    return g_regex_match_simple(pattern, messages, G_REGEX_MULTILINE, 0);
}

static gboolean check_hidden_cb(gpointer part, G_GNUC_UNUSED gpointer value,
                                G_GNUC_UNUSED gpointer data)
{
    if (!g_hash_table_contains(shown_parts, part) && strspn(part, "0123456789 ") < strlen(part) &&
        !is_of_a_message(part)) {
        g_error("\"%s\" was expected to be hidden, but nothing could ever show it", (char *)part);
    }
    return TRUE;
}

void window_close(WindowFixture *fixture)
{
    g_hash_table_foreach_remove(hidden_parts, check_hidden_cb, NULL);
    g_hash_table_remove_all(shown_parts);
    shut_down(fixture);
    reset_settings(fixture->settings);
    remove_tree(g_get_user_data_dir());
    g_object_unref(fixture->settings);
    g_free(fixture);
}

NbGameManager *window_manager(const WindowFixture *fixture)
{
    return nb_application_get_manager(fixture->application);
}

void window_enter_mode(const WindowFixture *fixture, const NbMode *mode, NbRules rules)
{
    nb_game_manager_want_rules(window_manager(fixture), rules);
    nb_game_manager_enter(window_manager(fixture), mode, NULL);
}

NbGameModel *window_model(const WindowFixture *fixture)
{
    return nb_page_get_model(nb_window_get_page(NB_WINDOW(fixture->window)));
}

GtkWidget *window_top(const WindowFixture *fixture)
{
    return GTK_WIDGET(nb_dialog_find_topmost(GTK_WINDOW(fixture->window)));
}

void window_act(const WindowFixture *fixture, const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
    g_assert_true(gtk_widget_activate_action_variant(fixture->window, name, target));
    settle();
}

GtkEditable *window_entry(const WindowFixture *fixture)
{
    return GTK_EDITABLE(find_widget(fixture->window, GTK_TYPE_ENTRY));
}

/* Replacing selected text gives up X's selection. Unless the server's answer is read before Enter,
 * it undoes the next selection: no hand is that fast. */
void window_enter(const WindowFixture *fixture, const char *text)
{
    gtk_editable_set_text(window_entry(fixture), text);
    gdk_display_sync(gdk_display_get_default());
    settle();
    g_signal_emit_by_name(window_entry(fixture), "activate");
    settle();
}

void window_enter_name(const WindowFixture *fixture, const char *name)
{
    GtkWidget *field = find_widget(window_top(fixture), GTK_TYPE_ENTRY);

    gtk_editable_set_text(GTK_EDITABLE(field), name);
    g_signal_emit_by_name(field, "activate");
    settle();
}

void window_play(const WindowFixture *fixture, const char *guesses)
{
    g_auto(GStrv) list = g_strsplit(guesses, " ", -1);

    for (guint i = 0; list[i] != NULL; i++) {
        window_enter(fixture, list[i]);
    }
}

void window_click(const WindowFixture *fixture, const char *label)
{
    GtkWidget *button = find_button(window_top(fixture), label);

    if (button == NULL || !gtk_widget_is_sensitive(button)) {
        g_error("No button \"%s\" to click among:\n%s", label, read_labels(window_top(fixture)));
    }
    g_signal_emit_by_name(button, "clicked");
    settle();
}

void window_close_dialog(const WindowFixture *fixture)
{
    g_assert_true(NB_IS_DIALOG(window_top(fixture)));
    gtk_window_close(GTK_WINDOW(window_top(fixture)));
    settle();
}

static GtkWidget *find_speaker(const WindowFixture *fixture)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window_top(fixture)));

    g_assert_nonnull(focus);
    if (GTK_IS_TEXT(focus)) {
        focus = gtk_widget_get_parent(focus);
    }
    return focus;
}

char *window_spoken(const WindowFixture *fixture)
{
    return read_accessible(find_speaker(fixture), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static char *dup_speech(const WindowFixture *fixture)
{
    g_autofree char *announcement = window_spoken(fixture);
    g_autofree char *name = read_name(find_speaker(fixture));

    return g_strjoin(". ", announcement, name, NULL);
}

/* The announcer holds news back for a moment after the focus moves. */
void assert_spoken(const WindowFixture *fixture, const char *part)
{
    const gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;
    g_autofree char *speech = dup_speech(fixture);

    while (strstr(speech, part) == NULL && g_get_monotonic_time() < deadline) {
        g_main_context_iteration(NULL, FALSE);
        g_usleep(G_TIME_SPAN_MILLISECOND);
        g_free(speech);
        speech = dup_speech(fixture);
    }
    assert_contains(speech, part);
}

void assert_shows(const WindowFixture *fixture, const char *part)
{
    g_autofree char *text = read_labels(window_top(fixture));

    assert_contains(text, part);
    g_hash_table_add(shown_parts, g_strdup(part));
}

void assert_hides(const WindowFixture *fixture, const char *part)
{
    g_hash_table_add(hidden_parts, g_strdup(part));
    if (shows(window_top(fixture), part)) {
        g_error("\"%s\" is shown among:\n%s", part, read_labels(window_top(fixture)));
    }
}

/* GLib drops its first table of quarks on purpose at the 2048th, and that allocation has no frame
 * that a suppression could name. LeakSanitizer calls this, and then finds the table kept here. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
__attribute__((no_sanitize("address", "undefined"))) void __sanitizer_malloc_hook(void *block,
                                                                                  size_t size)
{
    static void *volatile first_table;

    if (size == 2048 * sizeof(char *) && first_table == NULL) {
        first_table = block;
    }
}
