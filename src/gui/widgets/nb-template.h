/* What every widget built from a .ui file needs. */
#pragma once

#include "core/nb-properties.h"

#include <adwaita.h>

#define NB_RESOURCE_PATH "/org/numberbaseball/NumberBaseball"

/* The template ui/STEM.ui. */
#define NB_TEMPLATE(stem) NB_RESOURCE_PATH "/" stem ".ui"

/* G_DEFINE_FINAL_TYPE(), for a widget whose instances need nothing but their template. */
#define NB_DEFINE_WIDGET(Type, name, PARENT)                                                       \
    G_DEFINE_FINAL_TYPE(Type, name, PARENT)                                                        \
    static void name##_init(struct _##Type *self)                                                  \
    {                                                                                              \
        gtk_widget_init_template(GTK_WIDGET(self));                                                \
    }

/* In class_init. After @stem come those of our types that the template names.
 *
 * Put no <binding> on the template's own object, only on its children: GTK 4.8 may warn as it goes.
 * Every template may use the closure nb_has_text, the handlers nb_report_checked_cb and
 * nb_menu_name_items, and these handlers of "notify::PROPERTY":
 * - nb_hide_if_empty_cb shows the emitter only while the property has text;
 * - nb_name_cb makes the text the accessible name of the signal's object, by default the template;
 * - nb_style_cb gives that object the style class PROPERTY while it is true, or has text. */
#define NB_LOAD_TEMPLATE(klass, stem, ...)                                                         \
    nb_template_load(klass, NB_TEMPLATE(stem), ##__VA_ARGS__, G_TYPE_INVALID)

/* After that: up to nine fields of @Type, named as their objects are; and any functions. */
#define NB_BIND_CHILDREN(klass, Type, ...)                                                         \
    nb_template_bind_children(klass, #__VA_ARGS__,                                                 \
                              NB_OFFSETS(Type, __VA_ARGS__, NB_NO_FIELD, NB_NO_FIELD, NB_NO_FIELD, \
                                         NB_NO_FIELD, NB_NO_FIELD, NB_NO_FIELD, NB_NO_FIELD,       \
                                         NB_NO_FIELD))
#define NB_BIND_CALLBACKS(klass, ...)                                                              \
    nb_template_bind_callbacks(klass, #__VA_ARGS__, (const gpointer[]){__VA_ARGS__})

#define NB_NO_FIELD parent_instance
#define NB_OFFSETS(T, a, b, c, d, e, f, g, h, i, ...)                                              \
    ((const gsize[]){offsetof(T, a), offsetof(T, b), offsetof(T, c), offsetof(T, d),               \
                     offsetof(T, e), offsetof(T, f), offsetof(T, g), offsetof(T, h),               \
                     offsetof(T, i)})

void nb_template_load(gpointer klass, const char *path, ...);
void nb_template_bind_children(gpointer klass, const char *names, const gsize *offsets);
void nb_template_bind_callbacks(gpointer klass, const char *names, const gpointer *functions);

/* @activate takes the widget; with a parameter @type, also the action's name and the GVariant. */
void nb_template_add_action(gpointer klass, const char *name, const char *type, GCallback activate);

/* In init. Calls @callback (@self) on @signal of the object that its @property holds, and whenever
 * that becomes another object, or NULL. */
void nb_follow(gpointer self, const char *property, const char *signal, GCallback callback);

/* A new string: those of the texts that are neither NULL nor empty. */
#define NB_JOIN(separator, ...)                                                                    \
    nb_join(separator, (const char *[]){__VA_ARGS__}, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))
char *nb_join(const char *separator, const char *const *texts, gsize count);

void nb_widget_set_css_class(GtkWidget *widget, const char *css_class, gboolean wanted);

/* Each shows @text, or hides the widget when there is none. */
void nb_label_show_text(GtkLabel *label, const char *text);
void nb_button_show_label(GtkButton *button, const char *text);

/* Focuses the first control or text in @widget, also before it is laid out. Overriding grab_focus
 * to the same end would trap Shift+Tab, which calls it on the way out. */
gboolean nb_widget_focus_first(GtkWidget *widget);

/* How many times larger than usual the text is, by the zoom or the desktop; at least 1. */
double nb_widget_get_text_scale(GtkWidget *widget);

/* With the target first, or GTK 4.8 warns that the action lacks one. NULL is no action. */
void nb_button_set_detailed_action(gpointer button, const char *detailed_action);
