#include "modes/lesson/nb-course.h"

#include "core/nb-signal.h"
#include "modes/lesson/nb-bookmark.h"

#include <glib/gi18n.h>

struct _NbCourse {
    GObject parent_instance;
    NbProgress *progress;
    const NbLesson *lesson;
    NbExercise exercise;
    gboolean is_round_over; /* once the cards are told */
    guint next_round;
    gboolean was_shown_an_answer;
    gboolean is_stage;
};

G_DEFINE_FINAL_TYPE(NbCourse, nb_course, G_TYPE_OBJECT)

static guint moved_on_signal;

static void finalize(GObject *object)
{
    nb_exercise_clear(&NB_COURSE(object)->exercise);
    g_object_unref(NB_COURSE(object)->exercise.board);
    G_OBJECT_CLASS(nb_course_parent_class)->finalize(object);
}

static void nb_course_class_init(NbCourseClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    moved_on_signal = nb_signal_new(NB_TYPE_COURSE, "moved-on", G_TYPE_NONE);
}

static void nb_course_init(G_GNUC_UNUSED NbCourse *self) {}

/* Why there is no further star. */
static const char *explain_stars(NbMerit merit, gboolean is_game)
{
    if (merit.is_helped && is_game) {
        return _("Do it with no suggested number for the second star.");
    }
    if (merit.is_helped) {
        return _("Do it without being shown an answer for the second star.");
    }
    if (merit.is_flawed) {
        return _("Do it with no wrong answer for the third star.");
    }
    return NULL;
}

static const char *get_way_on(const NbCourse *self)
{
    if (self->is_stage) {
        return _("You have passed this stage!");
    }
    if (nb_lesson_get_next(self->lesson) == NULL) {
        return _("That was the last lesson. Now try it in a game!");
    }
    return _("On to the next lesson, or try it in a game?");
}

static void conclude(NbCourse *self)
{
    const NbMerit merit = nb_course_get_merit(self);
    g_autofree char *praise =
        g_strdup_printf(_("You have finished “%s”. Well done!"), _(self->lesson->title));

    nb_lesson_note_done(self->lesson, nb_stars_count(merit), self->progress);
    nb_exercise_ask(&self->exercise, NB_REPLY_NONE,
                    g_strjoin(" ", praise, explain_stars(merit, self->lesson->kind->is_game), NULL),
                    g_strdup(get_way_on(self)));
}

static void begin_round(NbCourse *self, guint round)
{
    self->is_round_over = FALSE;
    self->exercise.round = round;
    nb_exercise_clear(&self->exercise);
    if (round == self->lesson->rounds) {
        conclude(self);
        return;
    }
    self->exercise.is_last = round + 1 == self->lesson->rounds;
    self->exercise.drill = self->lesson->drills[round];
    self->lesson->kind->pose(&self->exercise);
}

static void end_round(NbCourse *self, guint next_round)
{
    self->is_round_over = TRUE;
    self->next_round = next_round;
}

static void show_example(NbCourse *self)
{
    const NbLesson *lesson = self->lesson;
    NbCard *card = nb_exercise_say(&self->exercise, g_strdup(_(lesson->idea)), NULL);

    if (lesson->more != NULL) {
        card = nb_exercise_say(&self->exercise, g_strdup(_(lesson->more)), NULL);
    }
    card->point = g_strdup(_("Let me show you once."));
    lesson->kind->show_answer(&self->exercise);
    end_round(self, 1);
}

static void note_place(const NbCourse *self)
{
    const NbMerit merit = nb_course_get_merit(self);
    NbBookmark bookmark = {self->exercise.round, merit.is_helped, merit.is_flawed};

    if (self->is_round_over) {
        bookmark.round = self->next_round;
    }
    if (self->exercise.round == 0 || merit.is_done) {
        nb_bookmark_remove(self->progress, self->lesson);
    } else {
        nb_bookmark_set(self->progress, self->lesson, bookmark);
    }
}

static void note_game(const NbCourse *self)
{
    const NbExercise *exercise = &self->exercise;

    if (nb_course_get_merit(self).is_done || exercise->problem.clues->len == 0) {
        nb_bookmark_remove_game(self->progress, exercise->rules);
    } else {
        nb_bookmark_set_game(self->progress, exercise->rules, &exercise->problem,
                             self->was_shown_an_answer);
    }
}

/* Only what the coach said of the last guess is told again. */
static void take_up_game(NbCourse *self)
{
    NbExercise *exercise = &self->exercise;
    g_autoptr(GArray) guesses = nb_bookmark_find_game(
        self->progress, exercise->rules, &exercise->problem.secret, &self->was_shown_an_answer);

    if (guesses == NULL) {
        return;
    }
    nb_exercise_set_board(exercise, NB_NO_FACTS, NB_OUTCOME_UNFINISHED);
    for (guint i = 0; i < guesses->len && !self->is_round_over; i++) {
        const NbCodeText guess = nb_code_text(g_array_index(guesses, NbCode, i));

        g_queue_clear_full(&exercise->cards, (GDestroyNotify)nb_card_free);
        if (self->lesson->kind->judge(exercise, guess.str, NULL)) {
            end_round(self, 1);
        }
    }
}

static void move_on(NbCourse *self)
{
    if (self->lesson != NULL && self->lesson->kind->is_game) {
        note_game(self);
    } else if (self->lesson != NULL) {
        note_place(self);
    }
    g_signal_emit(self, moved_on_signal, 0);
}

static void begin_lesson(NbCourse *self, NbBookmark bookmark)
{
    self->was_shown_an_answer = bookmark.is_helped;
    self->exercise.mistakes = (guint)bookmark.is_flawed;
    begin_round(self, bookmark.round);
    if (self->lesson->idea != NULL && self->exercise.round == 0) {
        show_example(self);
    }
}

NbCourseStage nb_course_get_stage(const NbCourse *self)
{
    if (self->lesson == NULL) {
        return NB_COURSE_LISTING;
    }
    if (self->exercise.cards.length > 0) {
        return NB_COURSE_TELLING;
    }
    if (self->exercise.round == self->lesson->rounds) {
        return NB_COURSE_DONE;
    }
    return NB_COURSE_ASKING;
}

NbMerit nb_course_get_merit(const NbCourse *self)
{
    return (NbMerit){.is_done = self->exercise.round == self->lesson->rounds,
                     .is_helped = self->was_shown_an_answer,
                     .is_flawed = self->exercise.mistakes > 0};
}

NbGameModel *nb_course_get_board(const NbCourse *self)
{
    return self->exercise.board;
}

const NbLesson *nb_course_get_lesson(const NbCourse *self)
{
    return self->lesson;
}

const NbExercise *nb_course_get_exercise(const NbCourse *self)
{
    return &self->exercise;
}

const NbCard *nb_course_get_card(const NbCourse *self)
{
    if (self->exercise.cards.length > 0) {
        return self->exercise.cards.head->data;
    }
    return self->exercise.question;
}

NbReply nb_course_get_reply(const NbCourse *self)
{
    if (self->lesson == NULL || self->is_round_over) {
        return NB_REPLY_NONE;
    }
    return self->exercise.reply;
}

NbCells nb_course_get_answers(const NbCourse *self)
{
    if (nb_course_get_reply(self) == NB_REPLY_NONE) {
        return 0;
    }
    return self->exercise.answers;
}

char *nb_course_dup_progress(const NbCourse *self)
{
    if (self->lesson->idea == NULL || nb_course_get_stage(self) == NB_COURSE_DONE) {
        return NULL;
    }
    if (self->exercise.round == 0) {
        return g_strdup(C_("lesson", "Example"));
    }
    return g_strdup_printf(_("Question %1$u of %2$u"), self->exercise.round,
                           self->lesson->rounds - 1);
}

void nb_course_go_on(NbCourse *self)
{
    if (nb_course_get_stage(self) != NB_COURSE_TELLING) {
        return;
    }
    nb_card_free(g_queue_pop_head(&self->exercise.cards));
    if (self->exercise.cards.length == 0 && self->is_round_over) {
        begin_round(self, self->next_round);
    }
    move_on(self);
}

void nb_course_show_answer(NbCourse *self)
{
    if (nb_course_get_stage(self) != NB_COURSE_ASKING) {
        return;
    }
    self->was_shown_an_answer = TRUE;
    self->lesson->kind->show_answer(&self->exercise);
    if (!self->lesson->kind->is_game) {
        end_round(self, self->exercise.round);
    }
    move_on(self);
}

static void drop_cards(NbExercise *exercise, guint count)
{
    for (guint i = 0; i < count; i++) {
        nb_card_free(g_queue_pop_head(&exercise->cards));
    }
}

gboolean nb_course_answer(NbCourse *self, const char *reply, GError **error)
{
    const guint untold = self->exercise.cards.length;
    g_autoptr(GError) refusal = NULL;
    gboolean is_right = FALSE;

    if (nb_course_get_reply(self) == NB_REPLY_NONE) {
        return TRUE;
    }
    is_right = self->lesson->kind->judge(&self->exercise, reply, &refusal);
    if (refusal != NULL) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return FALSE;
    }
    drop_cards(&self->exercise, untold);
    if (is_right) {
        nb_card_lead_with(g_queue_peek_head(&self->exercise.cards), _("That’s right!"));
        end_round(self, self->exercise.round + 1);
    }
    move_on(self);
    return TRUE;
}

static GObject *new_activity(const NbModeContext *context)
{
    NbCourse *self = g_object_new(NB_TYPE_COURSE, NULL);

    self->progress = context->progress;
    self->exercise.board = nb_game_model_new(NULL, context->time);
    self->exercise.secrets = context->secrets;
    nb_game_set_pause(NB_GAME(self->exercise.board), NB_PAUSE_HIDDEN);
    return G_OBJECT(self);
}

static void go_on_where_left(NbCourse *self)
{
    begin_lesson(self, nb_bookmark_find(self->progress, self->lesson));
    if (self->lesson->kind->is_game) {
        take_up_game(self);
    }
}

/* A lesson that is chosen goes on where it was left. With no choice, that in hand begins again. */
static void begin(GObject *activity, const NbRequest *request)
{
    NbCourse *self = NB_COURSE(activity);

    if (request->choice != NULL) {
        self->lesson = nb_lesson_find(request->choice);
    }
    self->exercise.rules = request->rules;
    self->is_stage = request->stage != NULL;
    if (self->lesson != NULL && request->choice != NULL) {
        go_on_where_left(self);
    } else if (self->lesson != NULL) {
        begin_lesson(self, (NbBookmark){0});
    }
    move_on(self);
}

static gboolean is_over(GObject *activity)
{
    return nb_course_get_stage(NB_COURSE(activity)) == NB_COURSE_DONE;
}

const NbActivityKind nb_course_kind = {
    .has_coach = TRUE,
    .new_activity = new_activity,
    .begin = begin,
    .is_over = is_over,
};
