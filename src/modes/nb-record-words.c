#include "modes/nb-record-words.h"

#include <glib/gi18n.h>

static const char *const outcomes[] = {
    [NB_OUTCOME_UNFINISHED] = NC_("outcome", "Unfinished"),
    [NB_OUTCOME_WON] = NC_("outcome", "Won"),
    [NB_OUTCOME_GAVE_UP] = NC_("outcome", "Gave up"),
    [NB_OUTCOME_LOST] = NC_("outcome", "Lost"),
    [NB_OUTCOME_DRAWN] = NC_("outcome", "Drawn"),
};

const char *nb_outcome_get_title(NbOutcome outcome)
{
    return g_dpgettext2(NULL, "outcome", outcomes[outcome]);
}

NbRecordLabels nb_record_words_label(const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);
    NbRecordLabels labels = {.mode = game->mode, .outcome = nb_outcome_get_title(game->outcome)};

    if (mode == NULL || mode->game == NULL) {
        return labels;
    }
    labels.mode = _(mode->title);
    labels.counting = nb_mode_get_counting(mode);
    if (mode->game->relabel != NULL && mode->game->accepts(game)) {
        mode->game->relabel(game, &labels);
    }
    return labels;
}

const char *nb_record_words_get_tag(const NbGameState *game)
{
    if (game->outcome == NB_OUTCOME_UNFINISHED ||
        (game->outcome == NB_OUTCOME_WON && game->sides->len == 1)) {
        return NULL;
    }
    return nb_record_words_label(game).outcome;
}

static GString *next_part(GString *text)
{
    return g_string_append(text, " · ");
}

static void append_mode_detail(GString *text, const NbGameState *game)
{
    const NbGameKind *kind = nb_game_kind_of(game);

    if (kind != NULL && kind->dup_detail != NULL && kind->accepts(game)) {
        g_autofree char *detail = kind->dup_detail(game);

        g_string_append(next_part(text), detail);
    }
}

char *nb_record_words_dup_details(const NbGameState *game, NbCodeText (*spell)(NbCode code))
{
    const NbCode secret = nb_game_state_get_side(game, nb_record_words_label(game).side)->secret;
    g_autofree char *rules = nb_rules_describe(game->rules);
    g_autofree char *time = nb_clock_format(game->elapsed);
    GString *text = g_string_new(rules);

    if (nb_code_is_known(secret)) {
        g_string_append_printf(next_part(text), _("Secret %s"), spell(secret).str);
    }
    g_string_append(next_part(text), time);
    if (game->is_untimed) {
        g_string_append_printf(text, " %s", _("(paused on the way)"));
    }
    if (nb_game_state_is_coached(game)) {
        g_string_append(next_part(text), _("Coached"));
    }
    append_mode_detail(text, game);
    return g_string_free(text, FALSE);
}

/* Numbers only: the names of months follow the locale, which may not be the chosen language. */
char *nb_record_words_dup_date(const NbGameState *game)
{
    return g_date_time_format(game->date, "%Y-%m-%d %H:%M");
}
