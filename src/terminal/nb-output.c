#include "terminal/nb-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* The errno of the first write that failed. */
static int cause;

static void note_cause(void)
{
    if (cause == 0 && nb_output_has_failed()) {
        cause = errno;
    }
}

/* GLib's own printing knows the console's encoding, but tells of no failure. */
static void print_cb(const char *text)
{
    g_set_print_handler(NULL);
    g_print("%s", text);
    note_cause();
    g_set_print_handler(print_cb);
}

void nb_output_watch(void)
{
    g_set_print_handler(print_cb);
}

void nb_output_put_bytes(const char *text)
{
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF) {
        note_cause();
    }
}

gboolean nb_output_has_failed(void)
{
    return ferror(stdout) != 0;
}

int nb_output_finish(int status)
{
    nb_output_put_bytes("");
    if (!nb_output_has_failed()) {
        return status;
    }
    g_printerr(_("Cannot write the output: %s"), g_strerror(cause));
    g_printerr("\n");
    return EXIT_FAILURE;
}
