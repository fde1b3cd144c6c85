/* Properties that only hold a value, declared in a line each. g_object_set() notifies of one only
 * when it changes, so a template that is bound to it does no needless work. */
#pragma once

#include <glib-object.h>

typedef struct {
    const char *name;
    GType type; /* a string, a boolean, a guint, a pointer, or an object that is then held */
} NbProperty;

/* In class_init, for a class with no other properties of its own. Each begins as 0 or NULL. */
void nb_properties_install(gpointer klass, const NbProperty *properties, gsize count);

#define NB_INSTALL_PROPERTIES(klass, ...)                                                          \
    nb_properties_install(klass, (const NbProperty[]){__VA_ARGS__},                                \
                          G_N_ELEMENTS(((const NbProperty[]){__VA_ARGS__})))

/* The text and the object stay the property's. */
const char *nb_property_get_text(gconstpointer object, const char *name);
gpointer nb_property_get_pointer(gconstpointer object, const char *name); /* also an object */
guint nb_property_get_number(gconstpointer object, const char *name);
gboolean nb_property_get_flag(gconstpointer object, const char *name);

void nb_property_take_text(gpointer object, const char *name, char *text);
