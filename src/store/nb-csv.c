#include "store/nb-csv.h"

#include "store/nb-career.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *const headings[] = {
    NC_("column", "Game"),        NC_("column", "Ended"),        NC_("column", "Mode"),
    NC_("column", "Digits"),      NC_("column", "Zero allowed"), NC_("column", "Outcome"),
    NC_("column", "Secret"),      NC_("column", "Attempts"),     NC_("column", "Seconds"),
    NC_("column", "Advice used"), NC_("column", "Guesses"),      NC_("column", "Practice"),
    NC_("column", "Level"),
};

/* Text that a spreadsheet would take for a formula gets an apostrophe in front. */
static void add_text(GString *row, const char *text)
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

static void add_number(GString *row, gint64 number)
{
    g_string_append_printf(row, "%" G_GINT64_FORMAT ",", number);
}

/* In place of the last field's comma. */
static void end_row(GString *row)
{
    g_string_append(g_string_truncate(row, row->len - 1), "\r\n");
}

static void add_header(GString *row)
{
    g_string_append(row, BYTE_ORDER_MARK);
    for (gsize i = 0; i < G_N_ELEMENTS(headings); i++) {
        add_text(row, g_dpgettext2(NULL, "column", headings[i]));
    }
    end_row(row);
}

/* "1 2 3 (1B 1S) / 7 1 3 (0B 3S)" */
static void add_guesses(GString *row, NbClues turns)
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
    add_text(row, text->str);
}

static void add_level(GString *row, NbCounting counting, const NbGameState *game)
{
    if (counting.find_level != NULL && counting.find_level(game).title != NULL) {
        add_text(row, counting.find_level(game).title);
    } else {
        add_text(row, "");
    }
}

static void add_row(GString *row, const NbRecord *record, const NbCsv *csv)
{
    const NbGameState *game = nb_record_get_game(record);
    const NbRecordLabels labels = csv->label(game);
    const NbSide *side = nb_game_state_get_side(game, labels.side);
    g_autofree char *date = g_date_time_format(game->date, "%Y-%m-%dT%H:%M:%S%:z");

    add_number(row, nb_record_get_number(record));
    add_text(row, date);
    add_text(row, labels.mode);
    add_number(row, game->rules.length);
    add_number(row, game->rules.allow_zero);
    add_text(row, labels.outcome);
    add_text(row, nb_code_spaced(side->secret).str);
    add_number(row, side->turns->len);
    add_number(row, game->elapsed / G_TIME_SPAN_SECOND);
    add_number(row, side->advice_used);
    add_guesses(row, nb_clues_of_array(side->turns));
    add_number(row, nb_career_is_practice(labels.counting, csv->first_tries, game));
    add_level(row, labels.counting, game);
    end_row(row);
}

NbCsv nb_csv_open(NbStore *store, NbLabelFunc label)
{
    return (NbCsv){nb_career_reader_new(store), label,
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), 0};
}

void nb_csv_clear(NbCsv *self)
{
    nb_career_reader_free(self->reader);
    g_hash_table_unref(self->first_tries);
}

gboolean nb_csv_read(NbCsv *self, GString *text, GError **error)
{
    g_autoptr(GPtrArray) records = nb_career_reader_read(self->reader, error);

    if (records == NULL) {
        return FALSE;
    }
    if (self->rows == 0) {
        add_header(text);
    }
    for (guint i = 0; i < records->len; i++, self->rows++) {
        add_row(text, g_ptr_array_index(records, i), self);
    }
    return TRUE;
}
