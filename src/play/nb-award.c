#include "play/nb-award.h"

#include "modes/nb-record-words.h"
#include "modes/practice/nb-innings-text.h"
#include "solver/nb-coach.h"

/* When the game ended, whether it is pending, whether it was won, its stage or "", its innings. */
#define WAITING_TYPE "(xbbss)"

struct _NbAward {
    GObject parent_instance;
    char *id;
    gint64 date;
    NbMerit merit;
    const NbStage *stage; /* or NULL */
    NbReview *review;     /* NULL for a game that has none */
    NbCoach *coach;
    NbRater *rater; /* once it is credited */
};

G_DEFINE_FINAL_TYPE(NbAward, nb_award, G_TYPE_OBJECT)

/* Adds the stars that it has by now, but for the @credited ones. */
static void credit(const NbAward *self, guint credited)
{
    NbProgress *progress = nb_rater_get_progress(self->rater);
    const guint stars = nb_property_get_number(self, "stars");

    if (self->stage == NULL) {
        nb_stars_add(progress, stars - credited);
    } else if (nb_property_get_flag(self, "passes")) {
        nb_stage_note_pass(self->stage, stars, progress);
    }
}

/* A wait that has been erased meanwhile earns nothing. */
static void credit_review(const NbAward *self)
{
    NbProgress *progress = nb_rater_get_progress(self->rater);

    if (nb_progress_get(progress, NB_UNRATED_KEYS, self->id) == NULL) {
        return;
    }
    nb_progress_set(progress, NB_UNRATED_KEYS, self->id, NULL);
    if (nb_property_get_flag(self, "is-pending")) {
        credit(self, NB_STAR_FLAWLESS);
    }
    nb_rater_note(self->rater, self->id, self->date, self->review);
}

static void rated_cb(NbAward *self, const NbInningRating *inning)
{
    guint costly = 0;

    *nb_review_get_inning(self->review, inning->number - 1) = *inning;
    if (!nb_review_is_rated(self->review)) {
        return;
    }
    costly = nb_stars_find_costly_inning(self->review);
    self->merit.is_flawed = costly > 0;
    if (nb_property_get_flag(self, "is-pending")) {
        g_object_set(self, "stars", nb_stars_count(self->merit), "passes",
                     self->merit.is_done || costly == 0, NULL);
    }
    if (self->rater != NULL) {
        credit_review(self);
    }
    g_object_set(self, "is-pending", FALSE, "is-rating", FALSE, "costly-inning", costly, NULL);
}

static void start_review(NbAward *self, gboolean is_pending)
{
    self->coach = nb_coach_new();
    g_object_set(self, "stars", MIN(nb_stars_count(self->merit), NB_STAR_FLAWLESS), "is-pending",
                 is_pending, "is-rating", TRUE, NULL);
    g_signal_connect_object(self->coach, "rated", G_CALLBACK(rated_cb), self, G_CONNECT_SWAPPED);
    nb_coach_review(self->coach, self->review);
}

static void finalize(GObject *object)
{
    NbAward *self = NB_AWARD(object);

    g_clear_object(&self->coach);
    g_clear_object(&self->rater);
    g_clear_pointer(&self->review, nb_review_free);
    g_free(self->id);
    G_OBJECT_CLASS(nb_award_parent_class)->finalize(object);
}

static void nb_award_class_init(NbAwardClass *klass)
{
    const NbProperty properties[] = {
        {"stars", G_TYPE_UINT},     {"is-pending", G_TYPE_BOOLEAN}, {"is-rating", G_TYPE_BOOLEAN},
        {"passes", G_TYPE_BOOLEAN}, {"costly-inning", G_TYPE_UINT},
    };

    G_OBJECT_CLASS(klass)->finalize = finalize;
    nb_properties_install(klass, properties, G_N_ELEMENTS(properties));
}

static void nb_award_init(G_GNUC_UNUSED NbAward *self) {}

/* Luck never blocks the way: a stage that was lost is passed unless a throw was costly. */
static gboolean hangs_on_review(const NbAward *self, const NbGameState *game)
{
    return nb_stars_count(self->merit) == NB_STAR_COUNT ||
           (self->stage != NULL && game->outcome == NB_OUTCOME_LOST);
}

NbAward *nb_award_new(const NbGameState *game, const NbStage *stage)
{
    NbAward *self = g_object_new(NB_TYPE_AWARD, NULL);
    const NbSide *side = nb_game_state_get_side(game, nb_record_words_label(game).side);

    self->id = g_strdup(game->id);
    self->date = g_date_time_to_unix(game->date);
    self->stage = stage;
    self->merit = nb_merit_of_game(game);
    self->merit.is_flawed |= !nb_review_check_size(side->turns->len, NULL);
    g_object_set(self, "stars", nb_stars_count(self->merit), "passes",
                 self->merit.is_done || game->outcome == NB_OUTCOME_DRAWN, NULL);
    if (nb_game_kind_of(game)->has_review && nb_review_check_size(side->turns->len, NULL)) {
        self->review = nb_review_new(game->rules, (NbClues){0}, nb_clues_of_array(side->turns));
    }
    if (self->review != NULL) {
        start_review(self, hangs_on_review(self, game));
    }
    return self;
}

NbMerit nb_award_get_merit(const NbAward *self)
{
    return self->merit;
}

NbSharer nb_award_get_sharer(const NbAward *self, const NbProgress *player)
{
    if (self == NULL) {
        return (NbSharer){.player = player};
    }
    return (NbSharer){player, nb_property_get_number(self, "stars"),
                      nb_property_get_flag(self, "is-pending")};
}

char *nb_award_dup_costly_innings(const NbAward *self)
{
    return nb_innings_text_of_review(self->review, nb_property_get_number(self, "costly-inning"));
}

static void note_waiting(const NbAward *self)
{
    g_autofree char *innings = nb_innings_text_of_review(self->review, self->review->innings->len);
    const char *stage = "";

    if (self->stage != NULL) {
        stage = self->stage->name;
    }
    nb_progress_set_variant(nb_rater_get_progress(self->rater), NB_UNRATED_KEYS, self->id,
                            g_variant_new(WAITING_TYPE, self->date,
                                          nb_property_get_flag(self, "is-pending"),
                                          self->merit.is_done, stage, innings));
}

void nb_award_credit(NbAward *self, NbRater *rater)
{
    self->rater = g_object_ref(rater);
    credit(self, 0);
    if (self->review != NULL) {
        note_waiting(self);
    }
}

/* The inverse of note_waiting(). FALSE for a value that it cannot have written. */
static gboolean take_up(NbAward *self, GVariant *value)
{
    gboolean is_pending = FALSE;
    g_autofree char *stage = NULL;
    g_autofree char *innings = NULL;

    g_variant_get(value, WAITING_TYPE, &self->date, &is_pending, &self->merit.is_done, &stage,
                  &innings);
    self->stage = nb_stage_find(stage);
    self->review = nb_innings_text_read(innings);
    if (self->review != NULL) {
        start_review(self, is_pending);
    }
    return self->review != NULL;
}

/* What cannot be read is dropped, or the rater would wait for it. */
static void add_waiting(NbRater *rater, const char *id, GPtrArray *awards)
{
    NbProgress *progress = nb_rater_get_progress(rater);
    g_autoptr(GVariant) value =
        nb_progress_dup_variant(progress, NB_UNRATED_KEYS, id, WAITING_TYPE);
    g_autoptr(NbAward) self = g_object_new(NB_TYPE_AWARD, NULL);

    self->id = g_strdup(id);
    self->rater = g_object_ref(rater);
    if (value != NULL && take_up(self, value)) {
        g_ptr_array_add(awards, g_steal_pointer(&self));
    } else {
        nb_progress_set(progress, NB_UNRATED_KEYS, id, NULL);
    }
}

GPtrArray *nb_award_list_waiting(NbRater *rater)
{
    g_auto(GStrv) ids = nb_progress_list(nb_rater_get_progress(rater), NB_UNRATED_KEYS);
    GPtrArray *awards = g_ptr_array_new_with_free_func(g_object_unref);

    for (char **id = ids; *id != NULL; id++) {
        add_waiting(rater, *id, awards);
    }
    return awards;
}
