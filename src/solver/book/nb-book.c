#include "solver/book/nb-book.h"

struct NbBook {
    GTree *entries; /* NbBookEntry by position */
};

static int compare_positions_cb(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

NbBook *nb_book_new(void)
{
    NbBook *self = g_new(NbBook, 1);

    self->entries = g_tree_new_full(compare_positions_cb, NULL, g_free, g_free);
    return self;
}

void nb_book_free(NbBook *self)
{
    g_tree_unref(self->entries);
    g_free(self);
}

void nb_book_set(NbBook *self, const char *position, NbBookEntry entry)
{
    g_tree_insert(self->entries, g_strdup(position), g_memdup2(&entry, sizeof(entry)));
}

const NbBookEntry *nb_book_find(const NbBook *self, const char *position)
{
    return g_tree_lookup(self->entries, position);
}

guint nb_book_count(const NbBook *self)
{
    return (guint)g_tree_nnodes(self->entries);
}

GPtrArray *nb_book_list(const NbBook *self)
{
    GPtrArray *positions = g_ptr_array_sized_new(nb_book_count(self));

    for (GTreeNode *node = g_tree_node_first(self->entries); node != NULL;
         node = g_tree_node_next(node)) {
        g_ptr_array_add(positions, g_tree_node_key(node));
    }
    return positions;
}
