/* The whole career, of all modes, oldest game first, a few at a time. Between two reads the file
 * is not locked, so a slow consumer never keeps a game from being saved. */
#pragma once

#include "core/nb-record.h"
#include "store/nb-store.h"

typedef struct NbCareerReader NbCareerReader;

NbCareerReader *nb_career_reader_new(NbStore *store);
void nb_career_reader_free(NbCareerReader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbCareerReader, nb_career_reader_free)

gboolean nb_career_reader_is_at_end(const NbCareerReader *self);

/* The next NbRecord items, each numbered within its mode; NULL on a failure. */
GPtrArray *nb_career_reader_read(NbCareerReader *self, GError **error);

/* Games passed over so far because they break the rules. */
guint nb_career_reader_count_skipped(const NbCareerReader *self);
