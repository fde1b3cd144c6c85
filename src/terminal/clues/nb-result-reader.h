/* The half of a clue that follows the guess: "1S1B", "1 1", "1볼 2아웃", "낫싱". */
#pragma once

#include "core/nb-result.h"
#include "terminal/clues/nb-token.h"

/* What bare counts stand for, in order. */
typedef struct {
    NbTokenKind kinds[NB_COUNT_KINDS];
    guint count;
} NbColumns;

#define NB_COLUMNS_DEFAULT ((NbColumns){{NB_TOKEN_STRIKES, NB_TOKEN_BALLS}, 2})

/* The counts that @header names: perhaps none. */
NbColumns nb_columns_of_header(NbTokens header);

gboolean nb_columns_hold(NbColumns columns, NbTokenKind kind);

gboolean nb_result_reader_read(NbTokens tokens, NbColumns columns, guint length, NbResult *result,
                               GError **error);
