#include "core/nb-progress.h"

#include "core/nb-signal.h"

struct _NbProgress {
    GObject parent_instance;
    GTree *values;
};

G_DEFINE_FINAL_TYPE(NbProgress, nb_progress, G_TYPE_OBJECT)

static guint changed_signal;
static guint committed_signal;

static int compare_keys(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    return strcmp(a, b);
}

static void finalize(GObject *object)
{
    g_tree_unref(NB_PROGRESS(object)->values);
    G_OBJECT_CLASS(nb_progress_parent_class)->finalize(object);
}

static void nb_progress_class_init(NbProgressClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = nb_signal_new(NB_TYPE_PROGRESS, "changed", G_TYPE_STRING);
    committed_signal = nb_signal_new(NB_TYPE_PROGRESS, "committed", G_TYPE_BOOLEAN);
}

static void nb_progress_init(NbProgress *self)
{
    self->values = g_tree_new_full(compare_keys, NULL, g_free, g_free);
}

NbProgress *nb_progress_new(void)
{
    return g_object_new(NB_TYPE_PROGRESS, NULL);
}

const char *nb_progress_get(const NbProgress *self, const char *prefix, const char *name)
{
    g_autofree char *key = g_strconcat(prefix, name, NULL);

    return g_tree_lookup(self->values, key);
}

void nb_progress_set(NbProgress *self, const char *prefix, const char *name, const char *value)
{
    g_autofree char *key = g_strconcat(prefix, name, NULL);

    if (g_strcmp0(g_tree_lookup(self->values, key), value) == 0) {
        return;
    }
    if (value == NULL) {
        g_tree_remove(self->values, key);
    } else {
        g_tree_insert(self->values, g_strdup(key), g_strdup(value));
    }
    g_signal_emit(self, changed_signal, 0, key);
}

void nb_progress_commit(NbProgress *self)
{
    g_signal_emit(self, committed_signal, 0, FALSE);
}

void nb_progress_shred(NbProgress *self, const char *prefix)
{
    nb_progress_clear(self, prefix);
    g_signal_emit(self, committed_signal, 0, TRUE);
}

guint nb_progress_get_number(const NbProgress *self, const char *prefix, const char *name)
{
    const char *value = nb_progress_get(self, prefix, name);
    guint64 number = 0;

    if (value == NULL || !g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT, &number, NULL)) {
        return 0;
    }
    return (guint)number;
}

void nb_progress_set_number(NbProgress *self, const char *prefix, const char *name, guint number)
{
    g_autofree char *value = g_strdup_printf("%u", number);

    nb_progress_set(self, prefix, name, value);
}

char **nb_progress_list(const NbProgress *self, const char *prefix)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (GTreeNode *node = g_tree_lower_bound(self->values, prefix);
         node != NULL && g_str_has_prefix(g_tree_node_key(node), prefix);
         node = g_tree_node_next(node)) {
        g_strv_builder_add(names, (const char *)g_tree_node_key(node) + strlen(prefix));
    }
    return g_strv_builder_end(names);
}

void nb_progress_clear(NbProgress *self, const char *prefix)
{
    g_auto(GStrv) names = nb_progress_list(self, prefix);

    for (char **name = names; *name != NULL; name++) {
        nb_progress_set(self, prefix, *name, NULL);
    }
}

GVariant *nb_progress_dup_variant(const NbProgress *self, const char *prefix, const char *name,
                                  const char *type)
{
    const char *text = nb_progress_get(self, prefix, name);

    if (text == NULL) {
        return NULL;
    }
    return g_variant_parse(G_VARIANT_TYPE(type), text, NULL, NULL, NULL);
}

void nb_progress_set_variant(NbProgress *self, const char *prefix, const char *name,
                             GVariant *value)
{
    g_autoptr(GVariant) held = g_variant_ref_sink(value);
    g_autofree char *text = g_variant_print(held, FALSE);

    nb_progress_set(self, prefix, name, text);
}
