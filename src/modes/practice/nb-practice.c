#include "modes/practice/nb-practice.h"

#include "core/nb-candidates.h"
#include "core/nb-input.h"
#include "core/nb-signal.h"
#include "modes/practice/nb-deck.h"
#include "modes/practice/nb-innings-text.h"
#include "solver/nb-coach.h"
#include "solver/nb-mapping.h"
#include "solver/nb-split.h"

/* A fresh position has enough candidates for a choice, and few enough to think through. */
enum { FEWEST_FRESH = 3, MOST_FRESH = 24 };

struct _NbPractice {
    GObject parent_instance;
    NbModeContext context;
    NbCoach *coach;
    NbRules wanted;   /* for fresh positions */
    GHashTable *seen; /* the names of this sitting's cards */
    const char *card; /* the one in hand, of those; or NULL */
    NbPracticeView view;
};

G_DEFINE_FINAL_TYPE(NbPractice, nb_practice, G_TYPE_OBJECT)

static guint moved_on_signal;

static void move_to(NbPractice *self, NbPracticeStage stage)
{
    self->view.stage = stage;
    g_signal_emit(self, moved_on_signal, 0);
}

static GRand *rand_of(const NbPractice *self)
{
    return nb_secret_source_get_rand(self->context.secrets);
}

/* The board never judges a throw, so any candidate serves as its secret. */
static void pose(NbPractice *self, NbPracticeSource source, NbRules rules, NbClues clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);
    g_autoptr(GDateTime) now = nb_time_source_now(self->context.time);
    g_autoptr(NbGameState) game = nb_game_state_new(NULL, NULL, rules, now);
    const NbSide *side = nb_game_state_add_side(game, g_array_index(candidates, NbCode, 0));

    g_array_append_vals(side->turns, clues.items, clues.count);
    nb_game_model_restore(self->view.board, game, (NbGuessPolicy){0});
    self->view.source = source;
    self->view.tries = 0;
    self->view.successes = 0;
    move_to(self, NB_PRACTICE_ASKING);
}

GArray *nb_practice_relabel(NbRules rules, NbClues clues, GRand *rand)
{
    NbMapping mapping = nb_mapping_draw(rules, rand);

    while (clues.count > 0 &&
           nb_code_equal(nb_mapping_apply(&mapping, &clues.items->guess), clues.items->guess)) {
        mapping = nb_mapping_draw(rules, rand);
    }
    return nb_mapping_apply_to_clues(&mapping, clues);
}

static gboolean pose_card(NbPractice *self, const NbDeckCard *card)
{
    g_autoptr(NbReview) review = nb_innings_text_read(card->innings);
    g_autoptr(GArray) clues = NULL;
    char *name = NULL;

    if (review == NULL) {
        return FALSE;
    }
    clues = nb_practice_relabel(
        review->rules, nb_review_get_clues_before(review, review->innings->len - 1), rand_of(self));
    name = g_strdup(card->name);
    self->card = name;
    g_hash_table_add(self->seen, name);
    pose(self, NB_SOURCE_DECK, review->rules, nb_clues_of_array(clues));
    return TRUE;
}

static NbCode draw_from(const GArray *codes, GRand *rand)
{
    return g_array_index(codes, NbCode, g_rand_int_range(rand, 0, (gint32)codes->len));
}

/* The start of a game in which every throw fits. FALSE if it went too far. */
static gboolean pose_fresh(NbPractice *self)
{
    g_autoptr(GArray) candidates = nb_candidates_list(self->wanted, (NbClues){0});
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});
    const NbCode secret = draw_from(candidates, rand_of(self));

    while (candidates->len > MOST_FRESH) {
        const NbClue clue = nb_clue_judge(secret, draw_from(candidates, rand_of(self)));

        g_array_append_val(clues, clue);
        nb_candidates_narrow(candidates, clue);
    }
    if (candidates->len >= FEWEST_FRESH) {
        pose(self, NB_SOURCE_FRESH, self->wanted, nb_clues_of_array(clues));
    }
    return candidates->len >= FEWEST_FRESH;
}

/* Each is drawn when its turn comes, since the deck and the day may change during a sitting. */
static void pose_next(NbPractice *self)
{
    g_autoptr(GPtrArray) cards = nb_deck_list(self->context.progress);
    gboolean is_posed = FALSE;

    self->card = NULL;
    self->view.number++;
    for (guint i = 0; i < cards->len && !is_posed; i++) {
        const NbDeckCard *card = g_ptr_array_index(cards, i);

        is_posed = nb_deck_card_is_due(card, nb_day_today(self->context.time)) &&
                   !g_hash_table_contains(self->seen, card->name) && pose_card(self, card);
    }
    while (!is_posed) {
        is_posed = pose_fresh(self);
    }
}

static void clear_sitting(NbPractice *self)
{
    nb_coach_cancel(self->coach);
    g_hash_table_remove_all(self->seen);
    self->card = NULL;
    self->view.number = 0;
    self->view.accepted = 0;
}

/* That a throw rules nothing out is no estimate. */
NbVerdict nb_practice_judge(const NbInningRating *inning)
{
    if (nb_inning_rating_grade(inning) <= NB_GRADE_GOOD) {
        return NB_VERDICT_GOOD;
    }
    if (!inning->proven && inning->candidates_after < inning->candidates) {
        return NB_VERDICT_UNSURE;
    }
    return NB_VERDICT_MISSED;
}

static void count_first_throw(NbPractice *self)
{
    const gboolean is_accepted = self->view.verdict < NB_VERDICT_MISSED;

    if (is_accepted) {
        self->view.accepted++;
    }
    if (self->card != NULL) {
        self->view.successes = nb_deck_note(self->context.progress, self->card, is_accepted,
                                            nb_day_today(self->context.time));
    }
}

static void rated_cb(NbPractice *self, const NbInningRating *inning)
{
    *nb_review_get_inning(self->view.answer, 0) = *inning;
    if (self->view.verdict != NB_VERDICT_SHOWN) {
        self->view.verdict = nb_practice_judge(inning);
    }
    if (self->view.tries++ == 0) {
        count_first_throw(self);
    }
    move_to(self, NB_PRACTICE_GRADED);
}

/* A grade does not depend on the hint. The rarest leaves least to search, but it must not be the
 * win, which a review forgives. */
static NbClue choose_hint(NbRules rules, NbClues clues, NbCode guess)
{
    const NbSplit split = nb_split_find(rules, clues, guess);
    g_autoptr(GArray) results = nb_split_list_results(&split, &split);
    guint last = results->len - 1;

    if (last > 0 && nb_result_is_win(g_array_index(results, NbResult, last), rules.length)) {
        last--;
    }
    return (NbClue){guess, g_array_index(results, NbResult, last)};
}

static void grade(NbPractice *self, NbCode guess, NbVerdict presumed)
{
    const NbRules rules = nb_game_get_rules(NB_GAME(self->view.board));
    g_autoptr(GArray) clues = nb_game_model_list_clues(self->view.board);
    const NbClue clue = choose_hint(rules, nb_clues_of_array(clues), guess);

    g_clear_pointer(&self->view.answer, nb_review_free);
    self->view.answer = nb_review_new(rules, nb_clues_of_array(clues), (NbClues){&clue, 1});
    self->view.verdict = presumed;
    nb_coach_review(self->coach, self->view.answer);
    move_to(self, NB_PRACTICE_GRADING);
}

static void finalize(GObject *object)
{
    NbPractice *self = NB_PRACTICE(object);

    g_object_unref(self->coach);
    g_object_unref(self->view.board);
    g_clear_pointer(&self->view.answer, nb_review_free);
    g_hash_table_unref(self->seen);
    G_OBJECT_CLASS(nb_practice_parent_class)->finalize(object);
}

static void nb_practice_class_init(NbPracticeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    moved_on_signal = nb_signal_new(NB_TYPE_PRACTICE, "moved-on", G_TYPE_NONE);
}

static void nb_practice_init(NbPractice *self)
{
    self->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->coach = nb_coach_new();
    g_signal_connect_swapped(self->coach, "rated", G_CALLBACK(rated_cb), self);
}

const NbPracticeView *nb_practice_get_view(const NbPractice *self)
{
    return &self->view;
}

void nb_practice_begin_sitting(NbPractice *self)
{
    clear_sitting(self);
    pose_next(self);
}

gboolean nb_practice_throw(NbPractice *self, const char *text, GError **error)
{
    NbCode guess;

    if (self->view.stage != NB_PRACTICE_ASKING) {
        return TRUE;
    }
    if (!nb_input_read_code(nb_game_get_rules(NB_GAME(self->view.board)), text, -1, &guess,
                            error)) {
        return FALSE;
    }
    grade(self, guess, NB_VERDICT_GOOD);
    return TRUE;
}

/* Grading any throw finds the coach's. */
void nb_practice_show_answer(NbPractice *self)
{
    if (self->view.stage == NB_PRACTICE_ASKING) {
        grade(self, nb_code_at(nb_game_get_rules(NB_GAME(self->view.board)), 0), NB_VERDICT_SHOWN);
    }
}

void nb_practice_try_again(NbPractice *self)
{
    if (self->view.stage == NB_PRACTICE_GRADED) {
        move_to(self, NB_PRACTICE_ASKING);
    }
}

void nb_practice_go_on(NbPractice *self)
{
    if (self->view.stage != NB_PRACTICE_GRADED) {
        return;
    }
    if (self->view.source == NB_SOURCE_THROW_AGAIN || self->view.number == NB_SITTING_SIZE) {
        move_to(self, NB_PRACTICE_RESTING);
    } else {
        pose_next(self);
    }
}

static GObject *new_activity(const NbModeContext *context)
{
    NbPractice *self = g_object_new(NB_TYPE_PRACTICE, NULL);

    self->context = *context;
    self->view.board = nb_game_model_new(NULL, context->time);
    nb_game_set_pause(NB_GAME(self->view.board), NB_PAUSE_HIDDEN);
    return G_OBJECT(self);
}

static gboolean pose_choice(NbPractice *self, const char *choice)
{
    g_auto(GStrv) parts = g_strsplit(choice, " ", 2);
    g_autoptr(NbReview) review = NULL;

    if (g_strv_length(parts) == 2 && nb_mode_find(parts[0]) != NULL) {
        review = nb_innings_text_read(parts[1]);
    }
    if (review == NULL) {
        return FALSE;
    }
    self->view.way_back = nb_mode_find(parts[0]);
    self->view.earlier = nb_review_get_inning(review, review->innings->len - 1)->clue.guess;
    pose(self, NB_SOURCE_THROW_AGAIN, review->rules,
         nb_review_get_clues_before(review, review->innings->len - 1));
    return TRUE;
}

static void begin(GObject *activity, const NbRequest *request)
{
    NbPractice *self = NB_PRACTICE(activity);

    self->wanted = request->rules;
    clear_sitting(self);
    if (request->choice == NULL || !pose_choice(self, request->choice)) {
        move_to(self, NB_PRACTICE_RESTING);
    }
}

/* A position has a length of its own. */
static NbRules get_rules(GObject *activity)
{
    const NbPractice *self = NB_PRACTICE(activity);
    NbRules rules = self->wanted;

    if (self->view.stage != NB_PRACTICE_RESTING) {
        rules.length = nb_game_get_rules(NB_GAME(self->view.board)).length;
    }
    return rules;
}

const NbActivityKind nb_practice_kind = {
    .has_coach = TRUE,
    .new_activity = new_activity,
    .begin = begin,
    .get_rules = get_rules,
};
