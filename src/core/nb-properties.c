#include "core/nb-properties.h"

static void free_value(GValue *value)
{
    g_value_unset(value);
    g_free(value);
}

static GValue *provide_value(GObject *object, GParamSpec *property)
{
    const GQuark name = g_param_spec_get_name_quark(property);
    GValue *value = g_object_get_qdata(object, name);

    if (value == NULL) {
        value = g_value_init(g_new0(GValue, 1), property->value_type);
        g_object_set_qdata_full(object, name, value, (GDestroyNotify)free_value);
    }
    return value;
}

static void get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                         GParamSpec *property)
{
    g_value_copy(provide_value(object, property), value);
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         GParamSpec *property)
{
    if (g_param_values_cmp(property, value, provide_value(object, property)) != 0) {
        g_value_copy(value, provide_value(object, property));
        g_object_notify_by_pspec(object, property);
    }
}

static GParamSpec *new_spec(NbProperty property)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

    switch (property.type) {
    case G_TYPE_STRING:
        return g_param_spec_string(property.name, NULL, NULL, NULL, flags);
    case G_TYPE_BOOLEAN:
        return g_param_spec_boolean(property.name, NULL, NULL, FALSE, flags);
    case G_TYPE_UINT:
        return g_param_spec_uint(property.name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    case G_TYPE_POINTER:
        return g_param_spec_pointer(property.name, NULL, NULL, flags);
    default:
        return g_param_spec_object(property.name, NULL, NULL, property.type, flags);
    }
}

void nb_properties_install(gpointer klass, const NbProperty *properties, gsize count)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    for (guint i = 0; i < count; i++) {
        g_object_class_install_property(klass, i + 1, new_spec(properties[i]));
    }
}

static const GValue *find_value(gconstpointer object, const char *name)
{
    return provide_value((GObject *)object,
                         g_object_class_find_property(G_OBJECT_GET_CLASS(object), name));
}

const char *nb_property_get_text(gconstpointer object, const char *name)
{
    return g_value_get_string(find_value(object, name));
}

gpointer nb_property_get_pointer(gconstpointer object, const char *name)
{
    return g_value_peek_pointer(find_value(object, name));
}

guint nb_property_get_number(gconstpointer object, const char *name)
{
    return g_value_get_uint(find_value(object, name));
}

gboolean nb_property_get_flag(gconstpointer object, const char *name)
{
    return g_value_get_boolean(find_value(object, name));
}

void nb_property_take_text(gpointer object, const char *name, char *text)
{
    g_object_set(object, name, text, NULL);
    g_free(text);
}
