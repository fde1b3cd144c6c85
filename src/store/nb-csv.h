/* The career as CSV. */
#pragma once

#include "store/nb-career-reader.h"

typedef struct {
    NbCareerReader *reader;
    NbLabelFunc label;
    GHashTable *first_tries;
    guint rows; /* so far */
} NbCsv;

NbCsv nb_csv_open(NbStore *store, NbLabelFunc label);
void nb_csv_clear(NbCsv *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbCsv, nb_csv_clear)

/* Appends the reader's next games to @text, the first time after the header. */
gboolean nb_csv_read(NbCsv *self, GString *text, GError **error);
