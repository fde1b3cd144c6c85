/* One mode's kept games as they stood when it was made: their summaries, and a GListModel of
 * NbRecord, newest first, that reads from the file on demand.  It holds eight bytes a game.
 *
 * A game that can no longer be read appears as a record of an unfinished game. */
#pragma once

#include "core/nb-record.h"
#include "store/nb-store.h"

#include <gio/gio.h>

#define NB_TYPE_CAREER (nb_career_get_type())
G_DECLARE_FINAL_TYPE(NbCareer, nb_career, NB, CAREER, GObject)

/* A game that does not count is listed, but is in no summary. */
NbCareer *nb_career_new(NbStore *store, const char *mode, NbCounting counting, GError **error);

/* The rule sets and levels that have games, shortest and easiest first; NULL past the end. */
const NbSummary *nb_career_get_summary(const NbCareer *self, guint index);

/* Stored games that break the rules, and so count for nothing. */
guint nb_career_count_skipped(const NbCareer *self);

/* For games in the order of play. @first_tries remembers them: its keys and values are strings. */
gboolean nb_career_is_practice(NbCounting counting, GHashTable *first_tries,
                               const NbGameState *game);
