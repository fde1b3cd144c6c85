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

/* How many times larger than usual the text is, by the zoom or the desktop; at least 1. */
double nb_widget_get_text_scale(GtkWidget *widget);

/* Keeps the boolean @flag of @target on while the string property @text of @source is not NULL. */
void nb_bind_presence(gpointer source, const char *text, gpointer target, const char *flag);

/* Shows the string property @text of @source in @label, which is hidden while that is NULL. */
void nb_label_bind_text(GtkLabel *label, gpointer source, const char *text);

/* For a closure in a template. */
gboolean nb_has_text(GObject *owner, const char *text);
