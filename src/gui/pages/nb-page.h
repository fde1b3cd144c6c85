/* What the window needs of the page that shows a match. A page lives until the mode changes. */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

#define NB_TYPE_PAGE (nb_page_get_type())
G_DECLARE_INTERFACE(NbPage, nb_page, NB, PAGE, GtkWidget)

struct _NbPageInterface {
    GTypeInterface parent_interface;
    void (*attach)(NbPage *self, NbGameManager *manager, GSettings *settings);
    void (*take_focus)(NbPage *self);
    void (*type_digit)(NbPage *self, guint digit);
    NbGameModel *(*get_model)(NbPage *self);
    void (*ask_coach)(NbPage *self); /* these two only where a mode of this page has a coach */
    void (*explain)(NbPage *self);
};

NbPage *nb_page_new(NbPageKind kind);

/* Shows the manager's match. Called once, when the page is in its window and can speak. */
void nb_page_attach(NbPage *self, NbGameManager *manager, GSettings *settings);

void nb_page_take_focus(NbPage *self);
void nb_page_type_digit(NbPage *self, guint digit);
void nb_page_ask_coach(NbPage *self);
void nb_page_explain(NbPage *self);

/* The game in which the person at the keyboard is guessing now, or NULL. */
NbGameModel *nb_page_get_model(NbPage *self);
