#include "gui/widgets/nb-guess-panel.h"

#include "core/nb-input.h"
#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

typedef enum { ASKING_GUESS, ASKING_WHAT_NEXT, ASKING_LENGTH } Question;

/* The numbers of the terminal's dialogues. */
enum { CHOICE_DIFFICULTY = 0, CHOICE_NEW_GAME = 1, CHOICE_QUIT = 2 };

struct _NbGuessPanel {
    GtkBox parent_instance;
    GtkWidget *ending;
    GtkLabel *verdict;
    GtkLabel *details;
    NbDigitEntry *entry;
    NbKeypad *keypad;
    GtkToggleButton *notes_button;
    GtkWidget *tools;
    GtkWidget *end_buttons;
    GtkWidget *review_button;
    GSignalGroup *model_signals;
    Question question;
};

G_DEFINE_FINAL_TYPE(NbGuessPanel, nb_guess_panel, GTK_TYPE_BOX)

enum { PROP_ENDING_EXTRA = 1, PROP_END_BUTTON };

enum { THROWN, STEPPED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void ask_after_game(NbGuessPanel *self, Question question, const char *prompt)
{
    self->question = question;
    nb_digit_entry_ask(self->entry, prompt, NULL);
    nb_announce(GTK_WIDGET(self), prompt);
}

static void ask_what_next(NbGuessPanel *self)
{
    ask_after_game(self, ASKING_WHAT_NEXT, _("Enter 1 to start a new game, or 2 to quit."));
}

static gboolean answer_what_next(NbGuessPanel *self, int choice)
{
    switch (choice) {
    case CHOICE_DIFFICULTY:
        ask_after_game(self, ASKING_LENGTH, _("Enter the number of digits (3, 4, 5)"));
        return TRUE;
    case CHOICE_NEW_GAME:
        nb_digit_entry_set_text(self->entry, "");
        return gtk_widget_activate_action(GTK_WIDGET(self), "win.new-game", NULL);
    case CHOICE_QUIT:
        nb_digit_entry_set_text(self->entry, "");
        return gtk_widget_activate_action(GTK_WIDGET(self), "app.quit", NULL);
    default:
        return FALSE;
    }
}

static gboolean answer_after_game(NbGuessPanel *self, int choice)
{
    if (self->question == ASKING_WHAT_NEXT) {
        return answer_what_next(self, choice);
    }
    return choice >= NB_MIN_LENGTH && choice <= NB_MAX_LENGTH &&
           gtk_widget_activate_action(GTK_WIDGET(self), "win.digits", "i", choice);
}

static void submitted_cb(NbGuessPanel *self, const char *text)
{

    if (self->question == ASKING_GUESS) {
        g_signal_emit(self, signals[THROWN], 0, text);
    } else if (!nb_input_is_blank(text) &&
               !answer_after_game(self, nb_input_read_choice(text, -1))) {
        nb_digit_entry_refuse(self->entry, _("Please enter a valid number!"));
    }
}

static void stepped_cb(NbGuessPanel *self, int delta)
{
    g_signal_emit(self, signals[STEPPED], 0, delta);
}

static void escaped_cb(NbGuessPanel *self)
{
    gtk_toggle_button_set_active(self->notes_button, FALSE);
    if (self->question == ASKING_LENGTH) {
        ask_what_next(self);
    }
}

static void keypad_touched_cb(NbGuessPanel *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

/* A screen reader echoes the entry only while it has the focus. */
static void echo_if_on_keypad(NbGuessPanel *self)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->keypad)) != NULL) {
        nb_announce(GTK_WIDGET(self), nb_digit_entry_get_text(self->entry));
    }
}

static void keypad_typed_cb(NbGuessPanel *self, guint digit)
{
    nb_digit_entry_type(self->entry, digit);
    echo_if_on_keypad(self);
}

static void keypad_erased_cb(NbGuessPanel *self)
{
    nb_digit_entry_erase(self->entry);
    echo_if_on_keypad(self);
}

static void notes_toggled_cb(NbGuessPanel *self)
{
    const gboolean is_on = gtk_toggle_button_get_active(self->notes_button);

    nb_digit_entry_drop_refusal(self->entry);
    nb_keypad_set_notes_mode(self->keypad, is_on);
    if (is_on) {
        nb_announce(GTK_WIDGET(self), _("Notes on. The keypad now marks digits out or in."));
    } else {
        nb_announce(GTK_WIDGET(self), _("Notes off."));
    }
}

static void model_changed_cb(NbGuessPanel *self, NbGame *game)
{
    nb_digit_entry_drop_refusal(self->entry);
    nb_guess_panel_set_rules(self, nb_game_get_rules(game));
}

static void notepad_action(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                           G_GNUC_UNUSED GVariant *parameter)
{
    NbGuessPanel *self = NB_GUESS_PANEL(widget);

    if (self->question != ASKING_GUESS || !nb_keypad_enter_notepad(self->keypad)) {
        gtk_widget_grab_focus(widget);
    }
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    NbGuessPanel *self = NB_GUESS_PANEL(object);

    if (id == PROP_ENDING_EXTRA) {
        gtk_box_append(GTK_BOX(self->ending), g_value_get_object(value));
        return;
    }
    gtk_box_insert_child_after(GTK_BOX(self->end_buttons), g_value_get_object(value),
                               self->review_button);
    gtk_box_remove(GTK_BOX(self->end_buttons), self->review_button);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_GUESS_PANEL(object)->model_signals);
    G_OBJECT_CLASS(nb_guess_panel_parent_class)->dispose(object);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(NB_GUESS_PANEL(widget)->entry));
}

static void bind_template(GtkWidgetClass *klass)
{
    g_type_ensure(NB_TYPE_DIGIT_ENTRY);
    g_type_ensure(NB_TYPE_KEYPAD);
    gtk_widget_class_set_template_from_resource(klass, NB_TEMPLATE("widgets/nb-guess-panel"));
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, ending);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, verdict);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, details);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, entry);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, keypad);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, notes_button);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, tools);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, end_buttons);
    gtk_widget_class_bind_template_child(klass, NbGuessPanel, review_button);
    gtk_widget_class_bind_template_callback(klass, submitted_cb);
    gtk_widget_class_bind_template_callback(klass, stepped_cb);
    gtk_widget_class_bind_template_callback(klass, escaped_cb);
    gtk_widget_class_bind_template_callback(klass, keypad_touched_cb);
    gtk_widget_class_bind_template_callback(klass, keypad_typed_cb);
    gtk_widget_class_bind_template_callback(klass, keypad_erased_cb);
    gtk_widget_class_bind_template_callback(klass, notes_toggled_cb);
}

static void nb_guess_panel_class_init(NbGuessPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_ENDING_EXTRA,
        g_param_spec_object("ending-extra", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_END_BUTTON,
        g_param_spec_object("end-button", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "panel.notepad", NULL, notepad_action);
    bind_template(GTK_WIDGET_CLASS(klass));
    signals[THROWN] = nb_signal_new(NB_TYPE_GUESS_PANEL, "thrown", G_TYPE_STRING);
    signals[STEPPED] = nb_signal_new(NB_TYPE_GUESS_PANEL, "stepped", G_TYPE_INT);
}

static void nb_guess_panel_init(NbGuessPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->model_signals = g_signal_group_new(NB_TYPE_GAME_MODEL);
    g_signal_group_connect_swapped(self->model_signals, "changed", G_CALLBACK(model_changed_cb),
                                   self);
}

void nb_guess_panel_set_model(NbGuessPanel *self, NbGameModel *model)
{
    g_signal_group_set_target(self->model_signals, model);
    nb_keypad_set_model(self->keypad, model);
    if (model != NULL) {
        model_changed_cb(self, NB_GAME(model));
    }
}

void nb_guess_panel_set_rules(NbGuessPanel *self, NbRules rules)
{
    nb_digit_entry_set_length(self->entry, rules.length);
    nb_keypad_set_allow_zero(self->keypad, rules.allow_zero);
}

NbDigitEntry *nb_guess_panel_get_entry(const NbGuessPanel *self)
{
    return self->entry;
}

NbKeypad *nb_guess_panel_get_keypad(const NbGuessPanel *self)
{
    return self->keypad;
}

/* The focus moves first: it may be on a button that is about to be hidden. */
static void set_ended(NbGuessPanel *self, gboolean ended)
{
    if (gtk_widget_get_root(GTK_WIDGET(self)) != NULL) {
        grab_focus(GTK_WIDGET(self));
    }
    gtk_toggle_button_set_active(self->notes_button, FALSE);
    gtk_widget_set_visible(self->ending, ended);
    gtk_widget_set_visible(self->tools, !ended);
}

void nb_guess_panel_show_play(NbGuessPanel *self)
{
    set_ended(self, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->notes_button), TRUE);
    self->question = ASKING_GUESS;
    gtk_label_set_text(self->verdict, NULL);
    gtk_label_set_text(self->details, NULL);
    nb_digit_entry_ask(self->entry, _("Enter a number"), _("Throw"));
}

void nb_guess_panel_show_question(NbGuessPanel *self, const char *prompt, const char *button)
{
    nb_guess_panel_show_play(self);
    gtk_widget_set_visible(GTK_WIDGET(self->notes_button), FALSE);
    nb_digit_entry_ask(self->entry, prompt, button);
}

void nb_guess_panel_show_ending(NbGuessPanel *self, const char *verdict, const char *details,
                                const char *offer)
{
    set_ended(self, TRUE);
    gtk_label_set_text(self->verdict, verdict);
    nb_label_show_text(self->details, details);
    nb_announce(GTK_WIDGET(self), verdict);
    nb_announce(GTK_WIDGET(self), details);
    nb_announce(GTK_WIDGET(self), offer);
    ask_what_next(self);
}

void nb_guess_panel_show_notepad(NbGuessPanel *self, gboolean shown)
{
    if (self->question != ASKING_GUESS && shown == gtk_widget_get_visible(self->ending)) {
        grab_focus(GTK_WIDGET(self));
        gtk_widget_set_visible(self->ending, !shown);
    }
}
