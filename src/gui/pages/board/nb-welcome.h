/* The rules by example, for the length and digits in play. */
#pragma once

#include "core/nb-rules.h"

#include <gtk/gtk.h>

#define NB_TYPE_WELCOME (nb_welcome_get_type())
G_DECLARE_FINAL_TYPE(NbWelcome, nb_welcome, NB, WELCOME, GtkBox)

void nb_welcome_set_rules(NbWelcome *self, NbRules rules);

/* For a player who has seen the rules: only the line that starts the game. */
void nb_welcome_set_brief(NbWelcome *self, gboolean is_brief);

/* Puts @button below the rules, to come and go with them. Tab reaches it after the hint list. */
void nb_welcome_add_offer(NbWelcome *self, GtkWidget *button);

/* All that it shows, for a screen reader. */
char *nb_welcome_describe(const NbWelcome *self);
