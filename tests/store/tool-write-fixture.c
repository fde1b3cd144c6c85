/* Writes a file of stored games in the present format, to be kept as that format's fixture. */
#include "store/store-fixture.h"

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) games = sample_third_format();
    g_autoptr(NbStore) store = NULL;

    if (argc != 2 || g_file_test(argv[1], G_FILE_TEST_EXISTS)) {
        g_printerr("Usage: %s NEW-FILE\n", argv[0]);
        return EXIT_FAILURE;
    }
    store = nb_store_new(argv[1], &fake_time);
    nb_store_set_keeps_career(store, TRUE);
    sample_progress(nb_store_get_progress(store));
    for (guint i = 0; i < games->len; i++) {
        const NbGameState *game = g_ptr_array_index(games, i);

        nb_store_save(store, game, g_str_equal(game->mode, "remembering"));
    }
    return nb_store_get_trouble(store) != NULL;
}
