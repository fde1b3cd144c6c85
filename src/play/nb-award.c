#include "play/nb-award.h"

#include "core/nb-input.h"
#include "modes/nb-record-words.h"
#include "solver/nb-coach.h"

/* The key is a game's id, and the value its guesses, of which the last won, after a 9 or a 10 for
 * the digits in play: "9 123 456 713". */
#define WAITING "unrated/"

struct _NbAward {
    GObject parent_instance;
    char *id;
    NbMerit merit;
    NbReview *review;
    NbCoach *coach;
    NbProgress *progress; /* once it is credited */
};

G_DEFINE_FINAL_TYPE(NbAward, nb_award, G_TYPE_OBJECT)

/* A wait that has been erased meanwhile earns nothing. */
static void credit_third(const NbAward *self)
{
    if (self->progress != NULL && nb_progress_get(self->progress, WAITING, self->id) != NULL) {
        nb_progress_set(self->progress, WAITING, self->id, NULL);
        nb_stars_add(self->progress, nb_stars_count(self->merit) - NB_STAR_FLAWLESS);
    }
}

static void rated_cb(NbAward *self, const NbInningRating *inning)
{
    guint costly = 0;

    *nb_review_get_inning(self->review, inning->number - 1) = *inning;
    if (nb_review_is_rated(self->review)) {
        costly = nb_stars_find_costly_inning(self->review);
        self->merit.is_flawed = costly > 0;
        credit_third(self);
        g_object_set(self, "is-pending", FALSE, "stars", nb_stars_count(self->merit),
                     "costly-inning", costly, NULL);
    }
}

static void start_review(NbAward *self, NbRules rules, NbClues turns)
{
    self->review = nb_review_new(rules, (NbClues){0}, turns);
    self->coach = nb_coach_new();
    g_object_set(self, "stars", NB_STAR_FLAWLESS, "is-pending", TRUE, NULL);
    g_signal_connect_object(self->coach, "rated", G_CALLBACK(rated_cb), self, G_CONNECT_SWAPPED);
    nb_coach_review(self->coach, self->review);
}

static void finalize(GObject *object)
{
    NbAward *self = NB_AWARD(object);

    g_clear_object(&self->coach);
    g_clear_object(&self->progress);
    g_clear_pointer(&self->review, nb_review_free);
    g_free(self->id);
    G_OBJECT_CLASS(nb_award_parent_class)->finalize(object);
}

static void nb_award_class_init(NbAwardClass *klass)
{
    const NbProperty properties[] = {
        {"stars", G_TYPE_UINT},
        {"is-pending", G_TYPE_BOOLEAN},
        {"costly-inning", G_TYPE_UINT},
    };

    G_OBJECT_CLASS(klass)->finalize = finalize;
    nb_properties_install(klass, properties, G_N_ELEMENTS(properties));
}

static void nb_award_init(G_GNUC_UNUSED NbAward *self) {}

NbAward *nb_award_new(const NbGameState *game)
{
    NbAward *self = g_object_new(NB_TYPE_AWARD, NULL);
    const NbSide *side = nb_game_state_get_side(game, nb_record_words_label(game).side);

    self->id = g_strdup(game->id);
    self->merit = nb_merit_of_game(game);
    self->merit.is_flawed |= !nb_review_check_size(side->turns->len, NULL);
    g_object_set(self, "stars", nb_stars_count(self->merit), NULL);
    if (nb_game_kind_of(game)->has_review && nb_stars_count(self->merit) == NB_STAR_COUNT) {
        start_review(self, game->rules, nb_clues_of_array(side->turns));
    }
    return self;
}

NbMerit nb_award_get_merit(const NbAward *self)
{
    return self->merit;
}

static char *write_guesses(const NbReview *review)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%u", nb_rules_count_digits(review->rules));
    for (guint i = 0; i < review->innings->len; i++) {
        g_string_append_printf(text, " %s",
                               nb_code_text(nb_review_get_inning(review, i)->clue.guess).str);
    }
    return g_string_free(text, FALSE);
}

void nb_award_credit(NbAward *self, NbProgress *progress)
{
    self->progress = g_object_ref(progress);
    nb_stars_add(progress, nb_property_get_number(self, "stars"));
    if (nb_property_get_flag(self, "is-pending")) {
        g_autofree char *guesses = write_guesses(self->review);

        nb_progress_set(progress, WAITING, self->id, guesses);
    }
}

/* The inverse of write_guesses(). FALSE for a text that it cannot have written. */
static gboolean read_guesses(const char *text, NbRules *rules, GArray *turns)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    const guint count = g_strv_length(words);
    NbCode secret;
    NbCode guess;

    if (count < 2) {
        return FALSE;
    }
    *rules = (NbRules){(guint)strlen(words[count - 1]), g_str_equal(words[0], "10")};
    if (!nb_rules_are_valid(*rules) ||
        !nb_input_read_code(*rules, words[count - 1], -1, &secret, NULL)) {
        return FALSE;
    }
    for (guint i = 1; i < count && nb_input_read_code(*rules, words[i], -1, &guess, NULL); i++) {
        g_array_append_vals(turns, (NbClue[]){nb_clue_judge(secret, guess)}, 1);
    }
    return turns->len == count - 1;
}

static void add_waiting(NbProgress *progress, const char *id, GPtrArray *awards)
{
    g_autoptr(GArray) turns = nb_clues_to_array((NbClues){0});
    NbAward *self = NULL;
    NbRules rules;

    if (!read_guesses(nb_progress_get(progress, WAITING, id), &rules, turns)) {
        return;
    }
    self = g_object_new(NB_TYPE_AWARD, NULL);
    self->id = g_strdup(id);
    self->merit.is_done = TRUE;
    self->progress = g_object_ref(progress);
    start_review(self, rules, nb_clues_of_array(turns));
    g_ptr_array_add(awards, self);
}

GPtrArray *nb_award_list_waiting(NbProgress *progress)
{
    g_auto(GStrv) ids = nb_progress_list(progress, WAITING);
    GPtrArray *awards = g_ptr_array_new_with_free_func(g_object_unref);

    for (char **id = ids; *id != NULL; id++) {
        add_waiting(progress, *id, awards);
    }
    return awards;
}
