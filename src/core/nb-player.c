#include "core/nb-player.h"

static const char *const colours[NB_COLOUR_COUNT] = {"red",  "orange", "green", "teal",
                                                     "blue", "purple", "pink",  "black"};

static NbPlayerSource player_source;
static gpointer source_data;

NbPlayerCard nb_player_get_card(const NbProgress *player)
{
    NbPlayerCard card = {
        .name = nb_progress_get(player, NB_PLAYER_KEYS, "name"),
        .number =
            MIN(nb_progress_get_number(player, NB_PLAYER_KEYS, "number"), NB_HIGHEST_SHIRT_NUMBER),
    };

    for (guint i = 0; i < NB_COLOUR_COUNT; i++) {
        if (g_strcmp0(nb_progress_get(player, NB_PLAYER_KEYS, "colour"), colours[i]) == 0) {
            card.colour = i;
        }
    }
    return card;
}

void nb_player_set_card(NbProgress *player, NbPlayerCard card)
{
    g_autofree char *id = g_strdup_printf("%08x%08x", g_random_int(), g_random_int());

    if (nb_player_get_id(player) == NULL) {
        nb_progress_set(player, NB_PLAYER_KEYS, "id", id);
    }
    nb_progress_set_number(player, NB_PLAYER_KEYS, "number", card.number);
    nb_progress_set(player, NB_PLAYER_KEYS, "colour", colours[card.colour]);
    nb_progress_set(player, NB_PLAYER_KEYS, "name", card.name);
}

gboolean nb_player_is_registered(const NbProgress *player)
{
    return player != NULL && nb_player_get_card(player).name != NULL;
}

const char *nb_player_get_id(const NbProgress *player)
{
    return nb_progress_get(player, NB_PLAYER_KEYS, "id");
}

const char *nb_colour_get_name(guint colour)
{
    return colours[colour];
}

void nb_player_set_source(NbPlayerSource source, gpointer data)
{
    player_source = source;
    source_data = data;
}

const NbProgress *nb_player_at(guint slot)
{
    if (player_source == NULL) {
        return NULL;
    }
    return player_source(source_data, slot);
}

const NbProgress *nb_player_find_by_id(const char *id)
{
    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        const NbProgress *player = nb_player_at(slot);

        if (nb_player_is_registered(player) && g_strcmp0(nb_player_get_id(player), id) == 0) {
            return player;
        }
    }
    return NULL;
}

const NbProgress *nb_player_find_by_name(const char *name)
{
    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        const NbProgress *player = nb_player_at(slot);

        if (nb_player_is_registered(player) &&
            nb_name_equal(nb_player_get_card(player).name, name)) {
            return player;
        }
    }
    return NULL;
}
