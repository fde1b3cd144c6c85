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
