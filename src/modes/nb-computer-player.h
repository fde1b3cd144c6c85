/* The computer as a guesser. It is handed clues and nothing else, so it cannot see a secret.
 *
 * Signal "ready": a guess that took thought, off the main thread, has arrived. */
#pragma once

#include "core/nb-clue.h"

#include <glib-object.h>

/* A club's way of playing. Each but the ace throws any number that fits the hints as it knows them.
 * There are three for each league, the weakest first. */
typedef enum {
    NB_LEVEL_CHICK,   /* remembers the last hint */
    NB_LEVEL_ROOKIE,  /* remembers the last two */
    NB_LEVEL_PIG,     /* counts only the strikes */
    NB_LEVEL_FROG,    /* cannot tell a strike from a ball */
    NB_LEVEL_FOX,     /* remembers the last three */
    NB_LEVEL_PANDA,   /* looks at no hint for its first three throws */
    NB_LEVEL_BEAR,    /* lets a ball stay in its place */
    NB_LEVEL_REGULAR, /* knows them all */
    NB_LEVEL_ACE,     /* the coach's line, with digits and places relabelled */
} NbLevel;

enum { NB_CLUB_COUNT = NB_LEVEL_ACE + 1 };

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
