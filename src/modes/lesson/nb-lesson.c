#include "modes/lesson/nb-lesson.h"

#include "modes/nb-stars.h"

#include <glib/gi18n.h>

static const NbLesson lessons[] = {
    {
        .name = "first-game",
        .title = N_("A First Game with the Coach"),
        .blurb = N_("Play once, and hear what each hint tells."),
        .kind = &nb_first_game_exercise,
        .rounds = 1,
    },
    {
        .name = "read-hint",
        .title = N_("Reading a Hint"),
        .blurb = N_("Strikes, balls and outs."),
        .idea = N_("The right digit in the right place is a strike."),
        .more = N_("In another place it is a ball. Not in the secret, it is an out."),
        .kind = &nb_reading_exercise,
        .rounds = 5,
    },
    {
        .name = "cross-out",
        .title = N_("Crossing Digits Out"),
        .blurb = N_("When a hint’s matches are all found, its other digits are out."),
        .idea = N_("Strikes plus balls tell how many digits are in the secret."),
        .more = N_("Once you have found that many, cross out the others."),
        .kind = &nb_deduction_exercise,
        .rounds = 5,
        .drills = {{NB_TECHNIQUE_MATCHES_USED_UP},
                   {NB_TECHNIQUE_MATCHES_USED_UP},
                   {NB_TECHNIQUE_MATCHES_USED_UP, .needs_notes = TRUE},
                   {NB_TECHNIQUE_MATCHES_USED_UP, .needs_notes = TRUE},
                   {NB_TECHNIQUE_MATCHES_USED_UP, .needs_notes = TRUE}},
    },
    {
        .name = "find-in",
        .title = N_("Finding Digits That Are In"),
        .blurb = N_("When just enough digits are left, all of them are in."),
        .idea = N_("Cross out first, and count the digits that are left."),
        .more = N_("As many as the strikes and balls? Then they are all in."),
        .kind = &nb_deduction_exercise,
        .rounds = 5,
        .drills = {{NB_TECHNIQUE_MATCHES_NEED_ALL, .needs_notes = TRUE},
                   {NB_TECHNIQUE_MATCHES_NEED_ALL, .needs_notes = TRUE},
                   {NB_TECHNIQUE_MATCHES_NEED_ALL},
                   {NB_TECHNIQUE_MATCHES_NEED_ALL, .needs_notes = TRUE},
                   {NB_TECHNIQUE_MATCHES_NEED_ALL, .needs_notes = TRUE}},
    },
    {
        .name = "strikes",
        .title = N_("What Strikes Tell"),
        .blurb = N_("Count the strikes to learn about places."),
        .idea = N_("Strikes tell about places. With no strike, no digit is in its place."),
        .more =
            N_("The new grid has a row for each place. Mark there where a digit goes, or cannot."),
        .kind = &nb_deduction_exercise,
        .rounds = 5,
        .drills = {{NB_TECHNIQUE_STRIKES_USED_UP},
                   {NB_TECHNIQUE_STRIKES_USED_UP},
                   {NB_TECHNIQUE_STRIKES_NEED_ALL, .needs_notes = TRUE},
                   {NB_TECHNIQUE_STRIKES_USED_UP, .needs_notes = TRUE},
                   {NB_TECHNIQUE_STRIKES_NEED_ALL, .needs_notes = TRUE}},
    },
    {
        .name = "balls",
        .title = N_("What Balls Tell"),
        .blurb = N_("With no ball, a digit is in its place or out."),
        .idea = N_("A ball is a digit that must move. With no ball, nothing moves: each digit is "
                   "in its own place, or is not in the secret at all."),
        .kind = &nb_deduction_exercise,
        .rounds = 5,
        .drills = {{NB_TECHNIQUE_BALLS_USED_UP},
                   {NB_TECHNIQUE_BALLS_USED_UP},
                   {NB_TECHNIQUE_BALLS_USED_UP, .needs_notes = TRUE},
                   {NB_TECHNIQUE_BALLS_NEED_ALL, .needs_notes = TRUE},
                   {NB_TECHNIQUE_BALLS_USED_UP, .needs_notes = TRUE}},
    },
    {
        .name = "what-is-left",
        .title = N_("What Is Left"),
        .blurb = N_("The notes alone can settle a digit or a place."),
        .idea = N_("Look along the rows and the columns of your notes. Where only one cell is "
                   "left, that must be it."),
        .kind = &nb_deduction_exercise,
        .rounds = 5,
        .drills = {{NB_TECHNIQUE_LAST_PLACE, .needs_notes = TRUE},
                   {NB_TECHNIQUE_LAST_PLACE, .needs_notes = TRUE},
                   {NB_TECHNIQUE_LAST_DIGIT, .needs_notes = TRUE},
                   {NB_TECHNIQUE_NO_PLACE_LEFT, .needs_notes = TRUE},
                   {NB_TECHNIQUE_ENOUGH_DIGITS, .needs_notes = TRUE}},
    },
    {
        .name = "the-rest",
        .title = N_("Digits Outside a Hint"),
        .blurb = N_("A hint also tells about the digits that it lacks."),
        .idea = N_("What a hint did not find must be among the digits that were not thrown. If it "
                   "found them all, every other digit is out."),
        .kind = &nb_deduction_exercise,
        .rounds = 4,
        .drills = {{NB_TECHNIQUE_THE_REST},
                   {NB_TECHNIQUE_THE_REST},
                   {NB_TECHNIQUE_THE_REST, .needs_notes = TRUE},
                   {NB_TECHNIQUE_THE_REST, .needs_notes = TRUE}},
    },
    {
        .name = "add-up",
        .title = N_("Adding Up Two Hints"),
        .blurb = N_("Count what two hints found together."),
        .idea = N_("Add up what two hints found, and compare that with how many digits the secret "
                   "has. It tells about the digits in neither."),
        .kind = &nb_deduction_exercise,
        .rounds = 4,
        .drills = {{NB_TECHNIQUE_ADD_UP},
                   {NB_TECHNIQUE_ADD_UP},
                   {NB_TECHNIQUE_ADD_UP},
                   {NB_TECHNIQUE_ADD_UP, .needs_notes = TRUE}},
    },
    {
        .name = "compare",
        .title = N_("Comparing Two Hints"),
        .blurb = N_("See what one changed digit did."),
        .idea = N_("When two guesses are almost the same, look at what differs. Only that can have "
                   "changed the hint."),
        .kind = &nb_deduction_exercise,
        .rounds = 5,
        .drills = {{NB_TECHNIQUE_COMPARE},
                   {NB_TECHNIQUE_COMPARE},
                   {NB_TECHNIQUE_COMPARE},
                   {NB_TECHNIQUE_COMPARE, .needs_notes = TRUE},
                   {NB_TECHNIQUE_COMPARE_STRIKES}},
    },
    {
        .name = "suppose",
        .title = N_("Supposing"),
        .blurb = N_("Try a thought, and see whether it breaks a hint."),
        .idea = N_("When you are stuck, suppose something and follow it. If it breaks a hint, the "
                   "opposite is true."),
        .kind = &nb_deduction_exercise,
        .rounds = 4,
        .drills = {{NB_TECHNIQUE_SUPPOSE},
                   {NB_TECHNIQUE_SUPPOSE},
                   {NB_TECHNIQUE_SUPPOSE},
                   {NB_TECHNIQUE_SUPPOSE}},
    },
    {
        .name = "good-guess",
        .title = N_("Choosing a Good Guess"),
        .blurb = N_("Throw a number that tells the candidates apart."),
        .idea = N_("The numbers that still fit every hint are the candidates. A good guess gets a "
                   "different hint from each, so its hint shows which is the secret."),
        .kind = &nb_choosing_exercise,
        .rounds = 4,
    },
};

const NbLesson *nb_lesson_at(guint index)
{
    if (index >= G_N_ELEMENTS(lessons)) {
        return NULL;
    }
    return &lessons[index];
}

const NbLesson *nb_lesson_get_next(const NbLesson *self)
{
    return nb_lesson_at((guint)(self - lessons) + 1);
}

gboolean nb_lesson_has_places(const NbLesson *self)
{
    return self >= nb_lesson_for_technique(NB_TECHNIQUE_STRIKES_USED_UP);
}

const NbLesson *nb_lesson_find(const char *choice)
{
    for (guint i = 0; i < G_N_ELEMENTS(lessons); i++) {
        if (g_str_equal(lessons[i].name, choice)) {
            return &lessons[i];
        }
    }
    for (NbTechnique technique = 0; technique <= NB_TECHNIQUE_THEREFORE; technique++) {
        if (g_str_equal(nb_technique_get_name(technique), choice)) {
            return nb_lesson_for_technique(technique);
        }
    }
    return NULL;
}

void nb_lesson_note_done(const NbLesson *self, guint stars, NbProgress *progress)
{
    nb_stars_note_most(progress, "lesson/", self->name, stars);
}

guint nb_lesson_count_stars(const NbLesson *self, const NbProgress *progress)
{
    return nb_stars_get_most(progress, "lesson/", self->name);
}

gboolean nb_lesson_is_done(const NbLesson *self, const NbProgress *progress)
{
    return nb_progress_get(progress, "lesson/", self->name) != NULL;
}

const NbLesson *nb_lesson_find_undone(const NbProgress *progress)
{
    const NbLesson *lesson = lessons;

    while (lesson != NULL && nb_lesson_is_done(lesson, progress)) {
        lesson = nb_lesson_get_next(lesson);
    }
    return lesson;
}

static gboolean teaches(const NbLesson *self, NbTechnique technique)
{
    for (guint i = 0; i < self->rounds && self->kind == &nb_deduction_exercise; i++) {
        if (self->drills[i].technique == technique) {
            return TRUE;
        }
    }
    return FALSE;
}

/* The end of a supposition is taught with its beginning. */
const NbLesson *nb_lesson_for_technique(NbTechnique technique)
{
    const NbLesson *lesson = lessons;

    while (lesson != NULL && !teaches(lesson, MIN(technique, NB_TECHNIQUE_SUPPOSE))) {
        lesson = nb_lesson_get_next(lesson);
    }
    return lesson;
}
