#include "terminal/screen.h"

#include "support/programs.h"

#include <pty.h>
#include <termios.h>
#include <unistd.h>

#define CTRL_D "\004"

enum { PATIENCE_MS = 60000 };

typedef struct {
    GSubprocess *process;
    int terminal;
} Screen;

static Screen open_screen(const char *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher = new_bare_launcher(NULL);
    g_auto(GStrv) argv = cli_command_line(arguments);
    Screen screen = {0};
    int programs_end = 0;

    g_assert_no_errno(openpty(&screen.terminal, &programs_end, NULL, NULL, NULL));
    g_subprocess_launcher_take_stdin_fd(launcher, dup(programs_end));
    g_subprocess_launcher_take_stdout_fd(launcher, dup(programs_end));
    g_subprocess_launcher_take_stderr_fd(launcher, programs_end);
    screen.process = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
    g_assert_nonnull(screen.process);
    return screen;
}

/* FALSE once the program has ended, or has been silent for too long. */
static gboolean read_byte(Screen screen, GString *shown)
{
    GPollFD wait = {.fd = screen.terminal, .events = G_IO_IN};
    char byte = 0;

    if (g_poll(&wait, 1, PATIENCE_MS) != 1 || read(screen.terminal, &byte, 1) != 1) {
        return FALSE;
    }
    g_string_append_c(shown, byte);
    return TRUE;
}

static void expect(Screen screen, const char *text)
{
    g_autoptr(GString) expected = g_string_new(text);
    g_autoptr(GString) shown = g_string_new(NULL);
    gboolean alive = TRUE;

    g_string_replace(expected, "\n", "\r\n", 0);
    while (alive && shown->len < expected->len) {
        alive = read_byte(screen, shown);
    }
    g_assert_cmpstr(shown->str, ==, expected->str);
}

static void press(Screen screen, const char *keys)
{
    g_assert_cmpint(write(screen.terminal, keys, strlen(keys)), ==, (gssize)strlen(keys));
}

static void enter(Screen screen, const char *text)
{
    if (text[0] == '\0') {
        press(screen, CTRL_D);
        return;
    }
    press(screen, text);
    press(screen, "\r");
    expect(screen, text);
}

static void expect_end(Screen screen)
{
    g_autoptr(GString) rest = g_string_new(NULL);
    gboolean alive = TRUE;

    while (alive) {
        alive = read_byte(screen, rest);
    }
    g_assert_cmpstr(rest->str, ==, "");
    g_assert_true(g_subprocess_wait_check(screen.process, NULL, NULL));
    g_object_unref(screen.process);
    close(screen.terminal);
}

void assert_dialogue(const char *arguments, const char *script)
{
    g_auto(GStrv) parts = g_regex_split_simple(OPEN "(.*?)" CLOSE, script, 0, 0);
    const Screen screen = open_screen(arguments);

    for (guint i = 0; parts[i] != NULL; i++) {
        if (i % 2 == 0) {
            expect(screen, parts[i]);
        } else {
            enter(screen, parts[i]);
        }
    }
    expect_end(screen);
}
