/* `strategy`: the coach's own game against every secret, a line each. */
#pragma once

int nb_strategy_command(char **argv);
