#include "modes/duel/nb-opponent.h"

#include <glib/gi18n.h>

/* A seat is one word. A registered player's holds no name, so that it outlasts a change of name and
 * leaves none behind a removal. */
#define NOBODY "-"
#define PLAYER "player:"
#define GUEST "guest:"

enum { FRIEND = NB_CLUB_COUNT };

static const NbOpponent opponents[] = {
    {"chick", N_("Tiny Chick"), N_("Chick"), N_("Remembers only the last hint."),
     .level = NB_LEVEL_CHICK},
    {"rookie", N_("Rookie Rabbit"), N_("Rabbit"), N_("Remembers only the last two hints."),
     .level = NB_LEVEL_ROOKIE},
    {"pig", N_("Hasty Pig"), N_("Pig"), N_("Counts the strikes, and never looks at the balls."),
     .level = NB_LEVEL_PIG},
    {"frog", N_("Muddled Frog"), N_("Frog"), N_("Cannot tell a strike from a ball."),
     .level = NB_LEVEL_FROG},
    {"fox", N_("Forgetful Fox"), N_("Fox"), N_("Remembers only the last three hints."),
     .level = NB_LEVEL_FOX},
    {"panda", N_("Sleepy Panda"), N_("Panda"), N_("Looks at no hint for its first three throws."),
     .level = NB_LEVEL_PANDA},
    {"bear", N_("Stubborn Bear"), N_("Bear"), N_("Forgets that a ball cannot stay in its place."),
     .level = NB_LEVEL_BEAR},
    {"regular", N_("Regular Dog"), N_("Dog"), N_("Throws any number that fits every hint."),
     .level = NB_LEVEL_REGULAR},
    {"ace", N_("Ace Owl"), N_("Owl"), N_("Plays as well as the coach."), .level = NB_LEVEL_ACE},
    [FRIEND] = {"friend", N_("Friend"), N_("Friend"), N_("Takes turns with you at this keyboard."),
                .seats = {NOBODY, NOBODY}},
};

const NbOpponent *nb_opponent_at(guint index)
{
    if (index >= G_N_ELEMENTS(opponents)) {
        return NULL;
    }
    return &opponents[index];
}

static const NbOpponent *get_friends(guint starter, const char *first, const char *second)
{
    static GHashTable *known;
    g_autofree char *key = g_strdup_printf("%u %s %s", starter, first, second);
    NbOpponent friends = opponents[FRIEND];

    if (known == NULL) {
        known = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(known, (gpointer) "0 " NOBODY " " NOBODY, (gpointer)&opponents[FRIEND]);
    }
    if (!g_hash_table_contains(known, key)) {
        friends.starter = starter;
        friends.seats[0] = g_intern_string(first);
        friends.seats[1] = g_intern_string(second);
        g_hash_table_insert(known, g_strdup(key), g_memdup2(&friends, sizeof friends));
    }
    return g_hash_table_lookup(known, key);
}

static char *dup_guest_name(const char *seat)
{
    g_autofree char *text = NULL;

    if (g_str_has_prefix(seat, GUEST)) {
        text = g_uri_unescape_string(seat + strlen(GUEST), NULL);
    }
    if (text == NULL) {
        return NULL;
    }
    return nb_name_read(text, NULL);
}

static gboolean is_seat(const char *word)
{
    g_autofree char *guest = dup_guest_name(word);

    return guest != NULL || g_str_equal(word, NOBODY) ||
           (g_str_has_prefix(word, PLAYER) &&
            word[strlen(PLAYER) + strspn(word + strlen(PLAYER), "0123456789abcdef")] == '\0');
}

static const NbOpponent *read_friends(guint starter, char **seats)
{
    if (seats[0] == NULL) {
        return get_friends(starter, NOBODY, NOBODY);
    }
    if (g_strv_length(seats) == 2 && is_seat(seats[0]) && is_seat(seats[1])) {
        return get_friends(starter, seats[0], seats[1]);
    }
    return NULL;
}

/* @seats are the words that follow the opponent: none, or for friends two. */
static const NbOpponent *read_words(const char *name, guint starter, char **seats)
{
    if (g_str_equal(name, opponents[FRIEND].name)) {
        return read_friends(starter, seats);
    }
    for (guint i = 0; i < G_N_ELEMENTS(opponents); i++) {
        if (g_str_equal(opponents[i].name, name) && starter == 0 && seats[0] == NULL) {
            return &opponents[i];
        }
    }
    return NULL;
}

const NbOpponent *nb_opponent_find(const char *choice)
{
    g_auto(GStrv) words = NULL;

    if (choice == NULL || choice[0] == '\0') {
        return NULL;
    }
    words = g_strsplit(choice, " ", -1);
    return read_words(words[0], 0, words + 1);
}

const NbOpponent *nb_opponent_with_starter(const NbOpponent *self, guint starter)
{
    return get_friends(starter, self->seats[0], self->seats[1]);
}

static char *dup_seat(const char *name)
{
    const NbProgress *player = NULL;
    g_autofree char *escaped = NULL;

    if (name == NULL) {
        return g_strdup(NOBODY);
    }
    player = nb_player_find_by_name(name);
    if (player != NULL && nb_player_get_id(player) != NULL) {
        return g_strconcat(PLAYER, nb_player_get_id(player), NULL);
    }
    escaped = g_uri_escape_string(name, NULL, FALSE);
    return g_strconcat(GUEST, escaped, NULL);
}

char *nb_opponent_dup_choice(const NbOpponent *self, guint index, const char *name, GError **error)
{
    g_autofree char *seat = dup_seat(name);
    const char *seats[] = {self->seats[0], self->seats[1]};

    if (name != NULL && nb_name_equal(name, nb_opponent_name_player(self, 1 - index))) {
        g_set_error_literal(error, NB_NAME_ERROR, NB_NAME_ERROR_TAKEN,
                            _("Another player has that name."));
        return NULL;
    }
    seats[index] = seat;
    return g_strjoin(" ", self->name, seats[0], seats[1], NULL);
}

static gboolean has_no_names(const NbOpponent *self)
{
    return g_strcmp0(self->seats[0], NOBODY) == 0 && g_str_equal(self->seats[1], NOBODY);
}

const NbOpponent *nb_opponent_with_host(const NbOpponent *self, const NbProgress *player)
{
    g_autofree char *seat = g_strconcat(PLAYER, nb_player_get_id(player), NULL);

    if (!has_no_names(self) || nb_player_get_id(player) == NULL) {
        return self;
    }
    return get_friends(self->starter, seat, NOBODY);
}

gboolean nb_opponent_is_friend(const NbOpponent *self)
{
    return self->seats[0] != NULL;
}

NbDuelist *nb_opponent_new_duelist(const NbOpponent *self, NbRules rules, guint32 seed)
{
    if (nb_opponent_is_friend(self)) {
        return nb_duelist_new_person();
    }
    return nb_duelist_new_computer((NbComputerSetup){rules, self->level, seed});
}

guint nb_opponent_find_player(const NbOpponent *self, guint side)
{
    return side ^ self->starter;
}

const char *nb_opponent_get_id(const NbOpponent *self, guint index)
{
    if (!nb_opponent_is_friend(self) || !g_str_has_prefix(self->seats[index], PLAYER)) {
        return NULL;
    }
    return self->seats[index] + strlen(PLAYER);
}

const NbProgress *nb_opponent_find_registered(const NbOpponent *self, guint index)
{
    if (nb_opponent_get_id(self, index) == NULL) {
        return NULL;
    }
    return nb_player_find_by_id(nb_opponent_get_id(self, index));
}

const char *nb_opponent_name_player(const NbOpponent *self, guint index)
{
    const char *const nameless[] = {_("Player 1"), _("Player 2")};
    const NbProgress *player = nb_opponent_find_registered(self, index);
    g_autofree char *guest = dup_guest_name(self->seats[index]);

    if (player != NULL) {
        return g_intern_string(nb_player_get_card(player).name);
    }
    if (guest != NULL) {
        return g_intern_string(guest);
    }
    return nameless[index];
}

const char *nb_opponent_name_side(const NbOpponent *self, guint side)
{
    const char *const against_computer[] = {_("You"), _(self->short_title)};

    if (nb_opponent_is_friend(self)) {
        return nb_name_isolate(nb_opponent_name_player(self, nb_opponent_find_player(self, side)));
    }
    return against_computer[side];
}

char *nb_opponent_dup_text(const NbOpponent *self, guint32 seed)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s %u", self->name, seed);
    if (self->starter == 1) {
        g_string_append(text, " 2");
    }
    if (nb_opponent_is_friend(self) && !has_no_names(self)) {
        g_string_append_printf(text, " %s %s", self->seats[0], self->seats[1]);
    }
    return g_string_free(text, FALSE);
}

const NbOpponent *nb_opponent_read_text(const char *text, guint32 *seed)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);

    if (g_strv_length(words) < 2 || !nb_computer_player_read_seed(words[1], seed)) {
        return NULL;
    }
    if (g_strcmp0(words[2], "2") == 0) {
        return read_words(words[0], 1, words + 3);
    }
    return read_words(words[0], 0, words + 2);
}
