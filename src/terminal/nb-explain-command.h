/* `explain`: all that the clues make certain, with the reasons. */
#pragma once

int nb_explain_command(char **argv);
