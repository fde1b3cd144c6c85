/* The games finished since the program started: a GListModel of NbRecord, oldest first.
 * Each mode's games are numbered on their own, from 1. */
#pragma once

#include "core/nb-record.h"

#include <gio/gio.h>

/* Losing fewer records than this is not worth a question. */
enum { NB_RECORDS_WORTH_ASKING = 5 };

#define NB_TYPE_RECORD_LIST (nb_record_list_get_type())
G_DECLARE_FINAL_TYPE(NbRecordList, nb_record_list, NB, RECORD_LIST, GObject)

NbRecordList *nb_record_list_new(void);

/* Copies @game. The list owns the record that is returned. */
NbRecord *nb_record_list_add(NbRecordList *self, const NbGameState *game);
void nb_record_list_clear(NbRecordList *self);

/* The record of the game with this id, or NULL. The list owns it. */
NbRecord *nb_record_list_find(const NbRecordList *self, const char *id);

/* The number that @game has, or would get if it ended now. */
guint nb_record_list_number_game(const NbRecordList *self, const NbGameState *game);
