#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(nb_clue_error_quark, nb_clue_error)

gboolean nb_clue_refuse(GError **error, NbClueError code, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(NB_CLUE_ERROR, (int)code, format, values));
    va_end(values);
    return FALSE;
}

gboolean nb_clue_refuse_unclear_guess(GError **error)
{
    return nb_clue_refuse(error, NB_CLUE_ERROR_AMBIGUOUS,
                          _("Cannot tell which digits are the guess. Write the guess alone, then "
                            "“=”, then the answer."));
}

gboolean nb_clue_refuse_missing_answer(GError **error)
{
    return nb_clue_refuse(error, NB_CLUE_ERROR_NO_ANSWER,
                          _("The guess has no answer. A clue looks like 123=1S1B."));
}
