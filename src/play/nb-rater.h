/* Where the review of each game that counts ends up, once: in the deck, and in the career's figures
 * of skill and luck. A game that has just ended is rated by its NbAward. The rater rates those of
 * the career that never were, on one thread, and keeps its place in the progress.
 *
 * Property: "is-busy", while the figures may lack a game of the career. */
#pragma once

#include "solver/nb-review.h"
#include "store/nb-store.h"

/* The games whose awards are still being rated, by id. The rater does not pass one. */
#define NB_UNRATED_KEYS "unrated/"

#define NB_TYPE_RATER (nb_rater_get_type())
G_DECLARE_FINAL_TYPE(NbRater, nb_rater, NB, RATER, GObject)

NbRater *nb_rater_new(NbStore *store);

NbProgress *nb_rater_get_progress(const NbRater *self);

/* It reads the career only while it is active, which at first it is not. */
void nb_rater_set_active(NbRater *self, gboolean is_active);

/* The rated @review of the game @id, which ended at the Unix time @date. */
void nb_rater_note(NbRater *self, const char *id, gint64 date, const NbReview *review);

/* nb_store_erase(), with the games' figures. */
gboolean nb_rater_erase(NbRater *self, NbErasure what, GError **error);
