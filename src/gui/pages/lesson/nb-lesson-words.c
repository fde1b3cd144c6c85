#include "gui/pages/lesson/nb-lesson-words.h"

#include "gui/a11y/nb-announcer.h"

#include <glib/gi18n.h>

const char *nb_lesson_get_instruction(const NbCourse *course)
{
    if (nb_course_get_stage(course) != NB_COURSE_ASKING) {
        return NULL;
    }
    return nb_course_get_exercise(course)->instruction;
}

NbLessonCommand nb_lesson_get_default(const NbCourse *course)
{
    if (nb_course_get_stage(course) == NB_COURSE_TELLING) {
        return NB_LESSON_GO_ON;
    }
    if (nb_course_get_stage(course) == NB_COURSE_ASKING) {
        return NB_LESSON_CHECK;
    }
    if (nb_lesson_get_next(nb_course_get_lesson(course)) != NULL) {
        return NB_LESSON_NEXT;
    }
    return NB_LESSON_PLAY;
}

static void choose_buttons(const NbCourse *course, NbCoachButton *buttons)
{
    const char *const labels[] = {_("Next"), _("Check"), _("Show Answer"), _("Next Lesson"),
                                  _("Play a Game")};
    const NbLessonCommand first = nb_lesson_get_default(course);

    if (first != NB_LESSON_CHECK || nb_course_get_reply(course) < NB_REPLY_DIGIT) {
        buttons[0] = (NbCoachButton){labels[first], first, "Enter"};
    }
    if (first == NB_LESSON_CHECK) {
        buttons[1] = (NbCoachButton){labels[NB_LESSON_HELP], NB_LESSON_HELP, "Ctrl+D"};
    }
    if (first == NB_LESSON_CHECK && nb_course_get_lesson(course)->kind->is_game) {
        buttons[1].label = _("Suggest a Number");
    }
    if (first == NB_LESSON_NEXT) {
        buttons[1] = (NbCoachButton){labels[NB_LESSON_PLAY], NB_LESSON_PLAY, NULL};
    }
    buttons[2] = (NbCoachButton){_("List"), NB_LESSON_LIST, "Ctrl+O"};
}

static char *dup_caption(const NbCourse *course)
{
    g_autofree char *progress = nb_course_dup_progress(course);

    return g_strjoin(" · ", _(nb_course_get_lesson(course)->title), progress, NULL);
}

static char *dup_keys(const NbCourse *course)
{
    const char *const keys[] = {
        [NB_REPLY_KEYS] = _("Enter checks it."),
        [NB_REPLY_CELLS] =
            _("Up and Down choose the place, and a digit marks its cell. Enter checks it."),
        [NB_REPLY_GUESS] = NULL,
    };

    if (nb_lesson_get_instruction(course) != NULL) {
        return g_strjoin(" ", nb_lesson_get_instruction(course), keys[nb_course_get_reply(course)],
                         NULL);
    }
    if (nb_course_get_exercise(course)->round == 0 &&
        nb_course_get_stage(course) == NB_COURSE_TELLING) {
        return g_strdup(_("Enter goes on."));
    }
    return NULL;
}

/* In the very words of the panel's name, so that it is not said twice while that has the focus. */
void nb_lesson_speak(const NbCourse *course, NbCoachPanel *panel)
{
    const NbCard *card = nb_course_get_card(course);
    g_autofree char *caption = dup_caption(course);
    g_autofree char *keys = dup_keys(course);
    g_autofree char *speech = g_strjoin(" ", caption, card->text, card->point, keys, NULL);
    NbCoachWords words = {
        .caption = caption, .text = card->text, .point = card->point, .unseen = keys};

    choose_buttons(course, words.buttons);
    nb_coach_panel_show(panel, &words);
    nb_announce(GTK_WIDGET(panel), speech);
}
