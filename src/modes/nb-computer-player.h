/* The computer as a guesser. It is handed clues and nothing else, so it cannot see a secret.
 *
 * Signal "ready": a guess that took thought, off the main thread, has arrived. */
#pragma once

#include "core/nb-clue.h"

#include <glib-object.h>

typedef enum {
    NB_LEVEL_ROOKIE,  /* any number that fits the last two clues */
    NB_LEVEL_REGULAR, /* any number that fits them all */
    NB_LEVEL_ACE,     /* the coach's line, with digits and places relabelled */
} NbLevel;

/* The same setup and clues always give the same guess, so a resumed game goes on unchanged. */
typedef struct {
    NbRules rules;
    NbLevel level;
    guint32 seed;
} NbComputerSetup;

#define NB_TYPE_COMPUTER_PLAYER (nb_computer_player_get_type())
G_DECLARE_FINAL_TYPE(NbComputerPlayer, nb_computer_player, NB, COMPUTER_PLAYER, GObject)

NbComputerPlayer *nb_computer_player_new(void);

/* Drops any earlier thought. Some secret must fit @clues. */
void nb_computer_player_think(NbComputerPlayer *self, NbComputerSetup setup, NbClues clues);
void nb_computer_player_stop(NbComputerPlayer *self);

/* Unknown while it thinks, and once stopped. */
NbCode nb_computer_player_get_guess(const NbComputerPlayer *self);

/* A seed as it stands in a stored game, in decimal. */
gboolean nb_computer_player_read_seed(const char *text, guint32 *seed);
