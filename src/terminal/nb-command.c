#include "terminal/nb-command.h"

#include "nb-config.h"

#include <glib/gi18n.h>

static gboolean asks_for_help(char **argv)
{
    static const char *const spellings[] = {"--help", "--help-all", "-h", "-?", NULL};

    for (char **at = argv + 1; *at != NULL && !g_str_equal(*at, "--"); at++) {
        if (g_strv_contains(spellings, *at)) {
            return TRUE;
        }
    }
    return FALSE;
}

/* Left to GOption, the help would end the program with status 0, written or not. */
static GOptionContext *new_context(NbUsage usage)
{
    GOptionContext *context = g_option_context_new(usage.arguments);

    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_summary(context, usage.summary);
    if (usage.entries != NULL) {
        g_option_context_add_main_entries(context, usage.entries, NB_GETTEXT_DOMAIN);
    }
    return context;
}

static void print_help(GOptionContext *context)
{
    g_autofree char *help = NULL;

    g_option_context_set_help_enabled(context, TRUE);
    help = g_option_context_get_help(context, TRUE, NULL);
    g_print("%s", help);
}

static gboolean parse(GOptionContext *context, char ***argv, NbUsage usage, NbOptions *options,
                      GError **error)
{
    options->scope = usage.scope;
    return nb_options_parse(options, context, argv, error) &&
           (usage.takes_arguments || nb_options_refuse_arguments(*argv, error));
}

gboolean nb_command_begin(char ***argv, NbUsage usage, NbOptions *options, int *status)
{
    g_autoptr(GOptionContext) context = new_context(usage);
    g_autoptr(GError) error = NULL;
    const gboolean wants_help = asks_for_help(*argv);
    const gboolean parsed = parse(context, argv, usage, options, &error);

    *status = EXIT_SUCCESS;
    if (wants_help) {
        print_help(context);
    } else if (!parsed) {
        *status = nb_options_report(error);
    } else if (options->version) {
        nb_options_print_version("number-baseball-cli");
    }
    return !wants_help && parsed && !options->version;
}

/* GOption leaves "--" in place when something like an option follows it. */
char **nb_command_find_arguments(char **argv)
{
    return argv + 1 + (g_strcmp0(argv[1], "--") == 0);
}

GOptionEntry nb_porcelain_entry(gboolean *given)
{
    return (GOptionEntry){"porcelain", .arg = G_OPTION_ARG_NONE, .arg_data = given,
                          .description = N_("Print tab-separated values for other programs")};
}
