/* The menu dialogue: games, their records and a choice of difficulty. */
#pragma once

#include "terminal/nb-dialogue.h"

void nb_menu_play(NbDialogue *dialogue);
int nb_menu_command(char **argv);
