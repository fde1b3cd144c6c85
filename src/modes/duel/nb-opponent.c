#include "modes/duel/nb-opponent.h"

#include <glib/gi18n.h>

/* The last is not offered: friends come to it by starting in turn. */
enum { FRIEND = 3, OFFERED_COUNT };

static const NbOpponent opponents[] = {
    {"rookie", N_("Rookie"), N_("Remembers only the last two hints"), .level = NB_LEVEL_ROOKIE},
    {"regular", N_("Regular"), N_("Throws any number that fits every hint"),
     .level = NB_LEVEL_REGULAR},
    {"ace", N_("Ace"), N_("Plays the coach’s best"), .level = NB_LEVEL_ACE},
    [FRIEND] = {"friend", N_("Friend"), N_("Takes turns with you at this keyboard"), .starter = 0},
    {"friend", N_("Friend"), .starter = 1},
};

const NbOpponent *nb_opponent_at(guint index)
{
    if (index >= OFFERED_COUNT) {
        return NULL;
    }
    return &opponents[index];
}

const NbOpponent *nb_opponent_find(const char *name)
{
    for (guint i = 0; i < OFFERED_COUNT; i++) {
        if (g_strcmp0(opponents[i].name, name) == 0) {
            return &opponents[i];
        }
    }
    return NULL;
}

const NbOpponent *nb_opponent_get_friend(guint starter)
{
    return &opponents[FRIEND + starter];
}

gboolean nb_opponent_is_friend(const NbOpponent *self)
{
    return self >= &opponents[FRIEND];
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

const char *nb_opponent_name_side(const NbOpponent *self, guint side)
{
    const char *const people[] = {_("Player 1"), _("Player 2")};
    const char *const against_computer[] = {_("You"), _(self->title)};

    if (nb_opponent_is_friend(self)) {
        return people[nb_opponent_find_player(self, side)];
    }
    return against_computer[side];
}

char *nb_opponent_dup_text(const NbOpponent *self, guint32 seed)
{
    const char *const endings[] = {"", " 2"};

    return g_strdup_printf("%s %u%s", self->name, seed, endings[self->starter]);
}

const NbOpponent *nb_opponent_read_text(const char *text, guint32 *seed)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 3);

    if (g_strv_length(words) < 2 || !nb_computer_player_read_seed(words[1], seed)) {
        return NULL;
    }
    if (words[2] == NULL) {
        return nb_opponent_find(words[0]);
    }
    if (nb_opponent_find(words[0]) == &opponents[FRIEND] && g_str_equal(words[2], "2")) {
        return nb_opponent_get_friend(1);
    }
    return NULL;
}
