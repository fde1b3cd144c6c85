/* The computer as a guesser. It is handed clues and nothing else, so it cannot see a secret.
 *
 * Signal "ready": a guess that took thought, off the main thread, has arrived. */
#pragma once

#include "core/nb-clue.h"

#include <glib-object.h>

typedef enum {
    NB_LEVEL_ROOKIE,  /* any number that fits the last two clues */
    NB_LEVEL_REGULAR, /* any number that fits them all */
    NB_LEVEL_ACE,     /* the coach's line, in a disguise */
} NbLevel;

/* The same style and clues always give the same guess, so a resumed game goes on unchanged. */
typedef struct {
    NbRules rules;
    NbLevel level;
    guint32 seed;
} NbStyle;

#define NB_TYPE_GUESSER (nb_guesser_get_type())
G_DECLARE_FINAL_TYPE(NbGuesser, nb_guesser, NB, GUESSER, GObject)

NbGuesser *nb_guesser_new(void);

/* Drops any earlier thought. Some secret must fit @clues. */
void nb_guesser_think(NbGuesser *self, NbStyle style, NbClues clues);
void nb_guesser_stop(NbGuesser *self);

/* Unknown while it thinks, and once stopped. */
NbCode nb_guesser_get_guess(const NbGuesser *self);

/* A seed as it stands in a stored game, in decimal. */
gboolean nb_guesser_read_seed(const char *text, guint32 *seed);
