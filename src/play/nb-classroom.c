#include "play/nb-classroom.h"

struct _NbClassroom {
    GObject parent_instance;
    char *path;
    NbModeContext context;
    GHashTable *states; /* NbMode → NbModeState */
};

G_DEFINE_FINAL_TYPE(NbClassroom, nb_classroom, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    NbClassroom *self = NB_CLASSROOM(object);

    g_hash_table_unref(self->states);
    nb_secret_source_free(self->context.secrets);
    g_free(self->path);
    G_OBJECT_CLASS(nb_classroom_parent_class)->finalize(object);
}

static void nb_classroom_class_init(NbClassroomClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_INSTALL_PROPERTIES(klass, {"store", NB_TYPE_STORE});
}

static void nb_classroom_init(NbClassroom *self)
{
    self->states = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)nb_mode_state_unref);
}

NbClassroom *nb_classroom_new(const char *path, NbSecretSource *secrets, const NbTimeSource *time)
{
    NbClassroom *self = g_object_new(NB_TYPE_CLASSROOM, NULL);

    self->path = g_strdup(path);
    self->context = (NbModeContext){.secrets = nb_secret_source_share(secrets), .time = time};
    return self;
}

NbStore *nb_classroom_get_store(NbClassroom *self)
{
    if (self->context.progress == NULL) {
        g_autoptr(NbStore) store = nb_store_new(self->path, self->context.time);

        self->context.progress = nb_store_get_progress(store);
        g_object_set(self, "store", store, NULL);
    }
    return nb_property_get_pointer(self, "store");
}

NbModeState *nb_classroom_enter(NbClassroom *self, const NbMode *mode)
{
    NbStore *store = nb_classroom_get_store(self);

    if (!g_hash_table_contains(self->states, mode)) {
        g_hash_table_insert(self->states, (gpointer)mode,
                            nb_mode_state_new(mode, &self->context, store, NULL));
    }
    return nb_mode_state_ref(g_hash_table_lookup(self->states, mode));
}

void nb_classroom_close(NbClassroom *self)
{
    g_clear_pointer(&self->path, g_free);
    if (self->context.progress != NULL) {
        nb_store_close(nb_classroom_get_store(self));
    }
}
