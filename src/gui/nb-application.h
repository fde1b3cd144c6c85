/* The program: it owns the lobby, the store, the keys and the one window. */
#pragma once

#include "modes/nb-lobby.h"
#include "platform/nb-options.h"

#include <adwaita.h>

#define NB_TYPE_APPLICATION (nb_application_get_type())
G_DECLARE_FINAL_TYPE(NbApplication, nb_application, NB, APPLICATION, AdwApplication)

/* See nb_options_parse(). */
gboolean nb_application_read_options(NbOptions *options, char **argv, GError **error);

/* A program that @is_alone neither raises an open window nor is raised by a later launch. */
NbApplication *nb_application_new(GSettings *settings, const NbOptions *options, gboolean is_alone);

NbLobby *nb_application_get_lobby(const NbApplication *self);
