/* What the window needs of the page that shows a mode. A page lives until the mode changes.
 *
 * Properties: the "manager"; and, set by the page, "home", the control in which play goes on, and
 * "model", the game in which the person at the keyboard is guessing now, or NULL. */
#pragma once

#include "play/nb-game-manager.h"

#include <adwaita.h>

#define NB_TYPE_PAGE (nb_page_get_type())
G_DECLARE_DERIVABLE_TYPE(NbPage, nb_page, NB, PAGE, AdwBin)

struct _NbPageClass {
    AdwBinClass parent_class;
    void (*attach)(NbPage *self, NbGameManager *manager, GSettings *settings);
    void (*type_digit)(NbPage *self, guint digit); /* by default, into the entry at home */
    void (*ask_coach)(NbPage *self); /* these two only where a mode of this page has a coach */
    void (*explain)(NbPage *self);
    void (*new_game)(NbPage *self); /* only where that is not the manager's to deal */
};

NbPage *nb_page_new(NbPageKind kind);

/* Shows the manager's mode. Called once, when the page is in its window and can speak. */
void nb_page_attach(NbPage *self, NbGameManager *manager, GSettings *settings);

/* Calls @callback (@self, …) on @signal of @source, for as long as the page is in its window. */
void nb_page_follow(gpointer self, gpointer source, const char *signal, GCallback callback);

/* Puts the widget @shown, in which play goes on at @home, in place of @hidden. */
void nb_page_swap(NbPage *self, gpointer shown, gpointer home, gpointer hidden);

void nb_page_take_focus(NbPage *self);
void nb_page_type_digit(NbPage *self, guint digit);
NbGameModel *nb_page_get_model(NbPage *self);
