#include "store/nb-csv-row.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

void nb_csv_add_text(GString *row, const char *text)
{
    g_autoptr(GString) field = g_string_new(text);

    if (strspn(text, "=+-@\t\r") > 0) {
        g_string_prepend_c(field, '\'');
    }
    if (strpbrk(text, ",;\"\t\r\n") != NULL) {
        g_string_replace(field, "\"", "\"\"", 0);
        g_string_append_printf(row, "\"%s\",", field->str);
    } else {
        g_string_append_printf(row, "%s,", field->str);
    }
}

void nb_csv_add_number(GString *row, gint64 number)
{
    g_string_append_printf(row, "%" G_GINT64_FORMAT ",", number);
}

/* In place of the last field's comma. */
void nb_csv_end_row(GString *row)
{
    g_string_append(g_string_truncate(row, row->len - 1), "\r\n");
}

void nb_csv_add_header(GString *row, const char *const *headings, gsize count)
{
    g_string_append(row, BYTE_ORDER_MARK);
    for (gsize i = 0; i < count; i++) {
        nb_csv_add_text(row, g_dpgettext2(NULL, "column", headings[i]));
    }
    nb_csv_end_row(row);
}

void nb_csv_add_guesses(GString *row, NbClues turns)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < turns.count; i++) {
        const NbClue turn = turns.items[i];

        if (i > 0) {
            g_string_append(text, " / ");
        }
        g_string_append_printf(text, "%s (%uB %uS)", nb_code_spaced(turn.guess).str,
                               turn.result.balls, turn.result.strikes);
    }
    nb_csv_add_text(row, text->str);
}
