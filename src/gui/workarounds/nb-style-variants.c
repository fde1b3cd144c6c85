#include "gui/workarounds/nb-style-variants.h"

#include "gui/widgets/nb-template.h"

/* Each sheet is named after the property of the style manager that calls for it. */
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

static void add_sheet(AdwApplication *application, const char *property)
{
    g_autofree char *signal = g_strconcat("notify::", property, NULL);
    GtkCssProvider *sheet = gtk_css_provider_new();

    load_if_wanted(sheet, property);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(sheet),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    g_signal_connect_object(adw_style_manager_get_default(), signal, G_CALLBACK(style_changed_cb),
                            sheet, G_CONNECT_SWAPPED);
    g_object_set_data_full(G_OBJECT(application), signal, sheet, (GDestroyNotify)remove_sheet);
}

void nb_style_variants_install(AdwApplication *application)
{
    add_sheet(application, "dark");
    add_sheet(application, "high-contrast");
}
