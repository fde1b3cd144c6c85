#include "platform/nb-settings.h"

#include "nb-config.h"
#include "platform/nb-own-files.h"

#include <glib/gi18n.h>

static GSettingsSchema *find_own_schema(void)
{
    g_autofree char *folder = nb_own_files_find(NB_OWN_SCHEMAS);
    g_autoptr(GSettingsSchemaSource) source = NULL;

    if (folder == NULL) {
        return NULL;
    }
    source = g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
    if (source == NULL) {
        return NULL;
    }
    return g_settings_schema_source_lookup(source, NB_APP_ID, FALSE);
}

static GSettingsSchema *find_schema(void)
{
    GSettingsSchema *own = find_own_schema();

    if (own != NULL || g_settings_schema_source_get_default() == NULL) {
        return own;
    }
    return g_settings_schema_source_lookup(g_settings_schema_source_get_default(), NB_APP_ID, TRUE);
}

GSettings *nb_settings_open(GError **error)
{
    g_autoptr(GSettingsSchema) schema = find_schema();

    if (schema == NULL) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("The settings schema %s is missing. Please install the game again."),
                    NB_APP_ID);
        return NULL;
    }
    return g_settings_new_full(schema, NULL, NULL);
}
