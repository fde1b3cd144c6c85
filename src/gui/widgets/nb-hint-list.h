/* A row for each turn, the newest always in view. One Tab stop.
 * Properties: "model", set once, whose turns it shows with the player's notes on their digits;
 * "placeholder", a widget to show while there are no turns, and its "placeholder-speech";
 * "fills", set once beside a model, to make the rows as large as its room allows.
 * Signal: "picked" (int position), when a row is stepped to or, if it is activatable, clicked. */
#pragma once

#include "core/nb-game-model.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/widgets/nb-hint-row.h"

#define NB_TYPE_HINT_LIST (nb_hint_list_get_type())
G_DECLARE_FINAL_TYPE(NbHintList, nb_hint_list, NB, HINT_LIST, NbFocusableBin)

/* Once, in place of a model. @turns holds NbTurn items. */
void nb_hint_list_set_turns(NbHintList *self, GListModel *turns);

/* Highlights, scrolls to and speaks the row @delta away. The first step goes to the newest row. */
void nb_hint_list_step(NbHintList *self, int delta);

/* Highlights and scrolls to a row without speaking it; -1 returns to the newest, unlit. */
void nb_hint_list_highlight(NbHintList *self, int position);

/* Picks out the rows that the coach speaks of, counted from 0, and scrolls to the topmost. They
 * stay so until the next call or the next turn. */
void nb_hint_list_cite(NbHintList *self, const guint *positions, guint count);

/* NULL past the last. */
NbHintRow *nb_hint_list_get_row(NbHintList *self, guint position);

/* Every row as it is spoken, a sentence each. */
char *nb_hint_list_describe(NbHintList *self);
