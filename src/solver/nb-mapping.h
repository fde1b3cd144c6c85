/* A reordering of the places with a renaming of the digits. Applied to both a secret and a guess,
 * it leaves the answer as it was. */
#pragma once

#include "core/nb-clue.h"

typedef struct {
    guint8 places[NB_MAX_LENGTH];  /* where each place takes its digit from */
    guint8 digits[NB_DIGIT_COUNT]; /* what each digit becomes */
} NbMapping;

#define NB_MAPPING_IDENTITY ((NbMapping){{0, 1, 2, 3, 4}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}})

static inline NbCode nb_mapping_apply(const NbMapping *self, const NbCode *code)
{
    NbCode image = {.length = code->length};

    for (guint place = 0; place < code->length; place++) {
        image.digits[place] = self->digits[code->digits[self->places[place]]];
    }
    return image;
}

/* A new GArray of NbClue. */
GArray *nb_mapping_apply_to_clues(const NbMapping *self, NbClues clues);

NbMapping nb_mapping_invert(const NbMapping *self);

/* Stored games hold only a seed, so what is drawn from one must never change. */
NbMapping nb_mapping_draw(NbRules rules, GRand *rand);

/* Any of those that take @from to @to. */
NbMapping nb_mapping_draw_between(NbRules rules, NbCode from, NbCode to, GRand *rand);

/* Steps to the next order of the first @length places; FALSE after the last. From the identity on,
 * it visits them all. */
gboolean nb_mapping_next_places(NbMapping *self, guint length);
