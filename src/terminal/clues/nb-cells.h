/* The cells of a table's line. Both return a GPtrArray of strings. */
#pragma once

#include <glib.h>

/* At commas, semicolons, tabs and bars that are not in double quotes. */
GPtrArray *nb_cells_cut(const char *line);

GPtrArray *nb_cells_cut_at_spaces(const char *line);
