#include "desktop/app.h"

#include "desktop/deadline.h"
#include "desktop/events.h"
#include "desktop/screen.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAction, g_object_unref)

enum { QUICK_LOOKS = 30 };

struct App {
    GSubprocess *process;
    GPid pid;
    Events *events;
    gboolean was_killed;
};

static gboolean is_running(const App *app)
{
    return g_subprocess_get_identifier(app->process) != NULL;
}

static void fail(const App *app, const char *awaited)
{
    g_autoptr(Tree) tree = app_read(app);
    g_autofree char *nodes = tree_describe(tree);

    g_printerr("Accessible tree:\n%s\nAnnounced:\n%s\n", nodes,
               events_get_announcements(app->events));
    if (!is_running(app)) {
        g_printerr("The program has ended, with wait status %d.\n",
                   g_subprocess_get_status(app->process));
    }
    g_error("Waited in vain for \"%s\"", g_strconcat("", awaited, NULL));
}

static void keep_waiting(const App *app, const Deadline *deadline, const char *awaited)
{
    if (!is_running(app) || !deadline_wait(deadline)) {
        fail(app, awaited);
    }
}

/* No test may open a room on a real adapter. */
static GSubprocess *spawn(const char *options, const char *const *variables)
{
    g_autoptr(GSubprocessLauncher) launcher = desktop_new_launcher(variables);
    g_autofree char *program = g_shell_quote(WINDOW_PATH);
    g_autofree char *line = g_strjoin(" ", program, "--address 127.0.0.1 --port 0", options, NULL);
    g_auto(GStrv) argv = NULL;
    g_autoptr(GError) error = NULL;
    GSubprocess *process = NULL;

    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-warnings", FALSE);
    process = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, &error);
    g_assert_no_error(error);
    return process;
}

App *app_spawn(const char *options, const char *const *variables)
{
    App *app = g_new0(App, 1);

    app->events = events_new();
    app->process = spawn(options, variables);
    app->pid = desktop_pid_of(app->process);
    return app;
}

App *app_launch(const char *options)
{
    return app_launch_with(options, NULL);
}

App *app_launch_with(const char *options, const char *const *variables)
{
    App *app = app_spawn(options, variables);

    app_wait_window(app, "");
    app_wait_focus(app, "");
    return app;
}

static gboolean is_quit_button(const Node *node)
{
    return node->role == ATSPI_ROLE_PUSH_BUTTON &&
           g_strv_contains(WORDS("종료", "Quit"), node->name);
}

static void accept_if_asked(const App *app)
{
    g_autofree char *title = screen_window_title(screen_active_window());
    g_autoptr(Tree) tree = NULL;

    if (strchr(title, '?') != NULL) {
        tree = app_read(app);
    }
    for (guint i = 0; tree != NULL && i < tree->len; i++) {
        const Node *node = tree->pdata[i];

        if (is_quit_button(node)) {
            g_autoptr(AtspiAction) action = atspi_accessible_get_action_iface(node->accessible);

            atspi_action_do_action(action, 0, NULL);
        }
    }
}

static void quit(App *app)
{
    const Deadline deadline = deadline_new();

    keys_press("ctrl+q");
    while (is_running(app) && deadline_wait(&deadline)) {
        accept_if_asked(app);
    }
}

void app_free(App *app)
{
    if (is_running(app)) {
        quit(app);
    }
    if (!app->was_killed) {
        app_wait_exit(app);
    }
    events_free(app->events);
    g_object_unref(app->process);
    g_free(app);
}

void app_kill(App *app)
{
    app->was_killed = TRUE;
    g_subprocess_force_exit(app->process);
    g_assert_true(g_subprocess_wait(app->process, NULL, NULL));
}

GPid app_get_pid(const App *app)
{
    return app->pid;
}

Tree *app_read(const App *app)
{
    return tree_read(app->pid);
}

Tree *app_wait_until(App *app, TreeCheck holds, const char *text)
{
    const Deadline deadline = deadline_new();
    Tree *tree = app_read(app);

    while (!holds(tree, text)) {
        g_ptr_array_unref(tree);
        keep_waiting(app, &deadline, text);
        tree = app_read(app);
    }
    return tree;
}

void app_wait_text(App *app, const char *part)
{
    g_ptr_array_unref(app_wait_until(app, tree_shows, part));
}

static gboolean lacks(const Tree *tree, const char *part)
{
    return tree->len > 0 && !tree_shows(tree, part);
}

void app_wait_no_text(App *app, const char *part)
{
    g_ptr_array_unref(app_wait_until(app, lacks, part));
}

static gboolean holds_for_last_focus(const App *app, TreeCheck holds, const char *text)
{
    g_autoptr(Tree) tree = tree_read_one(events_get_focus(app->events));

    return holds(tree, text);
}

/* Reading the whole tree is slow, and needed only where no event has named the focus. */
static void wait_for_focus(App *app, TreeCheck holds, const char *text)
{
    const Deadline deadline = deadline_new();

    for (int i = 0; i < QUICK_LOOKS; i++) {
        if (holds_for_last_focus(app, holds, text)) {
            return;
        }
        keep_waiting(app, &deadline, text);
    }
    g_ptr_array_unref(app_wait_until(app, holds, text));
}

static gboolean has_focus_on(const Tree *tree, const char *part)
{
    const Node *focus = tree_find_focus(tree);

    return focus != NULL && strstr(focus->name, part) != NULL;
}

void app_wait_focus(App *app, const char *part)
{
    wait_for_focus(app, has_focus_on, part);
}

static gboolean has_entry_with(const Tree *tree, const char *text)
{
    const Node *focus = tree_find_focus(tree);

    return focus != NULL && node_is(focus, ATSPI_STATE_EDITABLE) &&
           (text == NULL || g_str_equal(focus->text, text));
}

void app_wait_entry(App *app, const char *text)
{
    wait_for_focus(app, has_entry_with, text);
}

static gboolean has_focus_off(const Tree *tree, const Node *left)
{
    const Node *focus = tree_find_focus(tree);

    return focus != NULL && (left == NULL || focus->accessible != left->accessible);
}

Tree *app_read_focus(App *app, const Node *left)
{
    const Deadline deadline = deadline_new();
    Tree *tree = tree_read_one(events_get_focus(app->events));

    while (!has_focus_off(tree, left)) {
        g_ptr_array_unref(tree);
        keep_waiting(app, &deadline, "the focus to move");
        tree = tree_read_one(events_get_focus(app->events));
    }
    return tree;
}

static gboolean has_active_window(const App *app, const char *part)
{
    const Window window = screen_active_window();
    g_autofree char *title = screen_window_title(window);

    return screen_window_owner(window) == app->pid && strstr(title, part) != NULL;
}

void app_wait_window(App *app, const char *part)
{
    for (Deadline deadline = deadline_new(); !has_active_window(app, part);) {
        keep_waiting(app, &deadline, part);
    }
}

void app_wait_said(App *app, const char *part)
{
    for (Deadline deadline = deadline_new(); !events_take_announcement(app->events, part);) {
        keep_waiting(app, &deadline, part);
    }
}

const char *app_get_said(const App *app)
{
    return events_get_announcements(app->events);
}

void app_assert_never_said(const App *app, const char *part)
{
    if (strstr(events_get_announcements(app->events), part) != NULL) {
        g_error("\"%s\" was announced:\n%s", part, events_get_announcements(app->events));
    }
}

void app_wait_exit(App *app)
{
    g_autoptr(GError) error = NULL;

    for (Deadline deadline = deadline_new(); is_running(app);) {
        if (!deadline_wait(&deadline)) {
            fail(app, "the program's end");
        }
    }
    g_subprocess_wait_check(app->process, NULL, &error);
    g_assert_no_error(error);
}
