/* The whole career, of all modes, oldest game first, a few at a time. Between two reads the file
 * is not locked, so a slow consumer never keeps a game from being saved. */
#pragma once

#include "core/nb-record.h"
#include "store/nb-store.h"

typedef struct NbLogbook NbLogbook;

NbLogbook *nb_logbook_new(NbStore *store);
void nb_logbook_free(NbLogbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbLogbook, nb_logbook_free)

gboolean nb_logbook_is_at_end(const NbLogbook *self);

/* The next NbRecord items, each numbered within its mode; NULL on a failure. */
GPtrArray *nb_logbook_read(NbLogbook *self, GError **error);

/* Games passed over so far because they break the rules. */
guint nb_logbook_count_skipped(const NbLogbook *self);
