#include "room/nb-results.h"

#include "modes/nb-record-words.h"
#include "modes/room/nb-entry-private.h"
#include "modes/room/nb-ranking.h"
#include "modes/room/nb-room-words.h"
#include "store/nb-csv-row.h"

#include <glib/gi18n.h>

static const char *const headings[] = {
    NC_("column", "Round"),   NC_("column", "Mode"),         NC_("column", "Level"),
    NC_("column", "Digits"),  NC_("column", "Zero allowed"), NC_("column", "Number"),
    NC_("column", "Name"),    NC_("column", "Outcome"),      NC_("column", "Attempts"),
    NC_("column", "Stars"),   NC_("column", "Place"),        NC_("column", "Secret"),
    NC_("column", "Guesses"), NC_("column", "Opponent"),     NC_("column", "To practise"),
};

/* From "Outcome" on. */
enum { GAME_COLUMNS = 8 };

static void add_if(GString *row, gboolean is_there, const char *text)
{
    if (is_there) {
        nb_csv_add_text(row, text);
    } else {
        nb_csv_add_text(row, "");
    }
}

static void add_round(GString *row, const NbRound *round)
{
    nb_csv_add_number(row, round->number);
    nb_csv_add_text(row, nb_round_kind_get_title(round->setup.kind));
    add_if(row, round->setup.kind == NB_ROUND_PUZZLE,
           nb_puzzle_level_get_title(round->setup.level));
    nb_csv_add_number(row, round->setup.rules.length);
    nb_csv_add_number(row, round->setup.rules.allow_zero);
}

static void add_place(GString *row, const NbStanding *standing)
{
    if (standing == NULL) {
        nb_csv_add_text(row, "");
    } else {
        nb_csv_add_number(row, standing->place);
    }
}

static void add_lesson(GString *row, const NbLesson *lesson)
{
    if (lesson == NULL) {
        nb_csv_add_text(row, "");
    } else {
        nb_csv_add_text(row, _(lesson->title));
    }
}

static const char *name_outcome(const NbEntry *entry)
{
    if (entry->round->is_over && nb_entry_get_outcome(entry) == NB_OUTCOME_UNFINISHED) {
        return C_("outcome", "Not finished");
    }
    return nb_outcome_get_title(nb_entry_get_outcome(entry));
}

static void add_game(GString *row, const NbEntry *entry, const GArray *ranking)
{
    g_autofree char *rival = nb_entry_dup_rival_title(entry);

    nb_csv_add_text(row, name_outcome(entry));
    nb_csv_add_number(row, nb_entry_count_attempts(entry));
    nb_csv_add_number(row, nb_entry_count_stars(entry));
    add_place(row, nb_ranking_find(ranking, entry->guest));
    nb_csv_add_text(row, nb_code_spaced(nb_entry_get_secret(entry)).str);
    nb_csv_add_guesses(row, nb_entry_get_turns(entry));
    add_if(row, entry->round->setup.kind == NB_ROUND_DUEL, rival);
    add_lesson(row, entry->verdict.lesson);
}

/* A guest who threw nothing missed the round, which is no loss. */
static void add_row(GString *row, const NbRound *round, const NbGuest *guest, const GArray *ranking)
{
    const NbEntry *entry = nb_round_find_entry(round, guest);
    const gboolean has_played = entry != NULL && nb_entry_count_attempts(entry) > 0;

    add_round(row, round);
    nb_csv_add_number(row, guest->number);
    nb_csv_add_text(row, nb_guest_get_name(guest));
    if (has_played) {
        add_game(row, entry, ranking);
    }
    for (guint i = 0; !has_played && i < GAME_COLUMNS; i++) {
        nb_csv_add_text(row, "");
    }
    nb_csv_end_row(row);
}

static void add_rows(GString *text, const NbRoom *room, const NbRound *round)
{
    g_autoptr(GArray) ranking = nb_ranking_of_round(round);

    for (guint number = 0; number <= NB_MOST_GUESTS; number++) {
        if (nb_room_find_number(room, number) != NULL) {
            add_row(text, round, nb_room_find_number(room, number), ranking);
        }
    }
}

char *nb_results_dup_csv(const NbRoom *room)
{
    const GPtrArray *rounds = nb_room_get_rounds(room);
    GString *text = g_string_new(NULL);

    nb_csv_add_header(text, headings, G_N_ELEMENTS(headings));
    for (guint i = 0; i < rounds->len; i++) {
        add_rows(text, room, g_ptr_array_index(rounds, i));
    }
    return g_string_free(text, FALSE);
}
