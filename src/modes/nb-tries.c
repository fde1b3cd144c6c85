#include "modes/nb-tries.h"

#define PREFIX "tried/"

/* A value is one of these, the attempts, and perhaps "practice": "won 3", "missed 9 practice". */
static const char *const states[] = {
    [NB_TRY_BEGUN] = "begun",
    [NB_TRY_KNOWN] = "known",
    [NB_TRY_MISSED] = "missed",
    [NB_TRY_WON] = "won",
};

static NbTry read_value(const char *value)
{
    NbTry found = {NB_TRY_KNOWN, .is_practice = g_str_has_suffix(value, " practice")};

    for (NbTryState state = NB_TRY_BEGUN; state <= NB_TRY_WON; state++) {
        if (g_str_has_prefix(value, states[state])) {
            found.state = state;
            found.attempts = (guint)g_ascii_strtoull(value + strlen(states[state]), NULL, 10);
        }
    }
    return found;
}

static void write_value(NbProgress *progress, const char *key, NbTry try)
{
    g_autoptr(GString) value = g_string_new(states[try.state]);

    if (try.state >= NB_TRY_MISSED) {
        g_string_append_printf(value, " %u", try.attempts);
    }
    if (try.is_practice) {
        g_string_append(value, " practice");
    }
    nb_progress_set(progress, PREFIX, key, value->str);
}

NbTry nb_tries_find(const NbProgress *progress, const char *key)
{
    const char *value = nb_progress_get(progress, PREFIX, key);

    if (value == NULL) {
        return (NbTry){NB_TRY_NONE, 0, FALSE};
    }
    return read_value(value);
}

char **nb_tries_list(const NbProgress *progress, const char *prefix)
{
    g_autofree char *whole = g_strconcat(PREFIX, prefix, NULL);

    return nb_progress_list(progress, whole);
}

static NbTryState find_state(const NbGameState *game)
{
    if (game->is_erased) {
        return NB_TRY_KNOWN;
    }
    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return NB_TRY_BEGUN;
    }
    if (game->outcome == NB_OUTCOME_WON) {
        return NB_TRY_WON;
    }
    return NB_TRY_MISSED;
}

static gboolean gives_way(NbTry earlier, const NbGameState *game)
{
    if (earlier.state == NB_TRY_BEGUN) {
        return earlier.is_practice == game->is_practice;
    }
    return earlier.state == NB_TRY_NONE || (earlier.is_practice && !game->is_practice);
}

void nb_tries_note_game(NbProgress *progress, const char *key, const NbGameState *game)
{
    const NbTry try = {find_state(game), nb_game_state_count_attempts(game), game->is_practice};

    if (try.attempts > 0 && gives_way(nb_tries_find(progress, key), game)) {
        write_value(progress, key, try);
    }
}

void nb_tries_note_known(NbProgress *progress, const char *key)
{
    if (nb_tries_find(progress, key).state == NB_TRY_NONE) {
        write_value(progress, key, (NbTry){NB_TRY_KNOWN, 0, FALSE});
    }
}
