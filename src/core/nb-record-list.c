#include "core/nb-record-list.h"

struct _NbRecordList {
    GObject parent_instance;
    GPtrArray *records;
};

static GType get_item_type(G_GNUC_UNUSED GListModel *list)
{
    return NB_TYPE_RECORD;
}

static guint get_n_items(GListModel *list)
{
    return NB_RECORD_LIST(list)->records->len;
}

static gpointer get_item(GListModel *list, guint position)
{
    if (position >= get_n_items(list)) {
        return NULL;
    }
    return g_object_ref(g_ptr_array_index(NB_RECORD_LIST(list)->records, position));
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(NbRecordList, nb_record_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void finalize(GObject *object)
{
    g_ptr_array_unref(NB_RECORD_LIST(object)->records);
    G_OBJECT_CLASS(nb_record_list_parent_class)->finalize(object);
}

static void nb_record_list_class_init(NbRecordListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void nb_record_list_init(NbRecordList *self)
{
    self->records = g_ptr_array_new_with_free_func(g_object_unref);
}

NbRecordList *nb_record_list_new(void)
{
    return g_object_new(NB_TYPE_RECORD_LIST, NULL);
}

static guint next_number(const NbRecordList *self, const char *mode)
{
    for (guint i = self->records->len; i > 0; i--) {
        const NbRecord *record = g_ptr_array_index(self->records, i - 1);

        if (g_str_equal(nb_record_get_game(record)->mode, mode)) {
            return nb_record_get_number(record) + 1;
        }
    }
    return 1;
}

NbRecord *nb_record_list_add(NbRecordList *self, const NbGameState *game)
{
    NbRecord *record = nb_record_new(next_number(self, game->mode), nb_game_state_copy(game));

    g_ptr_array_add(self->records, record);
    g_list_model_items_changed(G_LIST_MODEL(self), self->records->len - 1, 0, 1);
    return record;
}

void nb_record_list_clear(NbRecordList *self)
{
    const guint count = self->records->len;

    g_ptr_array_set_size(self->records, 0);
    g_list_model_items_changed(G_LIST_MODEL(self), 0, count, 0);
}

NbRecord *nb_record_list_find(const NbRecordList *self, const char *id)
{
    for (guint i = self->records->len; i > 0; i--) {
        NbRecord *record = g_ptr_array_index(self->records, i - 1);

        if (g_str_equal(nb_record_get_game(record)->id, id)) {
            return record;
        }
    }
    return NULL;
}

guint nb_record_list_number_game(const NbRecordList *self, const NbGameState *game)
{
    const NbRecord *record = nb_record_list_find(self, game->id);

    if (record != NULL) {
        return nb_record_get_number(record);
    }
    return next_number(self, game->mode);
}
