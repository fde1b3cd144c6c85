#include "platform/nb-process.h"

#include <glib-unix.h>
#include <unistd.h>

/* As the program was given it. GDK has since taken the launch's tokens out, even before main. */
static char **dup_first_environment(void)
{
    g_autoptr(GStrvBuilder) variables = g_strv_builder_new();
    g_autofree char *block = NULL;
    gsize size = 0;

    if (!g_file_get_contents("/proc/self/environ", &block, &size, NULL)) {
        return g_get_environ();
    }
    for (gsize at = 0; at < size; at += strlen(block + at) + 1) {
        g_strv_builder_add(variables, block + at);
    }
    return g_strv_builder_end(variables);
}

/* By its real name, which is then the name of the process too. */
void nb_process_restart_with(char **argv, const char *variable, const char *value)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_auto(GStrv) environment = g_environ_setenv(dup_first_environment(), variable, value, TRUE);

    if (program != NULL) {
        execve(program, argv, environment);
    }
}

/* As under nohup. */
static gboolean is_ignored(int number)
{
    struct sigaction action;

    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void nb_process_watch_quit_requests(GSourceFunc quit, gpointer data)
{
    static const int numbers[] = {SIGTERM, SIGHUP, SIGINT};

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (!is_ignored(numbers[i])) {
            g_unix_signal_add_full(G_PRIORITY_HIGH, numbers[i], quit, data, NULL);
        }
    }
}
