#include "solver/nb-coach-words.h"

#include "core/nb-candidates.h"
#include "core/nb-turn.h"

#include <glib/gi18n.h>
#include <math.h>

/* In guesses, over a whole game. */
static const double sharp_loss = 0.15;
static const double sound_loss = 0.75;
static const double even_luck = 0.5;
static const double least_shown_loss = 0.01;

enum { MOST_LISTED = 12 };

typedef enum { SKILL_SHARP, SKILL_SOUND, SKILL_LOOSE } Skill;

typedef struct {
    const char *alone;
    const char *with_luck[NB_LUCK_GOOD + 1];
} Verdict;

static const Verdict verdicts[] = {
    [SKILL_SHARP] = {N_("You chose about as well as the coach."),
                     {N_("You chose about as well as the coach, but luck was against you."),
                      N_("You chose about as well as the coach, with ordinary luck."),
                      N_("You chose about as well as the coach, and you were lucky too.")}},
    [SKILL_SOUND] = {N_("You chose well."),
                     {N_("You chose well, but luck was against you."),
                      N_("You chose well, with ordinary luck."),
                      N_("You chose well, and you were lucky too.")}},
    [SKILL_LOOSE] = {N_("There were better guesses to find."),
                     {N_("There were better guesses to find, and luck was against you too."),
                      N_("Your luck was ordinary, and there were better guesses to find."),
                      N_("Luck helped you, but there were better guesses to find.")}},
};

static const char *const grades[] = {
    [NB_GRADE_BEST] = N_("Best choice"),
    [NB_GRADE_GOOD] = N_("Good choice"),
    [NB_GRADE_FAIR] = N_("Fair choice"),
    [NB_GRADE_COSTLY] = N_("Costly choice"),
};

char *nb_advice_describe_outlook(NbAdvice advice)
{
    if (advice.candidates == 1) {
        return g_strdup(_("It is the only number that fits."));
    }
    return g_strdup_printf(_("Expect about %.1f more guesses, this one included."),
                           (double)advice.total / advice.candidates);
}

const char *nb_advice_describe_proof(NbAdvice advice)
{
    if (advice.proven) {
        return _("It is proven that no guess is better.");
    }
    return _("This is an estimate: the best found so far.");
}

static Skill grade_skill(double loss)
{
    if (loss <= sharp_loss) {
        return SKILL_SHARP;
    }
    if (loss <= sound_loss) {
        return SKILL_SOUND;
    }
    return SKILL_LOOSE;
}

static char *mark_estimate(const char *text, gboolean proven)
{
    if (proven) {
        return g_strdup(text);
    }
    return g_strdup_printf(_("%s (estimate)"), text);
}

/* A throw that won is never held against the player. */
static double find_forgiven_loss(const NbReview *review)
{
    return nb_inning_rating_get_loss(nb_review_get_inning(review, review->innings->len - 1));
}

char *nb_review_describe(const NbReview *review, gboolean with_luck)
{
    const NbReviewSum sum = nb_review_sum_up(review);
    const Verdict *verdict = &verdicts[grade_skill(sum.loss - find_forgiven_loss(review))];

    if (!nb_review_is_won(review)) {
        return g_strdup(_("The game stopped before the secret was found."));
    }
    if (!with_luck) {
        return mark_estimate(_(verdict->alone), sum.proven);
    }
    return mark_estimate(_(verdict->with_luck[nb_luck_grade(sum.luck, even_luck)]), sum.proven);
}

static double round_to_shown(double guesses)
{
    return round(guesses * 100) / 100;
}

static void append_luck(GString *text, double luck, gboolean with_luck)
{
    if (!with_luck) {
        g_string_append_printf(text, _(" + effect of the hints %.2f"), -luck);
    } else if (luck < -0.005) {
        g_string_append_printf(text, _(" + bad luck %.2f"), -luck);
    } else {
        g_string_append_printf(text, _(" − luck %.2f"), fabs(luck));
    }
}

char *nb_review_describe_sum(const NbReview *review, gboolean with_luck)
{
    const NbReviewSum sum = nb_review_sum_up(review);
    const double remaining = round_to_shown(sum.remaining);
    const double par = round_to_shown(sum.par);
    const double loss = round_to_shown(sum.loss);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, _("Attempts %u"), sum.attempts);
    if (!nb_review_is_won(review)) {
        g_string_append_printf(text, _(" + still to go %.2f"), remaining);
    }
    g_string_append_printf(text, _(" = par %.2f + cost of choices %.2f"), par, loss);
    append_luck(text, par + loss - sum.attempts - remaining, with_luck);
    return mark_estimate(text->str, sum.proven);
}

char *nb_inning_rating_describe_candidates(const NbInningRating *inning)
{
    return g_strdup_printf(_("Possible numbers: %u → %u"), inning->candidates,
                           inning->candidates_after);
}

char *nb_inning_rating_speak_candidates(const NbInningRating *inning)
{
    return g_strdup_printf(_("Possible numbers: %u before, %u after"), inning->candidates,
                           inning->candidates_after);
}

char *nb_inning_rating_list_candidates(const NbInningRating *inning, const NbReview *review)
{
    const NbClues clues = nb_review_get_clues_before(review, inning->number);
    g_autoptr(GArray) candidates = NULL;
    g_autoptr(GString) list = g_string_new(NULL);

    if (inning->candidates_after > MOST_LISTED || nb_inning_rating_is_win(inning)) {
        return NULL;
    }
    candidates = nb_candidates_list(review->rules, clues);
    for (guint i = 0; i < candidates->len; i++) {
        g_string_append_printf(list, ", %s",
                               nb_code_text(g_array_index(candidates, NbCode, i)).str);
    }
    return g_strdup_printf(_("Left after this hint: %s"), list->str + strlen(", "));
}

static NbTurn *find_turn(const NbReview *review, guint index)
{
    const NbClue clue = g_array_index(review->clues, NbClue, index);

    if (index < review->given) {
        return nb_turn_new(NB_TURN_GIVEN, index + 1, clue);
    }
    return nb_turn_new(NB_TURN_PLAYED, index - review->given + 1, clue);
}

static char *describe_ruling(const NbReview *review, guint index)
{
    g_autoptr(NbTurn) turn = find_turn(review, index);
    g_autofree char *title = nb_turn_dup_title(turn);
    g_autofree char *result = nb_result_describe(nb_turn_get_clue(turn).result);

    /* Translators: "Inning 2" or "Clue 2", then its guess and its result. */
    return g_strdup_printf(_("%s (%s, %s) had ruled this number out."), title,
                           nb_code_spaced(nb_turn_get_clue(turn).guess).str, result);
}

char *nb_inning_rating_describe_ruling(const NbInningRating *inning, const NbReview *review)
{
    g_autofree char *ruling = NULL;

    if (inning->ruled_out_by < 0) {
        return NULL;
    }
    ruling = describe_ruling(review, (guint)inning->ruled_out_by);
    if (inning->rated && nb_inning_rating_grade(inning) <= NB_GRADE_GOOD) {
        return g_strjoin(" ", ruling, _("It was still a smart way to learn more."), NULL);
    }
    if (nb_review_is_best_ruled_out(review, inning->number - 1)) {
        return g_strdup(_("Neither throw could be the secret, and that is fine. What counts is how "
                          "much a throw tells."));
    }
    return g_steal_pointer(&ruling);
}

static gboolean is_forgiven(const NbInningRating *inning)
{
    return nb_inning_rating_is_win(inning) && nb_inning_rating_grade(inning) != NB_GRADE_BEST;
}

char *nb_inning_rating_describe_grade(const NbInningRating *inning)
{
    if (is_forgiven(inning)) {
        return g_strdup(_("The winning throw"));
    }
    return mark_estimate(_(grades[nb_inning_rating_grade(inning)]), inning->proven);
}

const char *nb_inning_rating_get_mark(const NbInningRating *inning)
{
    static const char *const marks[] = {
        [NB_GRADE_BEST] = NC_("grade", "Best"),
        [NB_GRADE_GOOD] = NC_("grade", "Good"),
        [NB_GRADE_FAIR] = NC_("grade", "Fair"),
        [NB_GRADE_COSTLY] = NC_("grade", "Costly"),
    };

    if (nb_inning_rating_is_win(inning)) {
        return C_("grade", "Found");
    }
    return g_dpgettext2(NULL, "grade", marks[nb_inning_rating_grade(inning)]);
}

char *nb_inning_rating_describe_choice(const NbInningRating *inning)
{
    g_autofree char *grade = nb_inning_rating_describe_grade(inning);

    if (nb_inning_rating_is_win(inning)) {
        return g_strdup(_("You found the secret!"));
    }
    if (nb_inning_rating_grade(inning) == NB_GRADE_BEST) {
        return g_strdup_printf(_("%s: the coach has no better guess."), grade);
    }
    return g_strdup_printf(_("%1$s: the coach would have thrown %2$s."), grade,
                           nb_code_spaced(inning->best).str);
}

const char *nb_inning_rating_get_luck_remark(const NbInningRating *inning)
{
    const char *const remarks[] = {
        [NB_LUCK_BAD] = _("Bad luck: this hint told you less than most."),
        [NB_LUCK_EVEN] = NULL,
        [NB_LUCK_GOOD] = _("Good luck: this hint told you more than most."),
    };

    if (nb_inning_rating_is_win(inning)) {
        return NULL;
    }
    return remarks[nb_inning_rating_grade_luck(inning)];
}

static char *describe_luck(const NbInningRating *inning)
{
    const double luck = nb_inning_rating_get_luck(inning);

    if (nb_inning_rating_grade_luck(inning) == NB_LUCK_GOOD) {
        return g_strdup_printf(_("Lucky: %.1f guesses saved"), luck);
    }
    if (nb_inning_rating_grade_luck(inning) == NB_LUCK_BAD) {
        return g_strdup_printf(_("Unlucky: %.1f guesses added"), -luck);
    }
    return g_strdup(_("Ordinary luck"));
}

char *nb_inning_rating_describe_luck(const NbInningRating *inning)
{
    g_autofree char *luck = describe_luck(inning);

    return mark_estimate(luck, !nb_inning_rating_is_estimate(inning));
}

char *nb_inning_rating_describe_better(const NbInningRating *inning)
{
    const double loss = nb_inning_rating_get_loss(inning);

    if (nb_inning_rating_grade(inning) == NB_GRADE_BEST || is_forgiven(inning)) {
        return NULL;
    }
    if (loss < least_shown_loss) {
        return g_strdup_printf(_("The coach's guess, %s, is only a hair better."),
                               nb_code_spaced(inning->best).str);
    }
    return g_strdup_printf(_("The coach's guess, %s, saves %.2f guesses on average."),
                           nb_code_spaced(inning->best).str, loss);
}
