/* What every widget built from a .ui file needs. */
#pragma once

#include <adwaita.h>

#define NB_RESOURCE_PATH "/org/numberbaseball/NumberBaseball"

/* The template ui/STEM.ui. */
#define NB_TEMPLATE(stem) NB_RESOURCE_PATH "/" stem ".ui"

void nb_widget_set_css_class(GtkWidget *widget, const char *css_class, gboolean wanted);

/* Shows @text, or hides the label when there is none. */
void nb_label_show_text(GtkLabel *label, const char *text);

/* Adds a comma and the text of @label to an accessible @name, unless the label is hidden. */
void nb_label_append_to_name(GtkLabel *label, GString *name);

/* Focuses the first control or text in @widget, also before it is laid out. Overriding grab_focus
 * to the same end would trap Shift+Tab, which calls it on the way out. */
gboolean nb_widget_focus_first(GtkWidget *widget);
