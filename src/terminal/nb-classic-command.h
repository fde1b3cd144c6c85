/* The classic dialogue: guesses and hints, then 1 to play again or 2 to quit. */
#pragma once

int nb_classic_command(char **argv);
