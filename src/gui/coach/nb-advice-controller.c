#include "gui/coach/nb-advice-controller.h"

#include "gui/a11y/nb-announcer.h"
#include "solver/nb-coach-words.h"
#include "solver/nb-coach.h"

#include <glib/gi18n.h>

/* Most answers come sooner, and a word about waiting would only flicker. */
enum { QUIET_WAIT_MS = 250 };

typedef enum { STEP_NONE, STEP_FACTS, STEP_THINKING, STEP_GUESS } Step;

struct _NbAdviceController {
    GObject parent_instance;
    NbGameModel *model;
    GSettings *settings;
    NbFactsCard *card;
    NbDigitEntry *entry;
    NbKeypad *keypad;
    NbCoach *coach;
    Step step;
    NbAdvice advice;
    char *text_when_asked;
    guint wait_source;
};

G_DEFINE_FINAL_TYPE(NbAdviceController, nb_advice_controller, G_TYPE_OBJECT)

static void tell(NbAdviceController *self, const char *remark)
{
    nb_digit_entry_remark(self->entry, remark);
    nb_announce(GTK_WIDGET(self->entry), remark);
}

static NbMark choose_mark(gboolean is_out, gboolean is_in)
{
    return (NbMark)(NB_MARK_OUT * is_out + NB_MARK_IN * is_in);
}

static void lay_over_notes(NbAdviceController *self, const NbFacts *facts)
{
    NbNotes marks = {0};

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        marks.marks[digit] = choose_mark(((facts->digits_out >> digit) & 1) != 0,
                                         ((facts->digits_in >> digit) & 1) != 0);
        for (guint place = 0; place < facts->rules.length; place++) {
            marks.places[place][digit] =
                choose_mark(!nb_facts_allow(facts, place, digit),
                            nb_facts_find_fixed(facts, place) == (int)digit);
        }
    }
    nb_keypad_show_facts(self->keypad, NB_FACTS_CERTAIN, &marks);
}

static void show_facts(NbAdviceController *self)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(self->model);
    const NbFacts facts =
        nb_facts_gather(nb_game_get_rules(NB_GAME(self->model)), nb_clues_of_array(clues));

    self->step = STEP_FACTS;
    nb_facts_card_show(self->card, &facts);
    lay_over_notes(self, &facts);
}

static void mark_as_coached(NbAdviceController *self)
{
    if (!nb_game_model_is_coached(self->model)) {
        tell(self, _("This game will be recorded as coached."));
    }
    nb_game_model_count_advice(self->model);
}

static void give_facts(NbAdviceController *self)
{
    show_facts(self);
    if (nb_game_model_is_coached(self->model)) {
        tell(self, _("Ask the coach again for the best guess."));
    } else {
        tell(self, _("This game will be recorded as coached. Ask again for the best guess."));
    }
    nb_game_model_count_advice(self->model);
}

static char *describe_briefly(NbAdvice advice)
{
    const double to_go = (double)advice.total / advice.candidates;
    const NbCodeText guess = nb_code_text(advice.guess);

    if (advice.candidates == 1) {
        return g_strdup_printf(_("Only %s fits."), guess.str);
    }
    if (advice.proven) {
        return g_strdup_printf(_("Proven best: %s · about %.1f guesses to go"), guess.str, to_go);
    }
    return g_strdup_printf(_("Best found: %s · about %.1f to go (estimate)"), guess.str, to_go);
}

static void speak_advice(NbAdviceController *self)
{
    GtkWidget *entry = GTK_WIDGET(self->entry);
    g_autofree char *outlook = nb_advice_describe_outlook(self->advice);

    nb_announce_printf(entry, _("The coach's guess: %s"), nb_code_spaced(self->advice.guess).str);
    nb_announce(entry, outlook);
    if (self->advice.candidates > 1) {
        nb_announce(entry, nb_advice_describe_proof(self->advice));
    }
}

/* What the player typed while the coach was thinking is not overwritten. */
static void give_guess(NbAdviceController *self)
{
    g_autofree char *remark = describe_briefly(self->advice);

    speak_advice(self);
    if (g_str_equal(self->text_when_asked, nb_digit_entry_get_text(self->entry))) {
        nb_digit_entry_suggest(self->entry, nb_code_text(self->advice.guess).str);
        nb_announce(GTK_WIDGET(self->entry), _("Press Enter to throw it."));
    }
    nb_digit_entry_remark(self->entry, remark);
}

static void advised_cb(NbAdviceController *self, const NbAdvice *advice)
{
    g_clear_handle_id(&self->wait_source, g_source_remove);
    self->step = STEP_GUESS;
    self->advice = *advice;
    give_guess(self);
}

static void wait_ended_cb(NbAdviceController *self)
{
    self->wait_source = 0;
    tell(self, _("The coach is thinking…"));
}

static void start_thinking(NbAdviceController *self)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(self->model);

    self->step = STEP_THINKING;
    self->wait_source = g_timeout_add_once(QUIET_WAIT_MS, (GSourceOnceFunc)wait_ended_cb, self);
    nb_coach_advise(self->coach, nb_game_get_rules(NB_GAME(self->model)), nb_clues_of_array(clues));
    mark_as_coached(self);
}

static gboolean keeps_facts_in_view(NbAdviceController *self)
{
    return g_settings_get_boolean(self->settings, "show-candidates") &&
           !nb_game_is_over(NB_GAME(self->model));
}

/* Before the first clue the facts help nobody, and the preference can still be taken back. */
static void show_standing_facts(NbAdviceController *self)
{
    show_facts(self);
    if (g_list_model_get_n_items(nb_game_model_get_turns(self->model)) > 0 &&
        !nb_game_model_is_coached(self->model)) {
        mark_as_coached(self);
    }
}

static void start_over_cb(NbAdviceController *self)
{
    nb_coach_cancel(self->coach);
    g_clear_handle_id(&self->wait_source, g_source_remove);
    nb_digit_entry_remark(self->entry, NULL);
    if (keeps_facts_in_view(self)) {
        show_standing_facts(self);
    } else {
        self->step = STEP_NONE;
        nb_facts_card_hide(self->card);
        nb_keypad_show_facts(self->keypad, NB_FACTS_CERTAIN, NULL);
    }
}

static void escaped_cb(NbAdviceController *self)
{
    if (self->step == STEP_THINKING || !keeps_facts_in_view(self)) {
        start_over_cb(self);
    }
}

static void dispose(GObject *object)
{
    NbAdviceController *self = NB_ADVICE_CONTROLLER(object);

    g_clear_handle_id(&self->wait_source, g_source_remove);
    g_clear_object(&self->coach);
    g_clear_object(&self->model);
    g_clear_object(&self->settings);
    g_clear_pointer(&self->text_when_asked, g_free);
    G_OBJECT_CLASS(nb_advice_controller_parent_class)->dispose(object);
}

static void nb_advice_controller_class_init(NbAdviceControllerClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void follow(NbAdviceController *self, gpointer source, const char *signal,
                   GCallback callback)
{
    g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void nb_advice_controller_init(NbAdviceController *self)
{
    self->coach = nb_coach_new();
    follow(self, self->coach, "advised", G_CALLBACK(advised_cb));
}

NbAdviceController *nb_advice_controller_new(NbGameModel *model, GSettings *settings,
                                             NbFactsCard *card, NbGuessPanel *panel)
{
    NbAdviceController *self = g_object_new(NB_TYPE_ADVICE_CONTROLLER, NULL);

    self->model = g_object_ref(model);
    self->settings = g_object_ref(settings);
    self->card = card;
    self->entry = nb_guess_panel_get_entry(panel);
    self->keypad = nb_guess_panel_get_keypad(panel);
    follow(self, model, "started", G_CALLBACK(start_over_cb));
    follow(self, model, "judged", G_CALLBACK(start_over_cb));
    follow(self, model, "finished", G_CALLBACK(start_over_cb));
    follow(self, settings, "changed::show-candidates", G_CALLBACK(start_over_cb));
    follow(self, self->entry, "escaped", G_CALLBACK(escaped_cb));
    start_over_cb(self);
    return self;
}

void nb_advice_controller_ask(NbAdviceController *self)
{
    if (nb_game_is_over(NB_GAME(self->model))) {
        return;
    }
    g_free(self->text_when_asked);
    self->text_when_asked = g_strdup(nb_digit_entry_get_text(self->entry));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    if (self->step == STEP_NONE) {
        give_facts(self);
    } else if (self->step == STEP_FACTS) {
        start_thinking(self);
    } else if (self->step == STEP_GUESS) {
        give_guess(self);
    }
}
