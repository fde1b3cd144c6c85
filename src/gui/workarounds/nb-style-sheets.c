#include "gui/workarounds/nb-style-sheets.h"

#include "gui/widgets/nb-template.h"

/* A variant is named after the property of the style manager that calls for it. */
static void load_if_wanted(GtkCssProvider *sheet, const char *property)
{
    g_autofree char *path = g_strdup_printf(NB_RESOURCE_PATH "/%s.css", property);
    gboolean is_wanted = FALSE;

    g_object_get(adw_style_manager_get_default(), property, &is_wanted, NULL);
    if (is_wanted) {
        gtk_css_provider_load_from_resource(sheet, path);
    } else {
        gtk_css_provider_load_from_data(sheet, "", -1);
    }
}

static void style_changed_cb(GtkCssProvider *sheet, const GParamSpec *property)
{
    load_if_wanted(sheet, property->name);
}

static void remove_sheet(GtkStyleProvider *sheet)
{
    gtk_style_context_remove_provider_for_display(gdk_display_get_default(), sheet);
    g_object_unref(sheet);
}

static GtkCssProvider *add_sheet(AdwApplication *application, const char *key, guint priority)
{
    GtkCssProvider *sheet = gtk_css_provider_new();

    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(sheet),
                                               priority);
    g_object_set_data_full(G_OBJECT(application), key, sheet, (GDestroyNotify)remove_sheet);
    return sheet;
}

static void add_variant(AdwApplication *application, const char *property)
{
    g_autofree char *signal = g_strconcat("notify::", property, NULL);
    GtkCssProvider *sheet =
        add_sheet(application, signal, GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);

    load_if_wanted(sheet, property);
    g_signal_connect_object(adw_style_manager_get_default(), signal, G_CALLBACK(style_changed_cb),
                            sheet, G_CONNECT_SWAPPED);
}

void nb_style_sheets_install(AdwApplication *application)
{
    gtk_css_provider_load_from_resource(
        add_sheet(application, "main-sheet", GTK_STYLE_PROVIDER_PRIORITY_APPLICATION),
        NB_RESOURCE_PATH "/main.css");
    add_variant(application, "dark");
    add_variant(application, "high-contrast");
}
