#include "gui/pages/lesson/nb-lesson-page.h"

#include "core/nb-input.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-coach-panel.h"
#include "gui/pages/lesson/nb-lesson-list.h"
#include "gui/widgets/nb-digit-entry.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-keypad.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-marked-code.h"
#include "gui/widgets/nb-notepad.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-star-row.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"
#include "modes/lesson/nb-course.h"

#include <glib/gi18n.h>

struct _NbLessonPage {
    NbPage parent_instance;
    AdwBin *list;
    GtkWidget *scoreboard;
    NbHintList *hints;
    NbCoachPanel *panel;
    NbNotepad *notepad;
    NbDigitEntry *entry;
    NbKeypad *keypad;
    GtkButton *onward;
    GtkButton *other;
    NbCourse *course;
};

NB_DEFINE_WIDGET(NbLessonPage, nb_lesson_page, NB_TYPE_PAGE)

static gboolean is_at(const NbLessonPage *self, NbCourseStage stage)
{
    return nb_course_get_stage(self->course) == stage;
}

static const NbExerciseKind *kind_of(const NbLessonPage *self)
{
    return nb_course_get_lesson(self->course)->kind;
}

static const NbLesson *find_next(const NbLessonPage *self)
{
    return nb_lesson_get_next(nb_course_get_lesson(self->course));
}

static gboolean is_stage(const NbLessonPage *self)
{
    return nb_game_manager_is_in_season(nb_property_get_pointer(self, "manager"));
}

static void submitted_cb(NbLessonPage *self, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (nb_input_is_blank(text) && is_at(self, NB_COURSE_TELLING)) {
        nb_course_go_on(self->course);
    } else if (nb_course_answer(self->course, text, &error)) {
        nb_digit_entry_set_text(self->entry, "");
    } else {
        nb_digit_entry_refuse(self->entry, error->message);
    }
}

static void other_cb(NbLessonPage *self)
{
    if (is_at(self, NB_COURSE_ASKING)) {
        nb_course_show_answer(self->course);
    } else {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.mode", "s", nb_mode_default()->name);
    }
}

static void onward_cb(NbLessonPage *self)
{
    if (is_at(self, NB_COURSE_TELLING)) {
        nb_course_go_on(self->course);
    } else if (is_at(self, NB_COURSE_ASKING)) {
        submitted_cb(self, nb_digit_entry_get_text(self->entry));
    } else if (is_stage(self)) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.stage", "s", "");
    } else if (find_next(self) != NULL) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.play-choice", "s", find_next(self)->name);
    } else {
        other_cb(self);
    }
}

static void show_buttons(NbLessonPage *self)
{
    const char *onward = _("Next");
    const char *other = NULL;

    if (is_at(self, NB_COURSE_ASKING)) {
        const char *const helps[] = {[FALSE] = _("Show Answer"), [TRUE] = _("Suggest a Number")};

        onward = _("Check");
        other = helps[kind_of(self)->is_game];
    } else if (is_at(self, NB_COURSE_DONE) && is_stage(self)) {
        onward = _("Go On");
    } else if (is_at(self, NB_COURSE_DONE) && find_next(self) != NULL) {
        onward = _("Next Lesson");
        other = _("Play a Game");
    } else if (is_at(self, NB_COURSE_DONE)) {
        onward = _("Play a Game");
    }
    if (is_at(self, NB_COURSE_ASKING) && nb_course_get_reply(self->course) >= NB_REPLY_DIGIT) {
        onward = NULL;
    }
    nb_button_show_label(self->onward, onward);
    nb_button_show_label(self->other, other);
    g_object_set(self->other, "has-tooltip", is_at(self, NB_COURSE_ASKING), NULL);
}

/* Enter is the entry's own, and that of the three buttons. On a key or a cell, Space presses it. */
static gboolean key_pressed_cb(NbLessonPage *self, guint keyval)
{
    GtkWidget *buttons = gtk_widget_get_parent(GTK_WIDGET(self->onward));

    if (!nb_key_is_enter(keyval) || gtk_widget_get_focus_child(GTK_WIDGET(self->entry)) != NULL ||
        gtk_widget_get_focus_child(buttons) != NULL) {
        return GDK_EVENT_PROPAGATE;
    }
    onward_cb(self);
    return GDK_EVENT_STOP;
}

static void erased_cb(GtkWidget *self)
{
    gtk_widget_activate_action(self, "win.undo-note", NULL);
}

static void notepad_action(NbLessonPage *self)
{
    if (nb_notepad_enter(self->notepad)) {
        return;
    }
    if (!gtk_widget_get_visible(GTK_WIDGET(self->entry)) ||
        !gtk_widget_grab_focus(GTK_WIDGET(self->entry))) {
        gtk_widget_grab_focus(GTK_WIDGET(self->panel));
    }
    nb_notepad_leave(self->notepad);
}

/* Where the height is short, a game does without its scoreboard, and without the facts, which would
 * unfold the notepad. */
static void show_extras_cb(NbLessonPage *self)
{
    const NbShape shape = nb_zoom_get_shape(self);
    const NbCard *card = NULL;
    NbCoachMarks marks = {0};
    gboolean has_room = FALSE;

    if (is_at(self, NB_COURSE_LISTING)) {
        return;
    }
    card = nb_course_get_card(self->course);
    has_room = !shape.is_low || shape.is_wide || !kind_of(self)->is_game;
    if (has_room) {
        marks = (NbCoachMarks){.certain = card->facts, .supposed = card->supposed};
    }
    marks.cited = card->digits;
    marks.hides_grid = !nb_lesson_has_places(nb_course_get_lesson(self->course));
    marks.chooses = nb_course_get_exercise(self->course)->chooses;
    marks.locked = ~nb_course_get_answers(self->course);
    gtk_widget_set_visible(self->scoreboard, has_room && kind_of(self)->has_scoreboard);
    nb_notepad_show_marks(self->notepad, marks);
    nb_hint_list_cite(self->hints, card->hints, card->hint_count);
}

/* How to answer, while a question is open; or NULL. */
static const char *get_instruction(const NbCourse *course)
{
    if (nb_course_get_stage(course) != NB_COURSE_ASKING) {
        return NULL;
    }
    return nb_course_get_exercise(course)->instruction;
}

static void show_controls(NbLessonPage *self)
{
    const NbRules rules = nb_course_get_exercise(self->course)->rules;
    const NbReply reply = nb_course_get_reply(self->course);
    NbGameModel *board = nb_course_get_board(self->course);
    NbGameModel *const models[] = {[FALSE] = NULL, [TRUE] = board};
    gpointer home = self->panel;

    if (reply == NB_REPLY_GUESS) {
        home = self->entry;
    } else {
        nb_digit_entry_set_text(self->entry, "");
    }
    if (reply == NB_REPLY_CELLS) {
        home = self->notepad;
    }
    g_object_set(self, "board", board, "model", models[kind_of(self)->has_notes], "home", home,
                 "stars", nb_stars_count(nb_course_get_merit(self->course)), NULL);
    g_object_set(self->entry, "visible", reply == NB_REPLY_GUESS, "length", rules.length, NULL);
    g_object_set(self->keypad, "allow-zero", rules.allow_zero, "marking",
                 kind_of(self)->has_notes && !kind_of(self)->is_game, NULL);
}

/* Once for each position. In a game, the coach reads each hint as it comes. */
static void speak_hints(NbLessonPage *self)
{
    if (!kind_of(self)->is_game) {
        nb_property_take_text(self, "position", nb_hint_list_describe(self->hints));
    }
}

static void position_cb(GtkWidget *self)
{
    nb_announce(self, nb_property_get_text(self, "position"));
}

static char *dup_keys(const NbCourse *course)
{
    const char *const keys[] = {
        [NB_REPLY_KEYS] = _("Enter checks it."),
        [NB_REPLY_CELLS] =
            _("Up and Down choose the place, and a digit marks its cell. Enter checks it."),
        [NB_REPLY_GUESS] = NULL,
    };

    if (get_instruction(course) != NULL) {
        return g_strdup(keys[nb_course_get_reply(course)]);
    }
    if (nb_course_get_stage(course) == NB_COURSE_DONE) {
        return nb_stars_describe(nb_stars_count(nb_course_get_merit(course)));
    }
    if (nb_course_get_exercise(course)->round == 0 &&
        nb_course_get_stage(course) == NB_COURSE_TELLING) {
        return g_strdup(_("Enter goes on."));
    }
    return NULL;
}

/* In the very words of the panel's name, so that it is not said twice while that has the focus. */
static void speak_card(NbLessonPage *self)
{
    const NbCard *card = nb_course_get_card(self->course);
    g_autofree char *progress = nb_course_dup_progress(self->course);
    g_autofree char *caption =
        NB_JOIN(" · ", _(nb_course_get_lesson(self->course)->title), progress);
    g_autofree char *keys = dup_keys(self->course);

    nb_coach_panel_show(self->panel, &(NbCoachWords){.caption = caption,
                                                     .text = card->text,
                                                     .point = card->point,
                                                     .instruction = get_instruction(self->course),
                                                     .unseen = keys});
    nb_announce(GTK_WIDGET(self), nb_property_get_text(self->panel, "spoken"));
}

static void show_list(NbLessonPage *self)
{
    const NbGameManager *manager = nb_property_get_pointer(self, "manager");
    NbLessonList *list = nb_lesson_list_new(nb_game_manager_get_context(manager)->progress);

    adw_bin_set_child(self->list, GTK_WIDGET(list));
    g_object_set(self, "model", NULL, "position", NULL, "home", nb_lesson_list_get_next(list),
                 NULL);
    nb_announce(GTK_WIDGET(self), nb_lesson_list_get_progress(list));
}

static void moved_on_cb(NbLessonPage *self)
{
    if (is_at(self, NB_COURSE_LISTING) || adw_bin_get_child(self->list) != NULL) {
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->list), is_at(self, NB_COURSE_LISTING));
    if (is_at(self, NB_COURSE_LISTING)) {
        show_list(self);
    } else {
        adw_bin_set_child(self->list, NULL);
        show_controls(self);
        show_buttons(self);
        show_extras_cb(self);
        speak_hints(self);
        speak_card(self);
    }
    nb_page_take_focus(NB_PAGE(self));
}

static void attach(NbPage *page, NbGameManager *manager, G_GNUC_UNUSED GSettings *settings)
{
    NbLessonPage *self = NB_LESSON_PAGE(page);

    self->course = nb_property_get_pointer(manager, "activity");
    nb_page_follow(self, self->course, "moved-on", G_CALLBACK(moved_on_cb));
    nb_page_follow(self, gtk_widget_get_ancestor(GTK_WIDGET(self), NB_TYPE_ZOOM), "reshaped",
                   G_CALLBACK(show_extras_cb));
    moved_on_cb(self);
}

static void mark(NbLessonPage *self, guint place, guint digit)
{
    if (nb_note_layers_is_locked(nb_notepad_get_layers(self->notepad), place, digit)) {
        nb_announce(GTK_WIDGET(self), nb_course_get_card(self->course)->point);
    } else if (place == NB_ANYWHERE) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.mark", "i", digit);
    } else {
        nb_notepad_press(self->notepad, place, digit);
    }
}

static void type_digit(NbPage *page, guint digit)
{
    NbLessonPage *self = NB_LESSON_PAGE(page);

    if (is_at(self, NB_COURSE_LISTING)) {
        return;
    }
    if (nb_course_get_reply(self->course) == NB_REPLY_GUESS) {
        NB_PAGE_CLASS(nb_lesson_page_parent_class)->type_digit(page, digit);
    } else if (nb_course_get_reply(self->course) == NB_REPLY_CELLS) {
        nb_page_take_focus(page);
        nb_notepad_take_digit(gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))), digit);
    } else if (nb_course_get_reply(self->course) == NB_REPLY_KEYS) {
        mark(self, NB_ANYWHERE, digit);
    } else {
        nb_course_answer(self->course, (const char[]){(char)('0' + digit), '\0'}, NULL);
    }
}

static void press_in_hint(NbLessonPage *self, NbFact digit)
{
    if (nb_course_get_reply(self->course) == NB_REPLY_CELLS) {
        mark(self, digit.place, digit.digit);
    } else {
        type_digit(NB_PAGE(self), digit.digit);
    }
}

/* A digit can be pressed wherever it is drawn: in a hint, or on the scoreboard. */
static void board_clicked_cb(GtkEventController *click, G_GNUC_UNUSED int count, double x, double y,
                             NbLessonPage *self)
{
    GtkWidget *board = gtk_event_controller_get_widget(click);
    GtkWidget *hit = gtk_widget_pick(board, x, y, GTK_PICK_DEFAULT);
    GtkWidget *code = NULL;

    if (hit == NULL || !GTK_IS_LABEL(hit)) {
        return;
    }
    code = gtk_widget_get_ancestor(hit, NB_TYPE_MARKED_CODE);
    if (code != NULL && gtk_widget_translate_coordinates(board, code, x, y, &x, &y)) {
        press_in_hint(self, nb_marked_code_find_digit(NB_MARKED_CODE(code), (float)x));
    } else if (gtk_widget_has_css_class(hit, "tile") &&
               g_ascii_isdigit(*gtk_label_get_text(GTK_LABEL(hit)))) {
        type_digit(NB_PAGE(self), (guint)g_ascii_digit_value(*gtk_label_get_text(GTK_LABEL(hit))));
    }
}

static void help(NbPage *page)
{
    NbCourse *course = NB_LESSON_PAGE(page)->course;

    if (nb_course_get_stage(course) == NB_COURSE_TELLING) {
        nb_course_go_on(course);
    } else {
        nb_course_show_answer(course);
    }
}

static void nb_lesson_page_class_init(NbLessonPageClass *klass)
{
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_PAGE_CLASS(klass)->type_digit = type_digit;
    NB_PAGE_CLASS(klass)->ask_coach = help;
    NB_PAGE_CLASS(klass)->explain = help;
    NB_INSTALL_PROPERTIES(klass, {"board", NB_TYPE_GAME_MODEL}, {"stars", G_TYPE_UINT},
                          {"position", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/lesson/nb-lesson-page", NB_TYPE_PAGE_LAYOUT, NB_TYPE_SCOREBOARD,
                     NB_TYPE_STAR_ROW, NB_TYPE_HINT_LIST, NB_TYPE_COACH_PANEL, NB_TYPE_NOTEPAD,
                     NB_TYPE_DIGIT_ENTRY, NB_TYPE_KEYPAD);
    NB_BIND_CHILDREN(klass, NbLessonPage, list, scoreboard, hints, panel, notepad, entry, keypad,
                     onward, other);
    NB_BIND_CALLBACKS(klass, submitted_cb, onward_cb, other_cb, key_pressed_cb, erased_cb,
                      position_cb, type_digit, board_clicked_cb, nb_hint_list_step);
    nb_template_add_action(klass, "lesson.notepad", NULL, G_CALLBACK(notepad_action));
}
