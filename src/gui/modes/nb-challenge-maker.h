/* Turns a number of the player's own into a challenge code, and copies it.
 * Signal: "made" (const char *code). */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_CHALLENGE_MAKER (nb_challenge_maker_get_type())
G_DECLARE_FINAL_TYPE(NbChallengeMaker, nb_challenge_maker, NB, CHALLENGE_MAKER, GtkBox)

/* The number sets its own length. Whether 0 is allowed it must not set: that would give it away.
 * @name is the player's, or NULL. */
void nb_challenge_maker_start(NbChallengeMaker *self, gboolean allow_zero, const char *name);
