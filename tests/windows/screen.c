/* The twin of terminal/screen.c, with redirected input and output: nothing typed is echoed. */
#include "terminal/screen.h"

#include "support/programs.h"

void assert_dialogue(const char *arguments, const char *script)
{
    g_auto(GStrv) parts = g_regex_split_simple(OPEN "(?|()" CLOSE "|(.+?)" CLOSE "\n)", script,
                                               G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
    g_autoptr(GString) shown = g_string_new(NULL);
    g_autoptr(GString) typed = g_string_new(NULL);
    g_auto(Run) run = {0};

    for (guint i = 0; parts[i] != NULL; i++) {
        if (i % 2 == 0) {
            g_string_append(shown, parts[i]);
        } else if (parts[i][0] != '\0') {
            g_string_append_printf(typed, "%s\r\n", parts[i]);
        }
    }
    run = run_cli(arguments, typed->str);
    g_assert_cmpstr(run.out, ==, shown->str);
    g_assert_cmpint(run.status, ==, 0);
}
