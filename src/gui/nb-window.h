/* The shell around one page: the header, the difficulty selector, and the way to the dialogs. */
#pragma once

#include "gui/pages/nb-page.h"

#include <adwaita.h>

#define NB_TYPE_WINDOW (nb_window_get_type())
G_DECLARE_FINAL_TYPE(NbWindow, nb_window, NB, WINDOW, AdwApplicationWindow)

NbWindow *nb_window_new(GtkApplication *application, NbGameManager *manager, GSettings *settings);

NbPage *nb_window_get_page(const NbWindow *self);
NbGameManager *nb_window_get_manager(const NbWindow *self);
GSettings *nb_window_get_settings(const NbWindow *self);
