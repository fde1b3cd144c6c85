/* The half of a clue that follows the guess: "1S1B", "S1 B1", "1 1", "1볼 2아웃", "낫싱". */
#pragma once

#include "core/nb-result.h"
#include "terminal/clues/nb-token.h"

/* What bare counts stand for, in order. */
typedef struct {
    NbTokenKind kinds[NB_COUNT_KINDS];
    guint count;
} NbColumns;

#define NB_COLUMNS_DEFAULT ((NbColumns){{NB_TOKEN_STRIKES, NB_TOKEN_BALLS}, 2})

/* Its counts have no names, so that only their order tells what they are. */
gboolean nb_result_reader_is_bare(NbTokens tokens);

gboolean nb_result_reader_read(NbTokens tokens, NbColumns columns, guint length, NbResult *result,
                               GError **error);
