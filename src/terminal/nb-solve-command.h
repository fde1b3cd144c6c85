/* `solve`: advice on any game, also one played on paper. */
#pragma once

int nb_solve_command(char **argv);
