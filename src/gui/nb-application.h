/* The program: it owns the players, the keys and the one window. */
#pragma once

#include "gui/worksheet/nb-worksheet-command.h"
#include "platform/nb-options.h"
#include "play/nb-game-manager.h"

#include <adwaita.h>

#define NB_TYPE_APPLICATION (nb_application_get_type())
G_DECLARE_FINAL_TYPE(NbApplication, nb_application, NB, APPLICATION, AdwApplication)

/* See nb_options_parse(). @argv stays as it is. */
gboolean nb_application_read_options(NbOptions *options, NbWorksheetCommand *worksheet, char **argv,
                                     GError **error);

/* A program that @is_alone neither raises an open window nor is raised by a later launch. */
NbApplication *nb_application_new(GSettings *settings, const NbOptions *options, gboolean is_alone);

/* Raises the window, and meets the options of a later launch, whose command line @argv is. */
gboolean nb_application_take_launch(NbApplication *self, char **argv, GError **error);

/* Of the player who is up. */
NbGameManager *nb_application_get_manager(const NbApplication *self);

/* Saves what can be saved and quits, with no question. */
void nb_application_quit_unasked(NbApplication *self);
