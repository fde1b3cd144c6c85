/* A clue as an item of a list: one of the player's innings, or a clue that was given. */
#pragma once

#include "core/nb-clue.h"

#include <glib-object.h>

/* A wrong turn is a guess that earned no hint: its clue's result is blank, and means nothing. */
typedef enum { NB_TURN_PLAYED, NB_TURN_GIVEN, NB_TURN_WRONG } NbTurnKind;

#define NB_TYPE_TURN (nb_turn_get_type())
G_DECLARE_FINAL_TYPE(NbTurn, nb_turn, NB, TURN, GObject)

/* @number counts from 1, within its kind. */
NbTurn *nb_turn_new(NbTurnKind kind, guint number, NbClue clue);

NbTurnKind nb_turn_get_kind(const NbTurn *self);
guint nb_turn_get_number(const NbTurn *self);
NbClue nb_turn_get_clue(const NbTurn *self);

/* "Inning 3", or "Clue 3". */
char *nb_turn_dup_title(const NbTurn *self);

/* The whole row for a screen reader: "Inning 3, 6 7 1, 2 Balls, 1 Out". */
char *nb_turn_describe(const NbTurn *self);
