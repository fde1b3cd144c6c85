#include "play/nb-award.h"

#include "core/nb-input.h"
#include "modes/nb-record-words.h"
#include "solver/nb-coach.h"

/* The key is a game's id; for a stage, then its name and "won" or "lost". The value is its guesses,
 * ending in the secret, after a 9 or a 10 for the digits in play: "9 123 456 713". */
#define WAITING "unrated/"

struct _NbAward {
    GObject parent_instance;
    char *id;
    NbMerit merit;
    NbCode secret;
    const NbStage *stage; /* or NULL */
    NbReview *review;
    NbCoach *coach;
    NbProgress *progress; /* once it is credited */
};

G_DEFINE_FINAL_TYPE(NbAward, nb_award, G_TYPE_OBJECT)

/* Adds the stars that it has by now, but for the @credited ones. */
static void credit(const NbAward *self, guint credited)
{
    const guint stars = nb_property_get_number(self, "stars");

    if (self->stage == NULL) {
        nb_stars_add(self->progress, stars - credited);
    } else if (nb_property_get_flag(self, "passes")) {
        nb_stage_note_pass(self->stage, stars, self->progress);
    }
}

/* A wait that has been erased meanwhile earns nothing. */
static void credit_review(const NbAward *self)
{
    if (self->progress != NULL && nb_progress_get(self->progress, WAITING, self->id) != NULL) {
        nb_progress_set(self->progress, WAITING, self->id, NULL);
        credit(self, NB_STAR_FLAWLESS);
    }
}

static void rated_cb(NbAward *self, const NbInningRating *inning)
{
    guint costly = 0;

    *nb_review_get_inning(self->review, inning->number - 1) = *inning;
    if (nb_review_is_rated(self->review)) {
        costly = nb_stars_find_costly_inning(self->review);
        self->merit.is_flawed = costly > 0;
        g_object_set(self, "stars", nb_stars_count(self->merit), "costly-inning", costly, "passes",
                     self->merit.is_done || costly == 0, NULL);
        credit_review(self);
        g_object_set(self, "is-pending", FALSE, NULL);
    }
}

static void start_review(NbAward *self, NbRules rules, NbClues turns)
{
    self->review = nb_review_new(rules, (NbClues){0}, turns);
    self->coach = nb_coach_new();
    g_object_set(self, "stars", MIN(nb_stars_count(self->merit), NB_STAR_FLAWLESS), "is-pending",
                 TRUE, NULL);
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
        {"passes", G_TYPE_BOOLEAN},
    };

    G_OBJECT_CLASS(klass)->finalize = finalize;
    nb_properties_install(klass, properties, G_N_ELEMENTS(properties));
}

static void nb_award_init(G_GNUC_UNUSED NbAward *self) {}

static char *dup_id(const NbGameState *game, const NbStage *stage)
{
    const char *const ends[] = {[FALSE] = "lost", [TRUE] = "won"};

    if (stage == NULL) {
        return g_strdup(game->id);
    }
    return g_strjoin(" ", game->id, stage->name, ends[game->outcome == NB_OUTCOME_WON], NULL);
}

/* Luck never blocks the way: a stage that was lost is passed unless a throw was costly. */
static gboolean hangs_on_review(const NbAward *self, const NbGameState *game)
{
    return nb_game_kind_of(game)->has_review &&
           (nb_stars_count(self->merit) == NB_STAR_COUNT ||
            (self->stage != NULL && game->outcome == NB_OUTCOME_LOST));
}

NbAward *nb_award_new(const NbGameState *game, const NbStage *stage)
{
    NbAward *self = g_object_new(NB_TYPE_AWARD, NULL);
    const NbSide *side = nb_game_state_get_side(game, nb_record_words_label(game).side);

    self->id = dup_id(game, stage);
    self->stage = stage;
    self->secret = side->secret;
    self->merit = nb_merit_of_game(game);
    self->merit.is_flawed |= !nb_review_check_size(side->turns->len, NULL);
    g_object_set(self, "stars", nb_stars_count(self->merit), "passes",
                 self->merit.is_done || game->outcome == NB_OUTCOME_DRAWN, NULL);
    if (hangs_on_review(self, game)) {
        start_review(self, game->rules, nb_clues_of_array(side->turns));
    }
    return self;
}

NbMerit nb_award_get_merit(const NbAward *self)
{
    return self->merit;
}

static char *write_guesses(const NbReview *review, NbCode secret)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%u", nb_rules_count_digits(review->rules));
    for (guint i = 0; i < review->innings->len; i++) {
        g_string_append_printf(text, " %s",
                               nb_code_text(nb_review_get_inning(review, i)->clue.guess).str);
    }
    if (!nb_review_is_won(review)) {
        g_string_append_printf(text, " %s", nb_code_text(secret).str);
    }
    return g_string_free(text, FALSE);
}

void nb_award_credit(NbAward *self, NbProgress *progress)
{
    self->progress = g_object_ref(progress);
    credit(self, 0);
    if (nb_property_get_flag(self, "is-pending")) {
        g_autofree char *guesses = write_guesses(self->review, self->secret);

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
    g_auto(GStrv) words = g_strsplit(id, " ", -1);
    NbAward *self = NULL;
    NbRules rules;

    if (!read_guesses(nb_progress_get(progress, WAITING, id), &rules, turns)) {
        return;
    }
    self = g_object_new(NB_TYPE_AWARD, NULL);
    self->id = g_strdup(id);
    self->merit.is_done = TRUE;
    if (g_strv_length(words) == 3 && nb_stage_find(words[1]) != NULL) {
        self->stage = nb_stage_find(words[1]);
        self->merit.is_done = g_str_equal(words[2], "won");
    }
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
