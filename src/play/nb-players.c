#include "play/nb-players.h"

#include "core/nb-signal.h"
#include "store/nb-store-files.h"

#define OFFERED NB_PLAYER_KEYS, "offered"

struct _NbPlayers {
    GObject parent_instance;
    const NbTimeSource *time;
    NbRoster *roster;
    GError *refusal; /* why no player is read or written, or NULL */
    NbGameManager *managers[NB_LAST_SLOT + 1];
    NbClassroom *classroom;
    guint slot;
};

G_DEFINE_FINAL_TYPE(NbPlayers, nb_players, G_TYPE_OBJECT)

static guint changed_signal;

static NbProgress *progress_of(const NbGameManager *manager)
{
    return nb_store_get_progress(nb_game_manager_get_store(manager));
}

/* The open ones. The array does not own them. */
static GPtrArray *list_stores(const NbPlayers *self)
{
    GPtrArray *stores = g_ptr_array_new();

    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        if (self->managers[slot] != NULL) {
            g_ptr_array_add(stores, nb_game_manager_get_store(self->managers[slot]));
        }
    }
    return stores;
}

static void decide_career(NbStore *store, const NbPlayers *self)
{
    nb_store_set_keeps_career(store, nb_store_is_attached(store) &&
                                         (nb_player_is_registered(nb_store_get_progress(store)) ||
                                          nb_property_get_flag(self, "keep-records")));
}

static void decide_careers(NbPlayers *self)
{
    g_autoptr(GPtrArray) stores = list_stores(self);

    g_ptr_array_foreach(stores, (GFunc)decide_career, self);
}

/* Also where a backup has taken the file's place, and brought a name with it. */
static void progress_changed_cb(NbPlayers *self, const char *key)
{
    if (g_str_has_prefix(key, NB_PLAYER_KEYS)) {
        g_signal_emit(self, changed_signal, 0);
    }
}

static void finalize(GObject *object)
{
    NbPlayers *self = NB_PLAYERS(object);

    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        g_clear_object(&self->managers[slot]);
    }
    g_clear_object(&self->classroom);
    nb_roster_free(self->roster);
    g_clear_error(&self->refusal);
    G_OBJECT_CLASS(nb_players_parent_class)->finalize(object);
}

static void nb_players_class_init(NbPlayersClass *klass)
{
    const NbProperty properties[] = {{"manager", NB_TYPE_GAME_MANAGER},
                                     {"keep-records", G_TYPE_BOOLEAN}};

    G_OBJECT_CLASS(klass)->finalize = finalize;
    nb_properties_install(klass, properties, G_N_ELEMENTS(properties));
    changed_signal = nb_signal_new(NB_TYPE_PLAYERS, "changed", G_TYPE_NONE);
}

static void nb_players_init(NbPlayers *self)
{
    g_signal_connect(self, "notify::keep-records", G_CALLBACK(decide_careers), NULL);
}

NbPlayers *nb_players_new(const char *first_path, const NbTimeSource *time)
{
    NbPlayers *self = g_object_new(NB_TYPE_PLAYERS, NULL);

    self->time = time;
    self->roster = nb_roster_new(first_path);
    nb_roster_serve(self->roster);
    if (nb_roster_claim(self->roster, &self->refusal) && first_path == NULL) {
        nb_store_fail(&self->refusal, NB_STORE_ERROR_DETACHED);
    }
    return self;
}

static NbStore *open_store(const NbPlayers *self, guint slot)
{
    g_autofree char *path = nb_roster_dup_path(self->roster, slot);

    if (g_error_matches(self->refusal, NB_STORE_ERROR, NB_STORE_ERROR_IN_USE)) {
        return nb_store_new_refused(self->refusal, self->time);
    }
    return nb_store_new(path, self->time);
}

static void seat(NbPlayers *self, guint slot, NbStore *store, NbSecretSource *secrets,
                 NbRules rules)
{
    nb_roster_set(self->roster, slot, nb_store_get_progress(store));
    decide_career(store, self);
    self->managers[slot] = nb_game_manager_new(store, secrets, self->time, rules);
    nb_game_manager_join(self->managers[slot], self->classroom);
    g_signal_connect_object(nb_store_get_progress(store), "changed",
                            G_CALLBACK(progress_changed_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(store, "replaced", G_CALLBACK(decide_careers), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void call_up(NbPlayers *self, guint slot)
{
    self->slot = slot;
    g_object_set(self, "manager", self->managers[slot], NULL);
    g_signal_emit(self, changed_signal, 0);
}

void nb_players_begin(NbPlayers *self, guint slot, NbSecretSource *secrets, NbRules rules)
{
    g_autofree char *class_path = nb_roster_dup_class_path(self->roster);
    g_autoptr(NbStore) store = NULL;

    self->classroom = nb_classroom_new(class_path, secrets, self->time);
    if (slot < NB_FIRST_SLOT || slot > NB_LAST_SLOT || !nb_roster_has_file(self->roster, slot)) {
        slot = NB_FIRST_SLOT;
    }
    store = open_store(self, slot);
    seat(self, slot, store, secrets, rules);
    call_up(self, slot);
}

void nb_players_close(NbPlayers *self)
{
    g_autoptr(GPtrArray) stores = list_stores(self);

    for (guint i = 0; i < stores->len; i++) {
        nb_store_close(stores->pdata[i]);
    }
    nb_classroom_close(self->classroom);
    nb_roster_free(self->roster);
    self->roster = nb_roster_new(NULL);
    if (self->refusal == NULL) {
        nb_store_fail(&self->refusal, NB_STORE_ERROR_DETACHED);
    }
}

static gboolean pass_on(const GError *cause, GError **error)
{
    if (cause != NULL) {
        g_propagate_error(error, g_error_copy(cause));
    }
    return cause == NULL;
}

gboolean nb_players_check_open(const NbPlayers *self, GError **error)
{
    return pass_on(self->refusal, error);
}

static void bring_in(NbPlayers *self, guint slot, NbStore *store)
{
    const NbGameManager *before = nb_players_get_manager(self);

    seat(self, slot, store, nb_secret_source_new(g_rand_new(), NULL),
         nb_game_manager_get_wanted_rules(before));
    nb_game_manager_want_level(self->managers[slot], nb_game_manager_get_wanted_level(before));
    nb_game_manager_enter(self->managers[slot], nb_game_manager_get_chosen_mode(before), NULL);
}

/* Whether zero is allowed is everyone's preference, and may have changed meanwhile. */
static void bring_back(NbPlayers *self, NbGameManager *manager)
{
    NbRules rules = nb_game_manager_get_wanted_rules(manager);

    rules.allow_zero = nb_game_manager_get_wanted_rules(nb_players_get_manager(self)).allow_zero;
    nb_game_manager_want_rules(manager, rules);
    rules.length = nb_game_manager_get_rules(manager).length;
    if (!nb_mode_is_shared(nb_game_manager_get_mode(manager)) &&
        nb_game_manager_has_unwanted_zero(manager) &&
        !nb_game_manager_has_progress(manager, NULL)) {
        nb_game_manager_start(manager, rules, NULL);
    }
}

static gboolean check_attached(const NbStore *store, GError **error)
{
    return nb_store_is_attached(store) || (pass_on(nb_store_get_trouble(store), error) &&
                                           nb_store_fail(error, NB_STORE_ERROR_DETACHED));
}

gboolean nb_players_switch(NbPlayers *self, guint slot, GError **error)
{
    g_autoptr(NbStore) store = NULL;

    if (self->managers[slot] == NULL) {
        store = open_store(self, slot);
    }
    if (store != NULL && !check_attached(store, error)) {
        return FALSE;
    }
    if (store != NULL) {
        bring_in(self, slot, store);
    } else if (slot != self->slot) {
        bring_back(self, self->managers[slot]);
    }
    call_up(self, slot);
    return TRUE;
}

/* The name and the games since launch are written in one transaction. */
gboolean nb_players_set_card(NbPlayers *self, NbPlayerCard card, GError **error)
{
    NbStore *store = nb_game_manager_get_store(nb_players_get_manager(self));
    g_autofree char *name = NULL;

    if (check_attached(store, error)) {
        name = nb_roster_check_card(self->roster, self->slot, card, error);
    }
    if (name == NULL) {
        return FALSE;
    }
    card.name = name;
    nb_player_set_card(nb_store_get_progress(store), card);
    decide_career(store, self);
    return TRUE;
}

/* After a failure the player is opened anew, with whatever is left. */
gboolean nb_players_remove(NbPlayers *self, GError **error)
{
    g_autofree char *path = nb_roster_dup_path(self->roster, self->slot);
    guint next = self->slot;
    gboolean is_removed = FALSE;

    if (!nb_players_check_open(self, error)) {
        return FALSE;
    }
    nb_store_close(nb_game_manager_get_store(nb_players_get_manager(self)));
    g_clear_object(&self->managers[self->slot]);
    nb_roster_set(self->roster, self->slot, NULL);
    is_removed = nb_store_files_remove_all(path, error);
    if (is_removed) {
        next = NB_FIRST_SLOT;
    }
    if (self->managers[next] == NULL) {
        g_autoptr(NbStore) store = open_store(self, next);

        bring_in(self, next, store);
    }
    nb_players_switch(self, next, NULL);
    return is_removed;
}

static gboolean has_progress(const NbProgress *progress)
{
    g_auto(GStrv) keys = nb_progress_list(progress, "");

    for (char **key = keys; *key != NULL; key++) {
        if (!g_str_has_prefix(*key, NB_PLAYER_KEYS) && !g_str_has_prefix(*key, "ledger/")) {
            return TRUE;
        }
    }
    return FALSE;
}

gboolean nb_players_has_played(const NbPlayers *self)
{
    const NbGameManager *manager = nb_players_get_manager(self);

    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        if (!nb_mode_is_shared(nb_mode_at(i)) &&
            nb_game_manager_has_progress(manager, nb_mode_at(i))) {
            return TRUE;
        }
    }
    return g_list_model_get_n_items(G_LIST_MODEL(nb_game_manager_get_records(manager))) > 0 ||
           has_progress(progress_of(manager)) ||
           nb_store_has_career(nb_game_manager_get_store(manager), NULL);
}

NbLoss nb_players_flush(NbPlayers *self, const GError **trouble)
{
    g_autoptr(GPtrArray) stores = list_stores(self);
    NbStore *class_store = nb_property_get_pointer(self->classroom, "store");
    NbLoss total = {0};

    *trouble = NULL;
    if (class_store != NULL) {
        nb_store_forget_results(class_store); /* they are nobody's records */
        g_ptr_array_add(stores, class_store);
    }
    for (guint i = 0; i < stores->len; i++) {
        const NbLoss loss = nb_store_flush(stores->pdata[i]);

        total.records += loss.records;
        total.unfinished_games += loss.unfinished_games;
        total.progress |= loss.progress;
        if (nb_store_get_trouble(stores->pdata[i]) != NULL) {
            *trouble = nb_store_get_trouble(stores->pdata[i]);
        }
    }
    return total;
}

NbGameManager *nb_players_get_manager(const NbPlayers *self)
{
    return nb_property_get_pointer(self, "manager");
}

NbClassroom *nb_players_get_classroom(const NbPlayers *self)
{
    return self->classroom;
}

NbStore *nb_players_get_class_store(NbPlayers *self)
{
    return nb_classroom_get_store(self->classroom);
}

NbRoster *nb_players_get_roster(const NbPlayers *self)
{
    return self->roster;
}

guint nb_players_get_slot(const NbPlayers *self)
{
    return self->slot;
}

NbPlayerCard nb_players_get_card(const NbPlayers *self)
{
    return nb_player_get_card(progress_of(nb_players_get_manager(self)));
}

gboolean nb_players_take_offer(NbGameManager *manager)
{
    NbProgress *player = progress_of(manager);

    if (!nb_store_is_attached(nb_game_manager_get_store(manager)) ||
        nb_player_is_registered(player) || nb_progress_get(player, OFFERED) != NULL) {
        return FALSE;
    }
    nb_progress_set(player, OFFERED, "yes");
    return TRUE;
}
