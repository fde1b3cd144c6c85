#include "terminal/nb-command.h"

#include "solver/nb-coach-words.h"
#include "solver/nb-rating.h"
#include "terminal/clues/nb-scorecard.h"

#include <glib/gi18n.h>

typedef struct {
    NbRules rules;
    NbCode secret;
    GArray *turns;
} Game;

static gboolean check_count(guint arguments, GError **error)
{
    if (arguments < 2) {
        return nb_clue_refuse(error, _("Give the secret and then at least one guess."));
    }
    return nb_review_check_size(arguments - 1, error);
}

static gboolean read_secret(Game *game, const char *text, GError **error)
{
    if (!nb_clue_read_code(text, &game->rules, &game->secret, error)) {
        g_prefix_error_literal(error, _("Secret: "));
        return FALSE;
    }
    return TRUE;
}

static gboolean add_turn(Game *game, const char *text, GError **error)
{
    const NbClues turns = nb_clues_of_array(game->turns);
    NbClue clue = {0};

    if (turns.count > 0 && nb_code_equal(turns.items[turns.count - 1].guess, game->secret)) {
        return nb_clue_refuse(error, _("The game was already won by the guess before."));
    }
    if (!nb_clue_read_code(text, &game->rules, &clue.guess, error)) {
        return FALSE;
    }
    clue = nb_clue_judge(game->secret, clue.guess);
    g_array_append_val(game->turns, clue);
    return TRUE;
}

static gboolean read_game(Game *game, char **arguments, GError **error)
{
    if (!check_count(g_strv_length(arguments), error) || !read_secret(game, arguments[0], error)) {
        return FALSE;
    }
    for (guint i = 1; arguments[i] != NULL; i++) {
        if (!add_turn(game, arguments[i], error)) {
            g_prefix_error(error, _("Guess %u: "), i);
            return FALSE;
        }
    }
    return TRUE;
}

static void print_porcelain(const NbReview *review)
{
    g_print("inning\tguess\tstrikes\tballs\tcandidates\tbest\ttotal\tplayed_total\tproven\n");
    for (guint i = 0; i < review->innings->len; i++) {
        const NbInningRating *inning = nb_review_get_inning(review, i);

        g_print("%u\t%s\t%u\t%u\t%u\t%s\t%u\t%u\t%s\n", inning->number,
                nb_code_text(inning->clue.guess).str, inning->clue.result.strikes,
                inning->clue.result.balls, inning->candidates, nb_code_text(inning->best).str,
                inning->total, inning->played_total, nb_porcelain_flag(inning->proven));
    }
}

static void print_remark(const char *remark)
{
    if (remark != NULL) {
        g_print("  %s\n", remark);
    }
}

static void print_inning(const NbInningRating *inning, const NbReview *review)
{
    g_autofree char *title = g_strdup_printf(_("Inning %u"), inning->number);
    g_autofree char *result = nb_result_describe(inning->clue.result);
    g_autofree char *candidates = nb_inning_rating_describe_candidates(inning);
    g_autofree char *grade = nb_inning_rating_describe_grade(inning);
    g_autofree char *luck = nb_inning_rating_describe_luck(inning);
    g_autofree char *better = nb_inning_rating_describe_better(inning);
    g_autofree char *ruling = nb_inning_rating_describe_ruling(inning, review);

    g_print("\n%s  %s  %s\n", title, nb_code_text(inning->clue.guess).str, result);
    g_print("  %s\n  %s · %s\n", candidates, grade, luck);
    print_remark(better);
    print_remark(ruling);
}

static void print_review(const NbReview *review)
{
    g_autofree char *verdict = nb_review_describe(review, TRUE);
    g_autofree char *sum = nb_review_describe_sum(review, TRUE);

    g_print("%s\n", verdict);
    for (guint i = 0; i < review->innings->len; i++) {
        print_inning(nb_review_get_inning(review, i), review);
    }
    g_print("\n%s\n", sum);
}

static void review_game(const NbCall *call, const Game *game)
{
    g_autoptr(NbReview) review =
        nb_review_new(game->rules, (NbClues){0}, nb_clues_of_array(game->turns));

    nb_rating_run(&(NbRating){.limits = call->limits}, review);
    if (call->porcelain) {
        print_porcelain(review);
    } else {
        print_review(review);
    }
}

int nb_review_command(const NbCall *call, GError **error)
{
    g_autoptr(GArray) turns = nb_clues_to_array((NbClues){0});
    Game game = {.rules = nb_options_apply(&call->options, (NbRules){0}), .turns = turns};

    if (!read_game(&game, call->arguments, error)) {
        return NB_EXIT_USAGE;
    }
    review_game(call, &game);
    return EXIT_SUCCESS;
}
