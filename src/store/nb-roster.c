#include "store/nb-roster.h"

#include "store/nb-store-files.h"

#include <glib/gi18n.h>

struct NbRoster {
    char *first_path;
    sqlite3 *claim;
    gboolean is_serving;
    gboolean is_read[NB_LAST_SLOT + 1];
    NbProgress *players[NB_LAST_SLOT + 1];
};

NbRoster *nb_roster_new(const char *first_path)
{
    NbRoster *self = g_new0(NbRoster, 1);

    self->first_path = g_strdup(first_path);
    return self;
}

void nb_roster_free(NbRoster *self)
{
    if (self->is_serving) {
        nb_player_set_source(NULL, NULL);
    }
    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        g_clear_object(&self->players[slot]);
    }
    sqlite3_close(self->claim);
    g_free(self->first_path);
    g_free(self);
}

void nb_roster_serve(NbRoster *self)
{
    self->is_serving = TRUE;
    nb_player_set_source((NbPlayerSource)nb_roster_get, self);
}

static char *dup_beside_first(const NbRoster *self, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(self->first_path);

    return g_build_filename(folder, name, NULL);
}

/* A folder that takes no claim, being read-only, can still be read. */
gboolean nb_roster_claim(NbRoster *self, GError **error)
{
    g_autoptr(GError) refusal = NULL;

    if (self->first_path != NULL) {
        g_autofree char *path = dup_beside_first(self, "players");

        self->claim = nb_store_files_claim(path, &refusal);
    }
    if (!g_error_matches(refusal, NB_STORE_ERROR, NB_STORE_ERROR_IN_USE)) {
        return TRUE;
    }
    g_clear_pointer(&self->first_path, g_free);
    return nb_store_fail(error, NB_STORE_ERROR_IN_USE);
}

char *nb_roster_dup_path(const NbRoster *self, guint slot)
{
    g_autofree char *name = g_strdup_printf("games-%u.sqlite", slot);

    if (slot == NB_FIRST_SLOT || self->first_path == NULL) {
        return g_strdup(self->first_path);
    }
    return dup_beside_first(self, name);
}

char *nb_roster_dup_class_path(const NbRoster *self)
{
    if (self->first_path == NULL) {
        return NULL;
    }
    return dup_beside_first(self, "class.sqlite");
}

/* A folder that is out of reach has no files; a link to nothing is one. */
gboolean nb_roster_has_file(const NbRoster *self, guint slot)
{
    g_autofree char *path = nb_roster_dup_path(self, slot);

    return path != NULL && g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

void nb_roster_set(NbRoster *self, guint slot, NbProgress *player)
{
    g_autofree char *stem = g_strdup_printf("games-%u", slot);

    g_set_object(&self->players[slot], player);
    self->is_read[slot] = player != NULL;
    if (player != NULL && slot != NB_FIRST_SLOT && !nb_player_is_registered(player)) {
        NbPlayerCard card = nb_player_get_card(player);

        card.name = stem;
        nb_player_set_card(player, card);
    }
}

/* As a kill leaves it between making a new player's file and naming it. */
static gboolean is_blank(NbStore *store)
{
    g_auto(GStrv) keys = nb_progress_list(nb_store_get_progress(store), "");

    return keys[0] == NULL && !nb_store_has_career(store, NULL);
}

static void read_player(NbRoster *self, guint slot)
{
    g_autofree char *path = nb_roster_dup_path(self, slot);
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(GError) error = NULL;

    if (nb_store_load(store, &error) && slot != NB_FIRST_SLOT && is_blank(store)) {
        return;
    }
    if (g_error_matches(error, NB_STORE_ERROR, NB_STORE_ERROR_DAMAGED)) {
        g_object_unref(store);
        store = nb_store_new_salvager(path);
        nb_store_load(store, NULL);
    }
    nb_roster_set(self, slot, nb_store_get_progress(store));
}

NbProgress *nb_roster_get(NbRoster *self, guint slot)
{
    if (!self->is_read[slot] && (slot == NB_FIRST_SLOT || nb_roster_has_file(self, slot))) {
        read_player(self, slot);
    }
    self->is_read[slot] = TRUE;
    return self->players[slot];
}

static NbPlayerCard card_at(NbRoster *self, guint slot)
{
    if (nb_roster_get(self, slot) == NULL) {
        return (NbPlayerCard){0};
    }
    return nb_player_get_card(nb_roster_get(self, slot));
}

static guint find_name(NbRoster *self, const char *name)
{
    for (guint slot = NB_FIRST_SLOT; name != NULL && slot <= NB_LAST_SLOT; slot++) {
        if (card_at(self, slot).name != NULL && nb_name_equal(card_at(self, slot).name, name)) {
            return slot;
        }
    }
    return 0;
}

static guint find_number(NbRoster *self, guint number)
{
    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        if (card_at(self, slot).name != NULL && card_at(self, slot).number == number) {
            return slot;
        }
    }
    return 0;
}

char **nb_roster_list_names(NbRoster *self)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        if (card_at(self, slot).name != NULL) {
            g_strv_builder_add(names, card_at(self, slot).name);
        }
    }
    return g_strv_builder_end(names);
}

static void refuse_unknown(NbRoster *self, GError **error)
{
    g_auto(GStrv) names = nb_roster_list_names(self);
    g_autofree char *list = g_strjoinv(", ", names);

    if (names[0] == NULL) {
        g_set_error_literal(error, NB_NAME_ERROR, NB_NAME_ERROR_UNKNOWN,
                            _("No player is registered yet."));
    } else {
        g_set_error(error, NB_NAME_ERROR, NB_NAME_ERROR_UNKNOWN,
                    _("No player has that name. The players are: %s"), list);
    }
}

guint nb_roster_find(NbRoster *self, const char *typed, GError **error)
{
    g_autofree char *name = nb_name_read(typed, NULL);
    const guint slot = find_name(self, name);

    if (slot == 0) {
        refuse_unknown(self, error);
    }
    return slot;
}

NbPlayerCard nb_roster_suggest_card(NbRoster *self)
{
    guint number = 1;

    while (find_number(self, number) != 0) {
        number++;
    }
    return (NbPlayerCard){.number = number, .colour = (number - 1) % NB_COLOUR_COUNT};
}

static gboolean refuse(const char *reason, GError **error)
{
    g_set_error_literal(error, NB_NAME_ERROR, NB_NAME_ERROR_TAKEN, reason);
    return FALSE;
}

static gboolean is_free_for(NbRoster *self, guint slot, NbPlayerCard card, GError **error)
{
    g_auto(GStrv) names = nb_roster_list_names(self);
    const gboolean is_new = slot == 0 || card_at(self, slot).name == NULL;
    const guint namesake = find_name(self, card.name);

    if (is_new && g_strv_length(names) >= NB_MOST_PLAYERS) {
        return refuse(_("There is room for 40 players. Remove one first."), error);
    }
    if (namesake != 0 && namesake != slot) {
        return refuse(_("Another player has that name."), error);
    }
    if (find_number(self, card.number) != 0 &&
        (is_new || card_at(self, slot).number != card.number)) {
        return refuse(_("Another player wears that number."), error);
    }
    return TRUE;
}

char *nb_roster_check_card(NbRoster *self, guint slot, NbPlayerCard card, GError **error)
{
    g_autofree char *name = nb_name_read(card.name, error);

    card.name = name;
    if (name == NULL || !is_free_for(self, slot, card, error)) {
        return NULL;
    }
    return g_steal_pointer(&name);
}

static gboolean write_player(NbRoster *self, guint slot, NbPlayerCard card, GError **error)
{
    g_autofree char *path = nb_roster_dup_path(self, slot);
    g_autoptr(NbStore) store = nb_store_new(path, &nb_system_time);

    if (path == NULL) {
        return nb_store_fail(error, NB_STORE_ERROR_DETACHED);
    }
    nb_player_set_card(nb_store_get_progress(store), card);
    nb_store_close(store);
    if (nb_store_get_trouble(store) != NULL) {
        g_propagate_error(error, g_error_copy(nb_store_get_trouble(store)));
        return FALSE;
    }
    nb_roster_set(self, slot, nb_store_get_progress(store));
    return TRUE;
}

/* A file may have been copied into the folder since its slot was found free. */
guint nb_roster_add(NbRoster *self, NbPlayerCard card, GError **error)
{
    g_autofree char *name = NULL;
    guint slot = NB_FIRST_SLOT + 1;

    for (guint i = slot; i <= NB_LAST_SLOT; i++) {
        self->is_read[i] = self->players[i] != NULL;
    }
    name = nb_roster_check_card(self, 0, card, error);
    card.name = name;
    while (slot < NB_LAST_SLOT && nb_roster_get(self, slot) != NULL) {
        slot++;
    }
    if (name == NULL || !write_player(self, slot, card, error)) {
        return 0;
    }
    return slot;
}
