#include "store/nb-game-row.h"

#include "core/nb-game-check.h"
#include "store/nb-sides-text.h"

enum { MAX_MODE_SIZE = 32, MAX_UTC_OFFSET = 24 * 60 * 60 - 1 };
#define MAX_DATE G_GINT64_CONSTANT(253370764800) /* the start of the year 9999 */
#define MAX_ELAPSED (G_TIME_SPAN_DAY * 366 * 100)

/* The column mode_text ends in these, in this order. */
#define UNTIMED_MARK " untimed"
#define PRACTICE_MARK " practice"

static const char *const outcome_names[] = {
    [NB_OUTCOME_UNFINISHED] = "unfinished", [NB_OUTCOME_WON] = "won",
    [NB_OUTCOME_GAVE_UP] = "gave-up",       [NB_OUTCOME_LOST] = "lost",
    [NB_OUTCOME_DRAWN] = "drawn",
};

static void bind_text(sqlite3_stmt *statement, int column, const char *text)
{
    sqlite3_bind_text(statement, column + 1, g_strdup(text), -1, g_free);
}

static void bind_number(sqlite3_stmt *statement, int column, gint64 number)
{
    sqlite3_bind_int64(statement, column + 1, number);
}

static char *dup_marked_text(const NbGameState *game)
{
    GString *text = g_string_new(game->mode_text);

    if (game->is_untimed) {
        g_string_append(text, UNTIMED_MARK);
    }
    if (game->is_practice) {
        g_string_append(text, PRACTICE_MARK);
    }
    return g_string_free(text, FALSE);
}

static gboolean cut_mark(char *text, const char *mark)
{
    if (!g_str_has_suffix(text, mark)) {
        return FALSE;
    }
    text[strlen(text) - strlen(mark)] = '\0';
    return TRUE;
}

static void read_marked_text(const char *text, NbGameState *game)
{
    g_free(game->mode_text);
    game->mode_text = g_strdup(text);
    game->is_practice = cut_mark(game->mode_text, PRACTICE_MARK);
    game->is_untimed = cut_mark(game->mode_text, UNTIMED_MARK);
}

void nb_game_row_bind(sqlite3_stmt *statement, const NbGameState *game)
{
    g_autofree char *mode_text = dup_marked_text(game);
    g_autofree char *sides = nb_sides_text_write(game);

    bind_text(statement, NB_COLUMN_ID, game->id);
    bind_text(statement, NB_COLUMN_MODE, game->mode);
    bind_text(statement, NB_COLUMN_MODE_TEXT, mode_text);
    bind_number(statement, NB_COLUMN_LENGTH, game->rules.length);
    bind_number(statement, NB_COLUMN_ALLOW_ZERO, game->rules.allow_zero != FALSE);
    bind_text(statement, NB_COLUMN_OUTCOME, outcome_names[game->outcome]);
    bind_number(statement, NB_COLUMN_DATE, g_date_time_to_unix(game->date));
    bind_number(statement, NB_COLUMN_UTC_OFFSET,
                g_date_time_get_utc_offset(game->date) / G_TIME_SPAN_SECOND);
    bind_number(statement, NB_COLUMN_ELAPSED, game->elapsed);
    bind_text(statement, NB_COLUMN_SIDES, sides);
}

static gboolean is_within(sqlite3_stmt *row, int column, gint64 least, gint64 most)
{
    const gboolean is_integer = sqlite3_column_type(row, column) == SQLITE_INTEGER;
    const gint64 number = sqlite3_column_int64(row, column);

    return is_integer && number >= least && number <= most;
}

static gboolean has_sound_numbers(sqlite3_stmt *row)
{
    return is_within(row, NB_COLUMN_LENGTH, NB_MIN_LENGTH, NB_MAX_LENGTH) &&
           is_within(row, NB_COLUMN_ALLOW_ZERO, FALSE, TRUE) &&
           is_within(row, NB_COLUMN_DATE, 0, MAX_DATE) &&
           is_within(row, NB_COLUMN_UTC_OFFSET, -MAX_UTC_OFFSET, MAX_UTC_OFFSET) &&
           is_within(row, NB_COLUMN_ELAPSED, 0, MAX_ELAPSED);
}

/* So plain that it is safe to show and to export, also for a mode that this version lacks. */
static gboolean is_mode_name(const char *name)
{
    gsize size = 0;

    while (g_ascii_islower(name[size]) || g_ascii_isdigit(name[size]) || name[size] == '-') {
        size++;
    }
    return g_ascii_islower(name[0]) && name[size] == '\0' && size <= MAX_MODE_SIZE;
}

static gboolean has_sound_texts(sqlite3_stmt *row)
{
    return g_uuid_string_is_valid(nb_sql_get_text(row, NB_COLUMN_ID)) &&
           is_mode_name(nb_sql_get_text(row, NB_COLUMN_MODE)) &&
           g_utf8_validate(nb_sql_get_text(row, NB_COLUMN_MODE_TEXT), -1, NULL);
}

static gboolean read_outcome(const char *name, NbOutcome *outcome)
{
    for (*outcome = 0; *outcome < G_N_ELEMENTS(outcome_names); (*outcome)++) {
        if (g_str_equal(name, outcome_names[*outcome])) {
            return TRUE;
        }
    }
    return FALSE;
}

gboolean nb_game_row_read_play(sqlite3_stmt *row, NbGameState *play)
{
    if (!has_sound_numbers(row) || !has_sound_texts(row)) {
        return FALSE;
    }
    play->rules.length = (guint)sqlite3_column_int(row, NB_COLUMN_LENGTH);
    play->rules.allow_zero = sqlite3_column_int(row, NB_COLUMN_ALLOW_ZERO);
    play->elapsed = sqlite3_column_int64(row, NB_COLUMN_ELAPSED);
    read_marked_text(nb_sql_get_text(row, NB_COLUMN_MODE_TEXT), play);
    return read_outcome(nb_sql_get_text(row, NB_COLUMN_OUTCOME), &play->outcome) &&
           nb_sides_text_read(nb_sql_get_text(row, NB_COLUMN_SIDES),
                              nb_sql_get_text(row, NB_COLUMN_ID), play) &&
           nb_game_check_state(play);
}

static GDateTime *dup_date(sqlite3_stmt *row)
{
    g_autoptr(GDateTime) utc =
        g_date_time_new_from_unix_utc(sqlite3_column_int64(row, NB_COLUMN_DATE));
    g_autoptr(GTimeZone) zone =
        g_time_zone_new_offset(sqlite3_column_int(row, NB_COLUMN_UTC_OFFSET));

    return g_date_time_to_timezone(utc, zone);
}

NbGameState *nb_game_row_dup_game(sqlite3_stmt *row, const NbGameState *play)
{
    g_autoptr(GDateTime) date = dup_date(row);
    NbGameState *game = nb_game_state_copy(play);

    g_free(game->id);
    game->id = g_strdup(nb_sql_get_text(row, NB_COLUMN_ID));
    g_free(game->mode);
    game->mode = g_strdup(nb_sql_get_text(row, NB_COLUMN_MODE));
    nb_game_state_finish(game, play->outcome, date);
    return game;
}
