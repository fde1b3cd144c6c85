#include "gui/widgets/nb-template.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/workarounds/nb-menu-names.h"

enum { MOST_CHILDREN = 9 };

static gboolean nb_has_text(G_GNUC_UNUSED gconstpointer owner, const char *text)
{
    return text != NULL && text[0] != '\0';
}

static gboolean is_set(GObject *object, const GParamSpec *property)
{
    g_auto(GValue) value = G_VALUE_INIT;

    g_object_get_property(object, property->name, &value);
    if (G_VALUE_HOLDS_STRING(&value)) {
        return nb_has_text(object, g_value_get_string(&value));
    }
    return g_value_get_boolean(&value);
}

static void nb_hide_if_empty_cb(GObject *emitter, const GParamSpec *property)
{
    gtk_widget_set_visible(GTK_WIDGET(emitter), is_set(emitter, property));
}

static void nb_name_cb(GObject *emitter, const GParamSpec *property, GtkWidget *widget)
{
    g_autofree char *name = NULL;

    g_object_get(emitter, property->name, &name, NULL);
    if (name != NULL) {
        nb_set_accessible_name(widget, name);
    }
}

static void nb_style_cb(GObject *emitter, const GParamSpec *property, GtkWidget *widget)
{
    nb_widget_set_css_class(widget, property->name, is_set(emitter, property));
}

void nb_template_load(gpointer klass, const char *path, ...)
{
    va_list types;

    va_start(types, path);
    for (GType type = va_arg(types, GType); type != G_TYPE_INVALID; type = va_arg(types, GType)) {
        g_type_ensure(type);
    }
    va_end(types);
    gtk_widget_class_set_template_from_resource(klass, path);
    NB_BIND_CALLBACKS(klass, nb_has_text, nb_hide_if_empty_cb, nb_name_cb, nb_style_cb,
                      nb_report_checked_cb, nb_menu_name_items);
}

void nb_template_bind_children(gpointer klass, const char *names, const gsize *offsets)
{
    g_auto(GStrv) ids = g_strsplit(names, ", ", -1);

    g_return_if_fail(g_strv_length(ids) <= MOST_CHILDREN);
    for (guint i = 0; ids[i] != NULL; i++) {
        gtk_widget_class_bind_template_child_full(klass, ids[i], FALSE, (gssize)offsets[i]);
    }
}

void nb_template_bind_callbacks(gpointer klass, const char *names, const gpointer *functions)
{
    g_auto(GStrv) ids = g_strsplit(names, ", ", -1);

    for (guint i = 0; ids[i] != NULL; i++) {
        gtk_widget_class_bind_template_callback_full(klass, ids[i], G_CALLBACK(functions[i]));
    }
}

void nb_template_add_action(gpointer klass, const char *name, const char *type, GCallback activate)
{
    gtk_widget_class_install_action(klass, name, type, (GtkWidgetActionActivateFunc)activate);
}

/* The group goes as @self is disposed of, so that nothing is called on a widget without children.
 */
void nb_follow(gpointer self, const char *property, const char *signal, GCallback callback)
{
    g_autofree char *replaced = g_strconcat("notify::", property, NULL);
    GSignalGroup *group = g_signal_group_new(
        g_object_class_find_property(G_OBJECT_GET_CLASS(self), property)->value_type);

    g_signal_group_connect_swapped(group, signal, callback, self);
    g_object_bind_property(self, property, group, "target", G_BINDING_DEFAULT);
    g_signal_connect(self, replaced, callback, NULL);
    g_object_weak_ref(self, (GWeakNotify)G_CALLBACK(g_object_unref), group);
}

char *nb_join(const char *separator, const char *const *texts, gsize count)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) parts = NULL;

    for (gsize i = 0; i < count; i++) {
        if (nb_has_text(NULL, texts[i])) {
            g_strv_builder_add(builder, texts[i]);
        }
    }
    parts = g_strv_builder_end(builder);
    return g_strjoinv(separator, parts);
}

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
    gtk_widget_set_visible(GTK_WIDGET(label), nb_has_text(label, text));
}

void nb_button_show_label(GtkButton *button, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(button), text != NULL);
    if (text != NULL) {
        gtk_button_set_label(button, text);
        nb_set_accessible_name(GTK_WIDGET(button), text);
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

void nb_button_set_detailed_action(gpointer button, const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    if (detailed_action != NULL) {
        g_action_parse_detailed_name(detailed_action, &name, &target, NULL);
    }
    gtk_actionable_set_action_name(button, NULL);
    gtk_actionable_set_action_target_value(button, target);
    gtk_actionable_set_action_name(button, name);
}
