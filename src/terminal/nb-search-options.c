#include "terminal/nb-search-options.h"

#include <glib/gi18n.h>
#include <math.h>

enum { DEFAULT_SECONDS = 2 };

/* Longer than any search, and short enough to add to a clock. */
static const double longest_seconds = 1e9;

static gboolean read_time_limit(const char *text, NbLimits *limits, GError **error)
{
    char *end = NULL;
    double seconds = 0;

    if (text == NULL) {
        return TRUE;
    }
    seconds = g_ascii_strtod(text, &end);
    if (end == text || *end != '\0' || !isfinite(seconds) || seconds < 0) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--time-limit '%s': %s", text,
                    _("The limit must be a number of seconds, such as 2 or 0.5, or 0 for none."));
        return FALSE;
    }
    limits->time_limit = (GTimeSpan)ceil(MIN(seconds, longest_seconds) * G_TIME_SPAN_SECOND);
    return TRUE;
}

static int check_and_run(NbSearchOptions options, const NbOptions *common, const char *seconds,
                         char **argv, NbSearchFunc run)
{
    g_autoptr(GError) error = NULL;

    if (!read_time_limit(seconds, &options.limits, &error)) {
        return nb_options_report(error);
    }
    options.has_extra_time = options.limits.time_limit == 0 ||
                             options.limits.time_limit > DEFAULT_SECONDS * G_TIME_SPAN_SECOND;
    options.rules = nb_options_apply(common, (NbRules){0});
    return run(&options, nb_command_find_arguments(argv));
}

int nb_search_options_run(char **argv, NbUsage usage, NbSearchFunc run)
{
    NbSearchOptions options = {.limits.time_limit = DEFAULT_SECONDS * G_TIME_SPAN_SECOND};
    g_autofree char *seconds = NULL;
    const GOptionEntry entries[] = {
        nb_porcelain_entry(&options.porcelain),
        {"time-limit", 0, 0, G_OPTION_ARG_FILENAME, &seconds,
         N_("Search each position this long at most (default 2; 0 for no limit)"), N_("SECONDS")},
        {"no-book", 0, 0, G_OPTION_ARG_NONE, &options.limits.no_book,
         N_("Search afresh, without the opening book"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(NbOptions) common = {0};
    int status = EXIT_SUCCESS;

    usage.entries = entries;
    usage.takes_arguments = TRUE;
    usage.scope = NB_OPTIONS_NO_SECRET;
    if (!nb_command_begin(&argv, usage, &common, &status)) {
        return status;
    }
    return check_and_run(options, &common, seconds, argv, run);
}

const char *nb_porcelain_flag(gboolean flag)
{
    if (flag) {
        return "yes";
    }
    return "no";
}
