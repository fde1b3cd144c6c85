#include "terminal/clues/nb-cells.h"

GPtrArray *nb_cells_cut(const char *line)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    const char *start = line;
    gboolean quoted = FALSE;

    for (const char *at = line; *at != '\0'; at++) {
        quoted ^= *at == '"';
        if (!quoted && strchr(",;\t|", *at) != NULL) {
            g_ptr_array_add(cells, g_strndup(start, (gsize)(at - start)));
            start = at + 1;
        }
    }
    g_ptr_array_add(cells, g_strdup(start));
    return cells;
}

GPtrArray *nb_cells_cut_at_spaces(const char *line)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);

    for (line += strspn(line, " "); *line != '\0'; line += strspn(line, " ")) {
        g_ptr_array_add(cells, g_strndup(line, strcspn(line, " ")));
        line += strcspn(line, " ");
    }
    return cells;
}
