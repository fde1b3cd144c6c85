#include "gui/widgets.h"

static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (!gtk_widget_should_layout(widget) && !GTK_IS_ROOT(widget)) {
        return;
    }
    if (!gtk_widget_get_child_visible(widget)) {
        return;
    }
    if (g_type_is_a(G_OBJECT_TYPE(widget), type)) {
        g_ptr_array_add(found, widget);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        collect(child, type, found);
    }
}

GPtrArray *list_widgets(GtkWidget *root, GType type)
{
    GPtrArray *found = g_ptr_array_new();

    collect(root, type, found);
    return found;
}

GtkWidget *find_widget(GtkWidget *root, GType type)
{
    g_autoptr(GPtrArray) found = list_widgets(root, type);

    if (found->len == 0) {
        return NULL;
    }
    return g_ptr_array_index(found, 0);
}

static gboolean is_called(GtkWidget *button, const char *text)
{
    g_autofree char *name = read_name(button);

    return g_strcmp0(gtk_button_get_label(GTK_BUTTON(button)), text) == 0 ||
           g_str_equal(name, text);
}

/* Not for a digit, which many a cell shows. */
static gboolean has_line(GtkWidget *button, const char *text)
{
    g_autofree char *labels = read_labels(button);
    g_auto(GStrv) lines = g_strsplit(labels, "\n", -1);

    return !g_ascii_isdigit(text[0]) && g_strv_contains((const char *const *)lines, text);
}

GtkWidget *find_button(GtkWidget *root, const char *label_or_name)
{
    g_autoptr(GPtrArray) buttons = list_widgets(root, GTK_TYPE_BUTTON);
    guint index = 0;

    if (g_ptr_array_find_with_equal_func(buttons, label_or_name, (GEqualFunc)is_called, &index) ||
        g_ptr_array_find_with_equal_func(buttons, label_or_name, (GEqualFunc)has_line, &index)) {
        return g_ptr_array_index(buttons, index);
    }
    return NULL;
}

guint count_styled(GtkWidget *root, const char *css_class)
{
    g_autoptr(GPtrArray) widgets = list_widgets(root, GTK_TYPE_WIDGET);
    guint count = 0;

    for (guint i = 0; i < widgets->len; i++) {
        count += gtk_widget_has_css_class(widgets->pdata[i], css_class);
    }
    return count;
}

graphene_rect_t find_bounds(GtkWidget *widget)
{
    graphene_rect_t bounds;

    g_assert_true(
        gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_root(widget)), &bounds));
    return bounds;
}

char *read_labels(GtkWidget *root)
{
    g_autoptr(GPtrArray) labels = list_widgets(root, GTK_TYPE_LABEL);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < labels->len; i++) {
        g_string_append_printf(text, "%s\n", gtk_label_get_text(g_ptr_array_index(labels, i)));
    }
    return g_string_free(text, FALSE);
}

gboolean shows(GtkWidget *root, const char *part)
{
    g_autofree char *text = read_labels(root);

    return strstr(text, part) != NULL;
}

/* GTK has no getter, but its check returns the real value when that is not the one expected. */
char *read_accessible(GtkWidget *widget, GtkAccessibleProperty property)
{
    if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), property)) {
        return g_strdup("");
    }
    return gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), property, "\1");
}

char *read_name(GtkWidget *widget)
{
    return read_accessible(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
}
