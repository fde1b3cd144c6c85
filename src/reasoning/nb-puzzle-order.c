#include "reasoning/nb-puzzle-order.h"

#include <glib/gi18n.h>

typedef struct {
    const char *option;
    guint least;
    guint most;
} Range;

void nb_puzzle_options_clear(NbPuzzleOptions *options)
{
    g_free(options->level);
    g_free(options->count);
    g_free(options->seed);
}

static gboolean read_number(const char *text, Range range, guint *number, GError **error)
{
    guint64 value = *number;
    g_autofree char *shown = NULL;
    g_autofree char *reason = NULL;

    if (text == NULL ||
        g_ascii_string_to_unsigned(text, 10, range.least, range.most, &value, NULL)) {
        *number = (guint)value;
        return TRUE;
    }
    shown = g_utf8_make_valid(text, -1);
    reason = g_strdup_printf(_("The value must be a whole number from %u to %u."), range.least,
                             range.most);
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s '%s': %s", range.option, shown,
                reason);
    return FALSE;
}

gboolean nb_puzzle_options_read(const NbPuzzleOptions *options, guint most_puzzles,
                                NbPuzzleOrder *order, GError **error)
{
    return (options->level == NULL ||
            nb_puzzle_level_parse(options->level, &order->level, error)) &&
           read_number(options->count, (Range){"--count", 1, most_puzzles}, &order->count, error) &&
           read_number(options->seed, (Range){"--seed", 0, G_MAXUINT32}, &order->seed, error);
}
