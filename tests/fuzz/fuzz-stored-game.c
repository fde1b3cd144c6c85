/* Any text in a stored game's place is refused, or read as a game that is written back the same.
 * One that passes the checks can be put to every mode, and restored by those that accept it. */
#include "core/nb-game-check.h"
#include "modes/nb-mode.h"
#include "store/nb-sides-text.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_round_trip(const NbGameState *game)
{
    g_autofree char *text = nb_sides_text_write(game);
    g_autoptr(NbGameState) copy = nb_game_state_copy(game);
    g_autofree char *again = NULL;

    g_assert_true(nb_sides_text_read(text, copy->id, copy));
    again = nb_sides_text_write(copy);
    g_assert_cmpstr(again, ==, text);
}

static void offer_to(const NbMode *mode, const NbGameState *game)
{
    g_autoptr(NbRecordList) records = nb_record_list_new();
    const NbModeContext context = {.time = &nb_system_time, .records = records};
    g_autoptr(NbGame) match = NULL;

    if (mode->game == NULL || !mode->game->accepts(game)) {
        return;
    }
    if (mode->game->dup_detail != NULL) {
        g_free(mode->game->dup_detail(game));
    }
    if (mode->game->relabel != NULL) {
        mode->game->relabel(game, &(NbRecordLabels){0});
    }
    /* The other pages' matches would start the computer thinking. */
    if (mode->page == NB_PAGE_BOARD && game->outcome == NB_OUTCOME_UNFINISHED) {
        match = mode->game->new_game(&context);
        mode->game->restore(match, game);
    }
}

/* @form is the length, the zero and the outcome in one digit each. */
static void read_game(const char *form, const char *mode_text, const char *sides)
{
    const NbRules rules = {NB_MIN_LENGTH + (guchar)form[0] % 3U, form[1] & 1};
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(0);
    g_autoptr(NbGameState) game = nb_game_state_new("fuzz", mode_text, rules, date);

    memset(game->id, '0', 4); /* the veil, which would otherwise differ from run to run */
    game->outcome = (guchar)form[2] % (NB_OUTCOME_DRAWN + 1);
    if (!nb_sides_text_read(sides, game->id, game) || !nb_game_check_state(game)) {
        return;
    }
    check_round_trip(game);
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        offer_to(nb_mode_at(i), game);
    }
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) fields = g_strsplit(text, "\t", 3);

    if (g_strv_length(fields) == 3 && strlen(fields[0]) == 3 &&
        g_utf8_validate(fields[1], -1, NULL)) {
        read_game(fields[0], fields[1], fields[2]);
    }
    return 0;
}
