#include "modes/duel/nb-opponent.h"

#include <glib/gi18n.h>

static const NbOpponent opponents[] = {
    {"rookie", N_("Rookie"), N_("Remembers only the last two hints"), .level = NB_LEVEL_ROOKIE},
    {"regular", N_("Regular"), N_("Throws any number that fits every hint"),
     .level = NB_LEVEL_REGULAR},
    {"ace", N_("Ace"), N_("Plays the coach’s best"), .level = NB_LEVEL_ACE},
    {"friend", N_("Friend"), N_("Takes turns with you at this keyboard"), .is_person = TRUE},
};

const NbOpponent *nb_opponent_at(guint index)
{
    if (index >= G_N_ELEMENTS(opponents)) {
        return NULL;
    }
    return &opponents[index];
}

const NbOpponent *nb_opponent_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(opponents); i++) {
        if (g_strcmp0(opponents[i].name, name) == 0) {
            return &opponents[i];
        }
    }
    return NULL;
}

const char *nb_opponent_name_side(const NbOpponent *self, guint side)
{
    const char *const people[] = {_("Player 1"), _("Player 2")};
    const char *const against_computer[] = {_("You"), _(self->title)};

    if (self->is_person) {
        return people[side];
    }
    return against_computer[side];
}

char *nb_opponent_dup_text(const NbOpponent *self, guint32 seed)
{
    return g_strdup_printf("%s %u", self->name, seed);
}

const NbOpponent *nb_opponent_read_text(const char *text, guint32 *seed)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 2);

    if (g_strv_length(words) != 2 || !nb_computer_player_read_seed(words[1], seed)) {
        return NULL;
    }
    return nb_opponent_find(words[0]);
}
