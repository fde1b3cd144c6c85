#include "modes/nb-stars.h"

#include "modes/nb-record-words.h"

#include <glib/gi18n.h>

guint nb_stars_count(NbMerit merit)
{
    if (merit.is_replay || !merit.is_done) {
        return NB_STAR_ANSWER;
    }
    if (merit.is_helped) {
        return NB_STAR_UNAIDED;
    }
    if (merit.is_flawed) {
        return NB_STAR_FLAWLESS;
    }
    return NB_STAR_COUNT;
}

void nb_stars_add(NbProgress *progress, guint count)
{
    if (count > 0) {
        nb_progress_set_number(progress, "stars/", "total", nb_stars_get_total(progress) + count);
    }
}

guint nb_stars_get_total(const NbProgress *progress)
{
    return nb_progress_get_number(progress, "stars/", "total");
}

void nb_stars_note_most(NbProgress *progress, const char *prefix, const char *name, guint count)
{
    const guint before = nb_stars_get_most(progress, prefix, name);

    nb_progress_set_number(progress, prefix, name, MAX(count, before));
    nb_stars_add(progress, MAX(count, before) - before);
}

guint nb_stars_get_most(const NbProgress *progress, const char *prefix, const char *name)
{
    return MIN(nb_progress_get_number(progress, prefix, name), NB_STAR_COUNT);
}

const char *nb_star_get_title(NbStar star)
{
    static const char *const titles[NB_STAR_COUNT] = {
        NC_("star", "Solved"),
        NC_("star", "On my own"),
        NC_("star", "Flawless"),
    };

    return g_dpgettext2(NULL, "star", titles[star]);
}

char *nb_stars_describe(guint count)
{
    GString *text = g_string_new(NULL);
    const char *gap = ": ";

    g_string_printf(text, _("%u of 3 stars"), count);
    for (NbStar star = 0; star < count; star++, gap = ", ") {
        g_string_append_printf(text, "%s%s", gap, nb_star_get_title(star));
    }
    return g_string_free(text, FALSE);
}

char *nb_stars_dup_third_note(gboolean has_review, gboolean is_flawed, guint costly_inning)
{
    const char *const notes[2][2] = {
        {_("Right at the first answer!"), _("The third star is for a right first answer.")},
        {_("Not one throw was wasted!"), _("The third star is for wasting no throw.")},
    };

    if (has_review && costly_inning > 0) {
        return g_strdup_printf(_("Inning %u’s throw cost the third star."), costly_inning);
    }
    return g_strdup(notes[has_review][is_flawed]);
}

guint nb_stars_find_costly_inning(const NbReview *review)
{
    for (guint i = 0; i < review->innings->len; i++) {
        if (nb_inning_rating_is_costly(nb_review_get_inning(review, i))) {
            return i + 1;
        }
    }
    return 0;
}

gboolean nb_game_has_stars(const NbGameState *game)
{
    return nb_game_kind_of(game)->has_review || nb_game_kind_of(game)->has_solution;
}

static gboolean has_hit(const NbGameState *game, const NbSide *side)
{
    const NbClues turns = nb_clues_of_array(side->turns);

    return turns.count > 0 &&
           nb_result_is_win(turns.items[turns.count - 1].result, game->rules.length);
}

/* That the other side of a duel hit in the same inning is luck, and costs nothing. */
NbMerit nb_merit_of_game(const NbGameState *game)
{
    const guint index = nb_record_words_label(game).side;
    const NbSide *side = nb_game_state_get_side(game, index);
    const NbOutcome wins[] = {NB_OUTCOME_WON, NB_OUTCOME_LOST};

    return (NbMerit){
        .is_replay = game->is_practice,
        .is_done = game->outcome == wins[index] ||
                   (game->outcome == NB_OUTCOME_DRAWN && has_hit(game, side)),
        .is_helped = side->advice_used > 0,
        .is_flawed = !nb_game_kind_of(game)->has_review && side->turns->len > 1,
    };
}
