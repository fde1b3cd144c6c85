/* 30 bits as ten letters and digits that survive being copied by hand: Crockford's base 32, with
 * four Reed–Solomon check symbols, so that up to four wrong symbols never pass for other bits. */
#pragma once

#include <glib.h>

enum { NB_SYMBOL_COUNT = 10 };

typedef struct {
    char str[NB_SYMBOL_COUNT + 1];
} NbBase32;

typedef struct {
    char str[sizeof "XXXXX-XXXXX"];
} NbBase32Text;

/* The low 20 bits of @seal are XORed into the check, so one kind of code never reads as another. */
NbBase32 nb_base32_write(guint32 bits, guint32 seal);
NbBase32Text nb_base32_group(NbBase32 symbols);

/* @symbols is in capitals. O is read as 0, and I and L as 1. */
gboolean nb_base32_read(NbBase32 symbols, guint32 seal, guint32 *bits);

/* Any bytes as capitals and digits, '-' for a dash, ' ' for a space, and '.' for all else. */
char *nb_base32_simplify(const char *text);

/* Whether the @simple text starts with just enough symbols, however they are grouped. */
gboolean nb_base32_gather(const char *simple, NbBase32 *symbols);
