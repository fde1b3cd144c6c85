#include "gui/widgets/nb-guess-panel.h"

#include "core/nb-input.h"
#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-keypad.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>

typedef enum { ASKING_GUESS, ASKING_WHAT_NEXT, ASKING_LENGTH } Question;

/* The numbers of the terminal's dialogues. */
enum { CHOICE_DIFFICULTY = 0, CHOICE_NEW_GAME = 1, CHOICE_QUIT = 2 };

struct _NbGuessPanel {
    GtkBox parent_instance;
    GtkWidget *ending;
    GtkWidget *coach_slot;
    NbNotepad *notepad;
    NbDigitEntry *entry;
    NbKeypad *keypad;
    GtkToggleButton *notes_button;
    GtkWidget *tools;
    GtkWidget *offer;
    GtkWidget *coach_button;
    Question question;
};

G_DEFINE_FINAL_TYPE(NbGuessPanel, nb_guess_panel, GTK_TYPE_BOX)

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

/* Whoever throws nothing while the keys mark wants them to type again. */
static void submitted_cb(NbGuessPanel *self, const char *text)
{
    if (nb_input_is_blank(text) && gtk_toggle_button_get_active(self->notes_button)) {
        gtk_toggle_button_set_active(self->notes_button, FALSE);
    } else if (self->question == ASKING_GUESS) {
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

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(NB_GUESS_PANEL(widget)->entry));
}

static void return_to_entry(NbGuessPanel *self)
{
    grab_focus(GTK_WIDGET(self));
    nb_notepad_leave(self->notepad);
}

static void escaped_cb(NbGuessPanel *self)
{
    nb_notepad_leave(self->notepad);
    gtk_toggle_button_set_active(self->notes_button, FALSE);
    if (self->question == ASKING_LENGTH) {
        ask_what_next(self);
    }
}

/* A screen reader finds the offer on the button, and is not told of it. */
static void offering_cb(NbGuessPanel *self)
{
    const gboolean is_offering = nb_property_get_flag(self, "offering");
    const char *const descriptions[] = {[FALSE] = "Ctrl+H", [TRUE] = _("Need a hand?")};

    nb_widget_set_css_class(self->coach_button, "offering", is_offering);
    gtk_widget_set_visible(self->offer,
                           is_offering && !gtk_toggle_button_get_active(self->notes_button));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->coach_button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, descriptions[is_offering],
                                   -1);
}

static void show_warning(NbGuessPanel *self)
{
    const char *warning = nb_property_get_text(self->notepad, "conflict");

    if (warning == NULL && gtk_toggle_button_get_active(self->notes_button)) {
        warning = _("To throw, turn Notes off.");
    }
    g_object_set(self->entry, "warning", warning, NULL);
}

static void notes_toggled_cb(NbGuessPanel *self)
{
    offering_cb(self);
    nb_digit_entry_remark(self->entry, NULL);
    show_warning(self);
    if (gtk_toggle_button_get_active(self->notes_button)) {
        nb_announce(GTK_WIDGET(self), _("Notes on. The keypad now marks digits out or in."));
    } else {
        nb_announce(GTK_WIDGET(self), _("Notes off."));
    }
}

static void model_changed_cb(NbGuessPanel *self)
{
    NbGame *game = nb_property_get_pointer(self, "model");

    g_object_set(self->entry, "refusal", NULL, NULL);
    if (game != NULL) {
        nb_guess_panel_set_rules(self, nb_game_get_rules(game));
    }
}

/* A new conflict is newer than any remark. */
static void conflict_cb(NbGuessPanel *self)
{
    show_warning(self);
    if (nb_property_get_text(self->notepad, "conflict") != NULL) {
        nb_digit_entry_remark(self->entry, NULL);
    }
}

static NbGameModel *find_noted(G_GNUC_UNUSED NbGuessPanel *self, NbGameModel *model,
                               gboolean shows_ending)
{
    if (model == NULL || shows_ending) {
        return NULL;
    }
    return g_object_ref(model);
}

static gboolean is_there(G_GNUC_UNUSED NbGuessPanel *self, const GObject *object)
{
    return object != NULL;
}

static gboolean either(G_GNUC_UNUSED NbGuessPanel *self, gboolean one, gboolean other)
{
    return one || other;
}

/* Where the height is short, or a home run takes it, the hints and the coach's words come first. In
 * one low pane the notepad then comes and goes while the coach talks, so it stands above the
 * coach's buttons. */
static void fit_cb(NbGuessPanel *self)
{
    const NbShape shape = nb_zoom_get_shape(self);
    const gboolean is_short = shape.is_low && !shape.is_wide;
    const gboolean is_crowded = nb_property_get_flag(self, "talking") &&
                                (is_short || self->question != ASKING_GUESS ||
                                 nb_property_get_number(self->entry, "length") > NB_MIN_LENGTH);
    GtkWidget *above_notepad = self->coach_slot;

    if (is_short) {
        above_notepad = self->ending;
    }
    gtk_box_reorder_child_after(GTK_BOX(self), GTK_WIDGET(self->notepad), above_notepad);
    g_object_set(self->notepad, "saves-room",
                 is_short && is_crowded && self->question == ASKING_GUESS, NULL);
    g_object_set(self, "crowded", is_crowded, "tight", is_crowded && !shape.is_wide, NULL);
}

static void notepad_action(NbGuessPanel *self)
{
    if (self->question != ASKING_GUESS || !nb_notepad_enter(self->notepad)) {
        return_to_entry(self);
    }
}

static void way_on_cb(NbGuessPanel *self)
{
    GtkWidget *button = nb_property_get_pointer(self, "way-on");

    if (button != NULL) {
        gtk_widget_remove_css_class(button, "flat");
        gtk_widget_remove_css_class(button, "aside");
        gtk_widget_add_css_class(button, "suggested-action");
    }
}

static void nb_guess_panel_class_init(NbGuessPanelClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    NB_INSTALL_PROPERTIES(
        klass, {"model", NB_TYPE_GAME_MODEL}, {"coach", GTK_TYPE_WIDGET},
        {"talking", G_TYPE_BOOLEAN}, {"crowded", G_TYPE_BOOLEAN}, {"tight", G_TYPE_BOOLEAN},
        {"verdict", G_TYPE_STRING}, {"details", G_TYPE_STRING}, {"ending-extra", GTK_TYPE_WIDGET},
        {"way-on", GTK_TYPE_WIDGET}, {"suggestion", GTK_TYPE_WIDGET}, {"offering", G_TYPE_BOOLEAN},
        {"is-drill", G_TYPE_BOOLEAN}, {"for-class", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-guess-panel", NB_TYPE_NOTEPAD, NB_TYPE_DIGIT_ENTRY,
                     NB_TYPE_KEYPAD);
    NB_BIND_CHILDREN(klass, NbGuessPanel, ending, coach_slot, notepad, entry, keypad, notes_button,
                     tools);
    NB_BIND_CHILDREN(klass, NbGuessPanel, offer, coach_button);
    NB_BIND_CALLBACKS(klass, submitted_cb, stepped_cb, escaped_cb, notes_toggled_cb, conflict_cb,
                      find_noted, is_there, either, fit_cb, way_on_cb, offering_cb);
    nb_template_add_action(klass, "panel.notepad", NULL, G_CALLBACK(notepad_action));
    nb_template_add_action(klass, "panel.return", NULL, G_CALLBACK(return_to_entry));
    signals[THROWN] = nb_signal_new(NB_TYPE_GUESS_PANEL, "thrown", G_TYPE_STRING);
    signals[STEPPED] = nb_signal_new(NB_TYPE_GUESS_PANEL, "stepped", G_TYPE_INT);
}

static void nb_guess_panel_init(NbGuessPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_follow(self, "model", "changed", G_CALLBACK(model_changed_cb));
    nb_zoom_watch(self, G_CALLBACK(fit_cb));
}

void nb_guess_panel_set_rules(NbGuessPanel *self, NbRules rules)
{
    g_object_set(self->entry, "length", rules.length, NULL);
    g_object_set(self->keypad, "allow-zero", rules.allow_zero, NULL);
}

NbDigitEntry *nb_guess_panel_get_entry(const NbGuessPanel *self)
{
    return self->entry;
}

NbNotepad *nb_guess_panel_get_notepad(const NbGuessPanel *self)
{
    return self->notepad;
}

/* The focus moves first: it may be on a button that is about to be hidden. */
static void set_ended(NbGuessPanel *self, gboolean ended)
{
    return_to_entry(self);
    gtk_toggle_button_set_active(self->notes_button, FALSE);
    gtk_widget_set_visible(self->ending, ended);
    gtk_widget_set_visible(self->tools, !ended);
}

void nb_guess_panel_ask(NbGuessPanel *self, const char *prompt, const char *button)
{
    set_ended(self, FALSE);
    self->question = ASKING_GUESS;
    g_object_set(self, "verdict", NULL, "details", NULL, "ending-extra", NULL, "way-on", NULL,
                 "suggestion", NULL, NULL);
    nb_digit_entry_ask(self->entry, prompt, button);
}

void nb_guess_panel_show_ending(NbGuessPanel *self, const char *verdict, const char *details,
                                const char *offer)
{
    set_ended(self, TRUE);
    g_object_set(self, "verdict", verdict, "details", details, NULL);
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

void nb_guess_panel_throw(NbGuessPanel *self, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (nb_game_model_guess(nb_property_get_pointer(self, "model"), text, &error)) {
        nb_digit_entry_set_text(self->entry, "");
    } else {
        nb_digit_entry_refuse(self->entry, error->message);
    }
}
