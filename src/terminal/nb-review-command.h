/* `review`: skill and luck in a game that is given by its secret and its guesses. */
#pragma once

int nb_review_command(char **argv);
