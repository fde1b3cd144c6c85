#include "terminal/nb-command.h"

#include "nb-config.h"

gboolean nb_command_begin(char ***argv, NbUsage usage, NbOptions *options, int *status)
{
    g_autoptr(GOptionContext) context = g_option_context_new(usage.arguments);
    g_autoptr(GError) error = NULL;

    g_option_context_set_summary(context, usage.summary);
    if (usage.entries != NULL) {
        g_option_context_add_main_entries(context, usage.entries, NB_GETTEXT_DOMAIN);
    }
    if (!nb_options_parse(options, context, argv, &error) ||
        (!usage.takes_arguments && !nb_options_refuse_arguments(*argv, &error))) {
        *status = nb_options_report(error);
        return FALSE;
    }
    if (options->version) {
        nb_options_print_version("number-baseball-cli");
    }
    *status = EXIT_SUCCESS;
    return !options->version;
}
