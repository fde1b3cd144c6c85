/* A finished game as an item of a list. */
#pragma once

#include "core/nb-summary.h"

/* What only its mode can say of a finished game. The texts are translated. */
typedef struct {
    const char *mode;
    const char *outcome;
    guint side; /* whose secret and guesses stand for the game */
    NbCounting counting;
} NbRecordLabels;

typedef NbRecordLabels (*NbLabelFunc)(const NbGameState *game);

#define NB_TYPE_RECORD (nb_record_get_type())
G_DECLARE_FINAL_TYPE(NbRecord, nb_record, NB, RECORD, GObject)

/* Takes @game. */
NbRecord *nb_record_new(guint number, NbGameState *game);

guint nb_record_get_number(const NbRecord *self);
const NbGameState *nb_record_get_game(const NbRecord *self);

/* "Game 1 : Attempts - 14" */
char *nb_record_dup_heading(const NbRecord *self);
