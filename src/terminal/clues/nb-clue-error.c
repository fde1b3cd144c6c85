#include "terminal/clues/nb-clue-error.h"

G_DEFINE_QUARK(nb_clue_error_quark, nb_clue_error)

gboolean nb_clue_refuse(GError **error, NbClueError code, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(NB_CLUE_ERROR, (int)code, format, values));
    va_end(values);
    return FALSE;
}
