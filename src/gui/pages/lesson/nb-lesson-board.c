#include "gui/pages/lesson/nb-lesson-board.h"

#include "core/nb-input.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/pages/lesson/nb-lesson-words.h"
#include "gui/widgets/nb-digit-entry.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-keypad.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-notepad.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>

struct _NbLessonBoard {
    AdwBin parent_instance;
    NbScoreboard *scoreboard;
    NbHintList *hints;
    NbCoachPanel *panel;
    GtkLabel *instruction;
    NbDigitEntry *entry;
    NbKeypad *keypad;
    NbCourse *course;

    char *spoken_hints;
};

G_DEFINE_FINAL_TYPE(NbLessonBoard, nb_lesson_board, ADW_TYPE_BIN)

static const NbExerciseKind *kind_of(const NbLessonBoard *self)
{
    return nb_course_get_lesson(self->course)->kind;
}

static GtkWidget *get_focus(NbLessonBoard *self)
{
    return gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void submitted_cb(NbLessonBoard *self, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (nb_input_is_blank(text) && nb_course_get_stage(self->course) == NB_COURSE_TELLING) {
        nb_course_go_on(self->course);
    } else if (nb_course_answer(self->course, text, &error)) {
        nb_digit_entry_set_text(self->entry, "");
    } else {
        nb_digit_entry_refuse(self->entry, error->message);
    }
}

static void play_choice(NbLessonBoard *self, const char *choice)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.play-choice", "s", choice);
}

static void chosen_cb(NbLessonBoard *self, NbLessonCommand command)
{
    if (command == NB_LESSON_GO_ON) {
        nb_course_go_on(self->course);
    } else if (command == NB_LESSON_CHECK) {
        submitted_cb(self, nb_digit_entry_get_text(self->entry));
    } else if (command == NB_LESSON_HELP) {
        nb_course_show_answer(self->course);
    } else if (command == NB_LESSON_NEXT) {
        play_choice(self, nb_lesson_get_next(nb_course_get_lesson(self->course))->name);
    } else if (command == NB_LESSON_PLAY) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.mode", "s", nb_mode_default()->name);
    } else {
        play_choice(self, "");
    }
}

/* Enter is the entry's own, and that of the panel's buttons. On a key or a cell, Space presses it.
 */
static gboolean key_pressed_cb(NbLessonBoard *self, guint keyval)
{
    if (!nb_key_is_enter(keyval) || gtk_widget_get_focus_child(GTK_WIDGET(self->entry)) != NULL ||
        gtk_widget_get_focus_child(GTK_WIDGET(self->panel)) != NULL) {
        return GDK_EVENT_PROPAGATE;
    }
    chosen_cb(self, nb_lesson_get_default(self->course));
    return GDK_EVENT_STOP;
}

static void stepped_cb(NbLessonBoard *self, int delta)
{
    nb_hint_list_step(self->hints, delta);
}

static void erased_cb(NbLessonBoard *self)
{
    if (nb_course_get_reply(self->course) == NB_REPLY_GUESS) {
        nb_digit_entry_erase(self->entry);
    } else {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.undo-note", NULL);
    }
}

static void notepad_action(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                           G_GNUC_UNUSED GVariant *parameter)
{
    NbLessonBoard *self = NB_LESSON_BOARD(widget);

    if (nb_keypad_enter_notepad(self->keypad)) {
        return;
    }
    if (nb_course_get_reply(self->course) == NB_REPLY_GUESS) {
        nb_lesson_board_take_focus(self);
    } else {
        gtk_widget_grab_focus(GTK_WIDGET(self->panel));
    }
}

static void list_action(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                        G_GNUC_UNUSED GVariant *parameter)
{
    chosen_cb(NB_LESSON_BOARD(widget), NB_LESSON_LIST);
}

static void show_facts(NbLessonBoard *self, NbFactsKind kind, NbFactSet facts, gboolean has_room)
{
    NbNotes notes = {0};
    const NbNotes *const shown[] = {NULL, &notes};

    nb_fact_set_write_notes(facts, &notes);
    nb_keypad_show_facts(self->keypad, kind, shown[has_room && !nb_fact_set_is_empty(facts)]);
}

/* Where the height is short, a game does without its scoreboard, and without the facts, which would
 * unfold the notepad. */
static void show_extras_cb(NbLessonBoard *self)
{
    gboolean has_room =
        !nb_zoom_is(GTK_WIDGET(self), "low") || nb_zoom_is(GTK_WIDGET(self), "wide");

    if (nb_course_get_lesson(self->course) == NULL) {
        return;
    }
    has_room |= !kind_of(self)->is_game;
    gtk_widget_set_visible(GTK_WIDGET(self->scoreboard), has_room && kind_of(self)->has_scoreboard);
    show_facts(self, NB_FACTS_CERTAIN, nb_course_get_card(self->course)->facts, has_room);
    show_facts(self, NB_FACTS_SUPPOSED, nb_course_get_card(self->course)->supposed, has_room);
}

static void finalize(GObject *object)
{
    g_free(NB_LESSON_BOARD(object)->spoken_hints);
    g_clear_object(&NB_LESSON_BOARD(object)->course);
    G_OBJECT_CLASS(nb_lesson_board_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *klass)
{
    gtk_widget_class_set_template_from_resource(klass, NB_TEMPLATE("pages/lesson/nb-lesson-board"));
    gtk_widget_class_bind_template_child(klass, NbLessonBoard, scoreboard);
    gtk_widget_class_bind_template_child(klass, NbLessonBoard, hints);
    gtk_widget_class_bind_template_child(klass, NbLessonBoard, panel);
    gtk_widget_class_bind_template_child(klass, NbLessonBoard, instruction);
    gtk_widget_class_bind_template_child(klass, NbLessonBoard, entry);
    gtk_widget_class_bind_template_child(klass, NbLessonBoard, keypad);
    gtk_widget_class_bind_template_callback(klass, chosen_cb);
    gtk_widget_class_bind_template_callback(klass, submitted_cb);
    gtk_widget_class_bind_template_callback(klass, stepped_cb);
    gtk_widget_class_bind_template_callback(klass, erased_cb);
    gtk_widget_class_bind_template_callback(klass, key_pressed_cb);
    gtk_widget_class_bind_template_callback(klass, nb_lesson_board_type_digit);
}

static void nb_lesson_board_class_init(NbLessonBoardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(NB_TYPE_PAGE_LAYOUT);
    g_type_ensure(NB_TYPE_SCOREBOARD);
    g_type_ensure(NB_TYPE_HINT_LIST);
    g_type_ensure(NB_TYPE_COACH_PANEL);
    g_type_ensure(NB_TYPE_DIGIT_ENTRY);
    g_type_ensure(NB_TYPE_KEYPAD);

    gtk_widget_class_install_action(widget_class, "lesson.list", NULL, list_action);
    gtk_widget_class_install_action(widget_class, "lesson.notepad", NULL, notepad_action);
    bind_template(widget_class);
}

static void nb_lesson_board_init(NbLessonBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_zoom_watch(GTK_WIDGET(self), G_CALLBACK(show_extras_cb));
}

GtkWidget *nb_lesson_board_new(NbCourse *course)
{
    NbLessonBoard *self = g_object_new(NB_TYPE_LESSON_BOARD, NULL);

    self->course = g_object_ref(course);
    nb_scoreboard_set_model(self->scoreboard, nb_course_get_board(course));
    nb_scoreboard_hide_clock(self->scoreboard);
    nb_hint_list_set_model(self->hints, nb_course_get_board(course));
    nb_digit_entry_ask(self->entry, _("Enter a number"), _("Throw"));
    return GTK_WIDGET(self);
}

static void show_controls(NbLessonBoard *self)
{
    const NbRules rules = nb_course_get_exercise(self->course)->rules;
    NbGameModel *const models[] = {NULL, nb_course_get_board(self->course)};

    gtk_widget_set_visible(GTK_WIDGET(self->entry),
                           nb_course_get_reply(self->course) == NB_REPLY_GUESS);
    nb_label_show_text(self->instruction, nb_lesson_get_instruction(self->course));
    if (nb_course_get_reply(self->course) != NB_REPLY_GUESS) {
        nb_digit_entry_set_text(self->entry, "");
    }
    nb_digit_entry_set_length(self->entry, rules.length);
    nb_keypad_set_model(self->keypad, models[kind_of(self)->has_notes]);
    nb_keypad_set_allow_zero(self->keypad, rules.allow_zero);
    nb_keypad_set_notes_mode(self->keypad, kind_of(self)->has_notes && !kind_of(self)->is_game);
}

/* Once for each position. In a game, the coach reads each hint as it comes. */
static void speak_hints(NbLessonBoard *self)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; nb_hint_list_get_row(self->hints, i) != NULL; i++) {
        g_autofree char *row = nb_hint_row_describe(nb_hint_list_get_row(self->hints, i));

        g_string_append_printf(text, "%s. ", row);
    }
    if (!kind_of(self)->is_game && g_strcmp0(g_strchomp(text->str), self->spoken_hints) != 0) {
        g_free(self->spoken_hints);
        self->spoken_hints = g_strdup(text->str);
        nb_announce(GTK_WIDGET(self), text->str);
    }
}

void nb_lesson_board_refresh(NbLessonBoard *self)
{
    const NbCard *card = nb_course_get_card(self->course);

    show_controls(self);
    nb_hint_list_cite(self->hints, card->hints, card->hint_count);
    nb_keypad_cite(self->keypad, card->digits);
    show_extras_cb(self);
    speak_hints(self);
    nb_lesson_speak(self->course, self->panel);
    nb_lesson_board_take_focus(self);
}

void nb_lesson_board_take_focus(NbLessonBoard *self)
{
    if (nb_course_get_reply(self->course) == NB_REPLY_GUESS) {
        gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    } else if (nb_course_get_reply(self->course) == NB_REPLY_CELLS) {
        nb_keypad_enter_notepad(self->keypad);
    } else {
        gtk_widget_grab_focus(GTK_WIDGET(self->panel));
    }
}

void nb_lesson_board_type_digit(NbLessonBoard *self, guint digit)
{
    const NbReply reply = nb_course_get_reply(self->course);
    const char text[] = {(char)('0' + digit), '\0'};

    if (reply == NB_REPLY_GUESS) {
        nb_lesson_board_take_focus(self);
        nb_digit_entry_type(self->entry, digit);
    } else if (reply == NB_REPLY_CELLS) {
        nb_lesson_board_take_focus(self);
        nb_notepad_take_digit(get_focus(self), digit);
    } else if (reply == NB_REPLY_KEYS) {
        nb_game_model_cycle_mark(nb_course_get_board(self->course), digit);
    } else {
        nb_course_answer(self->course, text, NULL);
    }
}
