#include "gui/nb-mode-option.h"

#include "nb-config.h"

#include <glib/gi18n.h>

static char *dup_names(void)
{
    GString *names = g_string_new(nb_mode_at(0)->name);

    for (guint i = 1; nb_mode_at(i) != NULL; i++) {
        g_string_append_printf(names, ", %s", nb_mode_at(i)->name);
    }
    return g_string_free(names, FALSE);
}

char *nb_mode_option_add(GOptionContext *context, NbOptions *options)
{
    g_autofree char *names = dup_names();
    char *help = g_strdup_printf(_("Start in this mode: %s"), names);
    const GOptionEntry entries[] = {
        {"mode", 0, 0, G_OPTION_ARG_FILENAME, &options->mode, help, N_("MODE")},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(context, entries, NB_GETTEXT_DOMAIN);
    return help;
}

static void refuse(const char *value, GError **error)
{
    g_autofree char *shown = g_utf8_make_valid(value, -1);
    g_autofree char *names = dup_names();
    g_autofree char *reason = g_strdup_printf(_("The mode must be one of these: %s."), names);

    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--mode '%s': %s", shown, reason);
}

gboolean nb_mode_option_check(const NbOptions *options, GError **error)
{
    if (nb_mode_option_get(options) == NULL) {
        refuse(options->mode, error);
        return FALSE;
    }
    return TRUE;
}

const NbMode *nb_mode_option_get(const NbOptions *options)
{
    if (options->mode == NULL) {
        return nb_mode_default();
    }
    return nb_mode_find(options->mode);
}
