#include "core/nb-result.h"

#include <glib/gi18n.h>

gboolean nb_result_equal(NbResult a, NbResult b)
{
    return a.strikes == b.strikes && a.balls == b.balls;
}

gboolean nb_result_is_win(NbResult result, guint length)
{
    return result.strikes == length;
}

gboolean nb_result_is_nothing(NbResult result)
{
    return result.strikes == 0 && result.balls == 0;
}

guint nb_result_count_outs(NbResult result, guint length)
{
    return length - result.strikes - result.balls;
}

static char *describe_hits(guint balls, guint strikes)
{
    GString *words = g_string_new(NULL);

    if (balls > 0) {
        g_string_append_printf(words, ngettext("%u Ball", "%u Balls", balls), balls);
        g_string_append_c(words, ' ');
    }
    if (strikes > 0) {
        g_string_append_printf(words, ngettext("%u Strike", "%u Strikes", strikes), strikes);
    }
    return g_strchomp(g_string_free(words, FALSE));
}

char *nb_result_describe(NbResult result)
{
    if (nb_result_is_nothing(result)) {
        return g_strdup(_("Nothing"));
    }
    return describe_hits(result.balls, result.strikes);
}

char *nb_result_describe_outs(NbResult result, guint length)
{
    const guint outs = nb_result_count_outs(result, length);

    if (outs == 0 || outs == length) {
        return NULL;
    }
    return g_strdup_printf(ngettext("%u Out", "%u Outs", outs), outs);
}
