#include "gui/nb-template.h"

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

void nb_widget_focus_first(GtkWidget *widget)
{
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}
