/* Looking through a tree of widgets. Only what is visible counts. */
#pragma once

#include <gtk/gtk.h>

/* In tree order, @root included. The array does not own them. */
GPtrArray *list_widgets(GtkWidget *root, GType type);

/* The first, or NULL. */
GtkWidget *find_widget(GtkWidget *root, GType type);
GtkWidget *find_button(GtkWidget *root, const char *label_or_name);

/* How many widgets have this style class. */
guint count_styled(GtkWidget *root, const char *css_class);

/* Within its window. */
graphene_rect_t find_bounds(GtkWidget *widget);

/* The text of every label, a line each. */
char *read_labels(GtkWidget *root);
gboolean shows(GtkWidget *root, const char *part);

/* Empty when it is not set. */
char *read_accessible(GtkWidget *widget, GtkAccessibleProperty property);
char *read_name(GtkWidget *widget);
