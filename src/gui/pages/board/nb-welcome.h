/* The rules by example, for the length and digits in play. */
#pragma once

#include "core/nb-rules.h"

#include <gtk/gtk.h>

#define NB_TYPE_WELCOME (nb_welcome_get_type())
G_DECLARE_FINAL_TYPE(NbWelcome, nb_welcome, NB, WELCOME, GtkBox)

void nb_welcome_set_rules(NbWelcome *self, NbRules rules);

/* For a player who has seen the rules: only the line that starts the game. */
void nb_welcome_set_brief(NbWelcome *self, gboolean is_brief);

/* A button below the rules, which comes and goes with them; none for NULL. @action is detailed. */
void nb_welcome_set_offer(NbWelcome *self, const char *label, const char *action);

void nb_welcome_set_stars(NbWelcome *self, guint total);

/* All that it shows, for a screen reader. */
char *nb_welcome_describe(const NbWelcome *self);
