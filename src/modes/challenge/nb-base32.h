/* 30 bits as ten letters and digits that survive being copied by hand: Crockford's base 32, with
 * four Reed–Solomon check symbols, so that up to four wrong symbols never pass for other bits. */
#pragma once

#include <glib.h>

enum { NB_SYMBOL_COUNT = 10 };

typedef struct {
    char str[NB_SYMBOL_COUNT + 1];
} NbBase32;

NbBase32 nb_base32_write(guint32 bits);

/* @symbols is in capitals. O is read as 0, and I and L as 1. */
gboolean nb_base32_read(NbBase32 symbols, guint32 *bits);
