/* Wrong PINs. One address gets 20 at once, as a whole class may come from it, and then one in three
 * seconds. All together get 100 and then one a second, so a PIN takes 5.8 days on average. One
 * address alone cannot use that up and keep the others out. */
#pragma once

#include <glib.h>

typedef struct NbThrottle NbThrottle;

NbThrottle *nb_throttle_new(void);
void nb_throttle_free(NbThrottle *self);

/* Ask before the PIN is looked at: a right one must wait too, or guessing would go on. */
gboolean nb_throttle_allows(const NbThrottle *self, guint32 peer, gint64 now);
void nb_throttle_count_miss(NbThrottle *self, guint32 peer, gint64 now);
