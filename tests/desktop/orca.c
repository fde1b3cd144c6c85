#include "desktop/orca.h"

#include "desktop/deadline.h"
#include "desktop/desktop.h"
#include "desktop/keys.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <pty.h>
#include <sys/file.h>
#include <unistd.h>

struct Orca {
    int turn;
    int terminal;
    GSubprocess *process;
    GSubprocess *scribe;
    FILE *log;
    GString *unread;
    GString *speech;
    gsize heard;
};

/* The lock is on a file that is there already, so that none is left behind. */
static int await_turn(void)
{
    g_autofree char *program = g_find_program_in_path("orca");
    g_autofree char *user = g_strdup_printf("%u", getuid());
    int lock = -1;

    g_assert_nonnull(program);
    lock = g_open(program, O_RDONLY | O_CLOEXEC, 0);
    g_assert_no_errno(flock(lock, LOCK_EX));
    for (Deadline deadline = deadline_new();
         desktop_call(WORDS("pgrep", "-u", user, "-x", "orca"));) {
        if (!deadline_wait(&deadline)) {
            g_error("Your own Orca is running, and a user can have only one. Run this test as "
                    "another user, or leave it out: meson test --no-suite orca");
        }
    }
    return lock;
}

/* Orca writes its log line by line only to a terminal. cat copies that to a file. */
static void open_log(Orca *self)
{
    g_autoptr(GSubprocessLauncher) launcher = desktop_new_launcher(NULL);
    g_autofree char *path = desktop_path("orca.log");
    int master = -1;

    g_assert_no_errno(openpty(&master, &self->terminal, NULL, NULL, NULL));
    g_subprocess_launcher_take_stdin_fd(launcher, master);
    g_subprocess_launcher_set_stdout_file_path(launcher, path);
    self->scribe = g_subprocess_launcher_spawnv(launcher, WORDS("cat"), NULL);
    self->log = g_fopen(path, "re");
    g_assert_nonnull(self->log);
}

Orca *orca_start(void)
{
    Orca *self = g_new0(Orca, 1);

    self->unread = g_string_new(NULL);
    self->speech = g_string_new(NULL);
    self->turn = await_turn();
    open_log(self);
    self->process = desktop_start(
        WORDS("orca", "--disable", "braille", "--debug-file", ttyname(self->terminal)),
        WORDS("SPEECHD_CMD=/bin/false"));
    orca_wait(self, "Screen reader on");
    return self;
}

/* Killed, because it handles a polite signal only at its next event. */
void orca_stop(Orca *self)
{
    g_subprocess_force_exit(self->process);
    g_assert_true(g_subprocess_wait(self->process, NULL, NULL));
    desktop_stop(self->scribe);
    g_object_unref(self->process);
    g_object_unref(self->scribe);
    g_assert_no_errno(fclose(self->log));
    close(self->terminal);
    close(self->turn);
    g_string_free(self->unread, TRUE);
    g_string_free(self->speech, TRUE);
    g_free(self);
}

/* An utterance may span lines, and is followed by its voice. */
static void collect_speech(Orca *self)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("SPEECH OUTPUT: '(.*?)' ?(voice=\\w+)? ?({|\\[|None|\r\n\\d\\d:)",
                    G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;

    g_regex_match(pattern, self->unread->str, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *utterance = g_match_info_fetch(match, 1);

        g_string_append_printf(self->speech, "%s\n", utterance);
        g_match_info_fetch_pos(match, 1, NULL, &end);
    }
    /* Where Orca 43 words things otherwise than Orca 48. */
    g_string_replace(self->speech, ".\nselected", " selected", 0);
    g_string_replace(self->speech, "push button", "button", 0);
    g_string_erase(self->unread, 0, end);
}

const char *orca_get_speech(Orca *self)
{
    char buffer[BUFSIZ];
    gsize size = 0;

    do {
        clearerr(self->log);
        size = fread(buffer, 1, sizeof buffer, self->log);
        g_string_append_len(self->unread, buffer, (gssize)size);
    } while (size == sizeof buffer);
    collect_speech(self);
    return self->speech->str;
}

static gboolean take(Orca *self, const char *part)
{
    const char *speech = orca_get_speech(self);
    const char *found = strstr(speech + self->heard, part);

    if (found != NULL) {
        self->heard = (gsize)(found - speech) + strlen(part);
    }
    return found != NULL;
}

static gboolean ends_with_a_dialogs_key(Orca *self)
{
    return g_regex_match_simple("\n(F1|[ger])\n$", orca_get_speech(self), 0, 0);
}

/* Orca 48 may get to a key only after the dialog that it opened is up. It then says the dialog's
 * title, echoes the key, and leaves the focus unspoken, so a player steps off it and back. On a
 * busy machine that echo can come at any time. */
static void make_up_for_a_late_key(Orca *self)
{
    if (!ends_with_a_dialogs_key(self)) {
        return;
    }
    orca_wait_until_idle(self);
    if (ends_with_a_dialogs_key(self)) {
        keys_press("Tab");
        orca_wait_until_idle(self);
        keys_press("shift+Tab");
    }
}

void orca_wait(Orca *self, const char *part)
{
    for (Deadline deadline = deadline_new(); !take(self, part);) {
        if (desktop_pid_of(self->process) == 0 || !deadline_wait(&deadline)) {
            g_error("Orca did not say \"%s\". It said:\n%s", part, self->speech->str);
        }
        make_up_for_a_late_key(self);
    }
}

void orca_wait_until_idle(Orca *self)
{
    long logged = -1;

    for (Deadline deadline = deadline_new(); logged != ftell(self->log);) {
        g_assert_true(deadline_wait(&deadline));
        logged = ftell(self->log);
        g_usleep(600 * G_TIME_SPAN_MILLISECOND);
        orca_get_speech(self);
    }
}

App *orca_spawn_game(const char *options)
{
    desktop_write_settings("[org/numberbaseball/NumberBaseball]\nshow-clock=false\n");
    return app_spawn(options, WORDS("G_DEBUG=fatal-criticals"));
}
