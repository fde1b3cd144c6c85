/* Closing the window asks first where something of worth would be lost. */
#pragma once

#include "modes/nb-lobby.h"

#include <gtk/gtk.h>

void nb_quit_guard_install(GtkWindow *window, NbLobby *lobby);
