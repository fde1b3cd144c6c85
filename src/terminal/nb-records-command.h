/* `number-baseball-cli records`: the window's career, as a summary or as CSV. It only reads. */
#pragma once

int nb_records_command(char **argv);
