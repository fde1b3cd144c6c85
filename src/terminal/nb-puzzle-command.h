/* `puzzle`: puzzles of a chosen level. */
#pragma once

int nb_puzzle_command(char **argv);
