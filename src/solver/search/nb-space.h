/* Every code of one rule set, laid out for the search. Codes that hold the same digits form a
 * family and are numbered one after another, because they all match a secret in as many digits. */
#pragma once

#include "core/nb-code.h"

enum {
    NB_MAX_CODES = 30240,
    NB_MAX_FAMILIES = 256,
    NB_BLOCK_LANES = 32,
    NB_MAX_BLOCKS = 1008,
    NB_MAX_ANSWERS = 21,
    NB_DECIMAL_LIMIT = 100000,
};

/* A code's number in its space. */
typedef guint16 NbIndex;

/* A view of candidates that someone else owns, ascending. */
typedef struct {
    const NbIndex *members;
    guint size;
} NbSet;

/* Summed over its members, it names a set. */
typedef struct {
    guint64 check;
    guint64 slot;
} NbKey;

typedef struct {
    guint64 placed;                /* bit 10 * place + digit */
    guint32 spread[NB_MAX_LENGTH]; /* each digit four times over, ready to fill a vector */
    guint16 family;
} NbTraits;

/* Guesses of one family side by side. Spare lanes repeat the last guess. */
typedef struct {
    guint8 digits[NB_MAX_LENGTH][NB_BLOCK_LANES];
} NbBlock;

typedef struct {
    guint length;
    guint code_count;
    guint family_count;
    guint blocks_per_family;
    guint lanes; /* block b holds the codes from b * lanes on */
    guint16 family_masks[NB_MAX_FAMILIES];
    guint8 matches[NB_MAX_FAMILIES][NB_MAX_FAMILIES]; /* the digits that two families share */
    NbCode codes[NB_MAX_CODES];
    NbTraits traits[NB_MAX_CODES];
    guint8 family_of[NB_MAX_CODES];
    NbKey keys[NB_MAX_CODES];
    NbBlock blocks[NB_MAX_BLOCKS];
    NbIndex by_decimal[NB_DECIMAL_LIMIT];
} NbSpace;

/* @self must be zeroed. */
void nb_space_init(NbSpace *self, NbRules rules);

static inline NbIndex nb_space_find(const NbSpace *self, const NbCode *code)
{
    guint decimal = 0;

    for (guint place = 0; place < self->length; place++) {
        decimal = 10 * decimal + code->digits[place];
    }
    return self->by_decimal[decimal];
}

/* Answers are numbered from 0 without gaps; the highest of a length is the win. */
static inline guint nb_answer_of(guint matches, guint strikes)
{
    return matches * (matches + 1) / 2 + strikes;
}

static inline guint nb_space_win(const NbSpace *self)
{
    return nb_answer_of(self->length, self->length);
}

/* NbGroups is a set, told only by how many of its members each family has. */
typedef struct {
    guint8 family;
    guint8 size;
} NbGroup;

/* In the order of the set's members, which keeps each family together. */
typedef struct {
    guint count;
    NbGroup items[NB_MAX_FAMILIES];
} NbGroups;

void nb_groups_init(NbGroups *self, const NbSpace *space, NbSet set);
