#include "gui/pages/practice/nb-practice-words.h"

#include "modes/practice/nb-deck.h"
#include "solver/nb-split.h"

#include <glib/gi18n.h>

char *nb_practice_dup_caption(const NbPracticeView *view)
{
    const char *const sources[] = {
        [NB_SOURCE_DECK] = _("From my games, with other digits"),
        [NB_SOURCE_FRESH] = _("A new position"),
    };

    if (view->source == NB_SOURCE_THROW_AGAIN) {
        return g_strdup_printf(_("Throw Inning %u Again"),
                               nb_game_model_get_attempts(view->board) + 1);
    }
    return g_strdup_printf(_("Throw %1$u of %2$u · %3$s"), view->number, (guint)NB_SITTING_SIZE,
                           sources[view->source]);
}

char *nb_practice_dup_welcome(const NbPracticeView *view, const GPtrArray *cards, NbDay today)
{
    if (view->number == NB_SITTING_SIZE) {
        return g_strdup_printf(_("That’s all five! Good at the first throw: %u."), view->accepted);
    }
    for (guint i = 0; i < cards->len; i++) {
        if (nb_deck_card_is_due(g_ptr_array_index(cards, i), today)) {
            return g_strdup(_("Let’s try your costly throws again, five at a time."));
        }
    }
    if (cards->len > 0) {
        return g_strdup(_("Those are done for today. Shall we try five new positions?"));
    }
    return g_strdup(_("Nothing to throw again. Shall we try five new positions?"));
}

char *nb_practice_dup_question(const NbPracticeView *view)
{
    if (view->source == NB_SOURCE_THROW_AGAIN) {
        return g_strdup_printf(_("You threw %s here. Can you find a better throw?"),
                               nb_code_text(view->earlier).str);
    }
    return g_strdup(_("Read the hints. What would you throw next?"));
}

const char *nb_practice_get_verdict(const NbPracticeView *view)
{
    const char *const verdicts[] = {
        [NB_VERDICT_GOOD] = _("A good throw!"),
        [NB_VERDICT_UNSURE] = _("Too many numbers for me to be sure, so it counts!"),
        [NB_VERDICT_MISSED] = _("There is a better throw."),
        [NB_VERDICT_SHOWN] = _("Here is what I would throw."),
    };

    if (view->verdict == NB_VERDICT_GOOD &&
        nb_inning_rating_grade(nb_review_get_inning(view->answer, 0)) == NB_GRADE_BEST) {
        return _("The best throw! I have none better.");
    }
    return verdicts[view->verdict];
}

static char *explain_miss(const NbReview *answer)
{
    const NbInningRating *inning = nb_review_get_inning(answer, 0);
    const NbClues clues = nb_review_get_clues_before(answer, 0);
    const NbSplit players = nb_split_find(answer->rules, clues, inning->clue.guess);
    const NbSplit coachs = nb_split_find(answer->rules, clues, inning->best);

    return nb_split_explain(&players, &coachs);
}

char *nb_practice_dup_reason(const NbPracticeView *view)
{
    if (view->verdict == NB_VERDICT_MISSED) {
        return explain_miss(view->answer);
    }
    if (view->verdict == NB_VERDICT_SHOWN && view->source == NB_SOURCE_DECK) {
        return g_strdup(_("This one will come back next time."));
    }
    if (view->successes == NB_DECK_SUCCESSES) {
        return g_strdup(_("Right on three days: you have mastered this one!"));
    }
    if (view->successes > 0) {
        return g_strdup_printf(_("Right on %u of three days. It comes back another day."),
                               view->successes);
    }
    return NULL;
}
