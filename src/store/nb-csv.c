#include "store/nb-csv.h"

#include "store/nb-career.h"
#include "store/nb-csv-row.h"

#include <glib/gi18n.h>

static const char *const headings[] = {
    NC_("column", "Game"),        NC_("column", "Ended"),        NC_("column", "Mode"),
    NC_("column", "Digits"),      NC_("column", "Zero allowed"), NC_("column", "Outcome"),
    NC_("column", "Secret"),      NC_("column", "Attempts"),     NC_("column", "Seconds"),
    NC_("column", "Advice used"), NC_("column", "Guesses"),      NC_("column", "Practice"),
    NC_("column", "Level"),
};

static void add_level(GString *row, NbCounting counting, const NbGameState *game)
{
    if (counting.find_level != NULL && counting.find_level(game).title != NULL) {
        nb_csv_add_text(row, counting.find_level(game).title);
    } else {
        nb_csv_add_text(row, "");
    }
}

static void add_row(GString *row, const NbRecord *record, const NbCsv *csv)
{
    const NbGameState *game = nb_record_get_game(record);
    const NbRecordLabels labels = csv->label(game);
    const NbSide *side = nb_game_state_get_side(game, labels.side);
    g_autofree char *date = g_date_time_format(game->date, "%Y-%m-%dT%H:%M:%S%:z");

    nb_csv_add_number(row, nb_record_get_number(record));
    nb_csv_add_text(row, date);
    nb_csv_add_text(row, labels.mode);
    nb_csv_add_number(row, game->rules.length);
    nb_csv_add_number(row, game->rules.allow_zero);
    nb_csv_add_text(row, labels.outcome);
    nb_csv_add_text(row, nb_code_spaced(side->secret).str);
    nb_csv_add_number(row, side->turns->len);
    nb_csv_add_number(row, game->elapsed / G_TIME_SPAN_SECOND);
    nb_csv_add_number(row, side->advice_used);
    nb_csv_add_guesses(row, nb_clues_of_array(side->turns));
    nb_csv_add_number(row, nb_career_is_practice(labels.counting, csv->first_tries, game));
    add_level(row, labels.counting, game);
    nb_csv_end_row(row);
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
        nb_csv_add_header(text, headings, G_N_ELEMENTS(headings));
    }
    for (guint i = 0; i < records->len; i++, self->rows++) {
        add_row(text, g_ptr_array_index(records, i), self);
    }
    return TRUE;
}
