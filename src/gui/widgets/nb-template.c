#include "gui/widgets/nb-template.h"

void nb_widget_set_css_class(GtkWidget *widget, const char *css_class, gboolean wanted)
{
    if (wanted) {
        gtk_widget_add_css_class(widget, css_class);
    } else {
        gtk_widget_remove_css_class(widget, css_class);
    }
}

void nb_label_show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL && text[0] != '\0');
}

void nb_label_append_to_name(GtkLabel *label, GString *name)
{
    if (gtk_widget_get_visible(GTK_WIDGET(label))) {
        g_string_append_printf(name, ", %s", gtk_label_get_text(label));
    }
}

gboolean nb_widget_focus_first(GtkWidget *widget)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);

    if (!gtk_widget_get_visible(widget)) {
        return FALSE;
    }
    if (gtk_widget_get_focusable(widget) && !GTK_IS_SCROLLED_WINDOW(widget) &&
        !GTK_IS_LIST_BOX(widget)) {
        return gtk_widget_grab_focus(widget);
    }
    while (child != NULL && !nb_widget_focus_first(child)) {
        child = gtk_widget_get_next_sibling(child);
    }
    return child != NULL;
}

double nb_widget_get_text_scale(GtkWidget *widget)
{
    const double usual_pixels = 15; /* just above 11 points at 96 dots per inch */
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));

    return MAX(1, pango_units_to_double(pango_font_description_get_size(font)) / usual_pixels);
}

static gboolean to_presence(G_GNUC_UNUSED GBinding *binding, const GValue *text, GValue *flag,
                            G_GNUC_UNUSED gpointer data)
{
    g_value_set_boolean(flag, g_value_get_string(text) != NULL);
    return TRUE;
}

void nb_bind_presence(gpointer source, const char *text, gpointer target, const char *flag)
{
    g_object_bind_property_full(source, text, target, flag, G_BINDING_SYNC_CREATE, to_presence,
                                NULL, NULL, NULL);
}

void nb_label_bind_text(GtkLabel *label, gpointer source, const char *text)
{
    g_object_bind_property(source, text, label, "label", G_BINDING_SYNC_CREATE);
    nb_bind_presence(source, text, label, "visible");
}

gboolean nb_has_text(G_GNUC_UNUSED GObject *owner, const char *text)
{
    return text != NULL && text[0] != '\0';
}
