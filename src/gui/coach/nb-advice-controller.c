#include "gui/coach/nb-advice-controller.h"

#include "core/nb-candidates.h"
#include "core/nb-properties.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-coach-display.h"
#include "gui/coach/nb-guess-adviser.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-guess-purpose.h"

#include <glib/gi18n.h>

typedef enum {
    SHOWN_NOTHING,
    SHOWN_FACTS,
    SHOWN_REASONING,
    SHOWN_CANDIDATES,
    SHOWN_PURPOSE,
    SHOWN_SOLUTION,
} Shown;

struct _NbAdviceController {
    GObject parent_instance;
    NbGameModel *model;
    GSettings *settings;
    NbCoachDisplay display;
    NbDigitEntry *entry;
    NbTutor *tutor; /* one for each game */
    Shown shown;
    guint first_candidate;
    /* The rest is of the position in hand, and set while anything is shown. */
    GArray *clues;
    NbEvidence evidence;
    NbFacts facts;
    NbGuessAdviser *adviser; /* NULL until a guess is needed */
    char *purpose;
    gboolean showed_facts; /* unasked, in this game */
    gboolean wants_guess;
    gboolean serves_class;
    gboolean follows_key;
    gboolean is_free; /* the class has had only the question, which must name no guess */
};

G_DEFINE_FINAL_TYPE(NbAdviceController, nb_advice_controller, G_TYPE_OBJECT)

static void tell(NbAdviceController *self, const char *remark)
{
    nb_digit_entry_remark(self->entry, remark);
    nb_announce(GTK_WIDGET(self->entry), remark);
}

static gboolean is_puzzle(NbAdviceController *self)
{
    return nb_game_model_count_given(self->model) > 0;
}

static NbTutorView get_view(NbAdviceController *self)
{
    return nb_tutor_get_view(self->tutor, nb_game_model_get_notes(self->model));
}

static gboolean has_told_all(NbAdviceController *self)
{
    g_auto(NbTutorView) view = get_view(self);

    return view.phase == NB_TUTOR_FINISHED;
}

static void read_position(NbAdviceController *self)
{
    const NbRules rules = nb_game_get_rules(NB_GAME(self->model));

    if (self->clues == NULL) {
        self->clues = nb_game_model_list_clues(self->model);
        self->evidence = (NbEvidence){rules, nb_clues_of_array(self->clues),
                                      nb_game_model_count_given(self->model)};
        self->facts = nb_facts_gather(rules, self->evidence.clues);
    }
}

static void forget_position(NbAdviceController *self)
{
    g_clear_object(&self->adviser);
    g_clear_pointer(&self->clues, g_array_unref);
    g_clear_pointer(&self->purpose, g_free);
}

/* For a class, only what goes beyond the question counts as advice. */
static void go_beyond_question(NbAdviceController *self)
{
    self->is_free = FALSE;
    if (self->serves_class) {
        nb_digit_entry_remark(self->entry, NULL);
        nb_game_model_count_advice(self->model);
    }
}

static void mark_as_coached(NbAdviceController *self)
{
    if (self->serves_class) {
        return;
    }
    if (!nb_game_model_is_coached(self->model)) {
        tell(self, _("This game will be recorded as coached."));
    }
    nb_game_model_count_advice(self->model);
}

static void refresh(NbAdviceController *self)
{
    const NbCoachContext context = {&self->facts, is_puzzle(self), self->purpose};

    if (self->shown == SHOWN_REASONING) {
        g_auto(NbTutorView) view = get_view(self);

        nb_coach_display_show_reasoning(&self->display, &view, context);
    } else if (self->shown == SHOWN_PURPOSE) {
        nb_coach_display_show_purpose(&self->display, context);
    }
}

/* What there is to write down, or to quote, changes with the notes. Those of a new game do not
 * count: that starts over. */
static void noted_cb(NbAdviceController *self)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(self->model);

    if (self->shown == SHOWN_REASONING && clues->len == self->clues->len) {
        refresh(self);
    }
}

static void found_cb(NbAdviceController *self)
{
    const gboolean is_due =
        self->wants_guess || (self->shown == SHOWN_REASONING && has_told_all(self));

    g_free(self->purpose);
    self->purpose =
        nb_guess_describe_purpose(&self->evidence, nb_guess_adviser_get_guess(self->adviser));
    if (self->wants_guess && self->purpose != NULL) {
        self->shown = SHOWN_PURPOSE;
    }
    refresh(self);
    if (is_due) {
        nb_announce(GTK_WIDGET(self->entry), self->purpose);
    }
}

static void search_for_guess(NbAdviceController *self)
{
    if (self->adviser == NULL) {
        self->adviser = nb_guess_adviser_new(self->entry, &self->evidence);
        g_signal_connect_object(self->adviser, "found", G_CALLBACK(found_cb), self,
                                G_CONNECT_SWAPPED);
    }
}

static void give_guess(NbAdviceController *self)
{
    self->wants_guess = TRUE;
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    mark_as_coached(self);
    go_beyond_question(self);
    search_for_guess(self);
    nb_guess_adviser_offer(self->adviser);
}

static void say_reasoning(NbAdviceController *self)
{
    g_auto(NbTutorView) view = get_view(self);

    self->shown = SHOWN_REASONING;
    self->wants_guess = FALSE;
    refresh(self);
    /* An answer follows its question, whose reason was just heard. */
    if (view.phase != NB_TUTOR_TELLING || !nb_fact_set_is_empty(view.supposed)) {
        nb_announce(GTK_WIDGET(self->entry), view.text);
    }
    nb_announce(GTK_WIDGET(self->entry), view.point);
    if (view.phase == NB_TUTOR_FINISHED && !self->is_free) {
        nb_announce(GTK_WIDGET(self->entry), self->purpose);
        search_for_guess(self);
    }
}

static void begin_reasoning(NbAdviceController *self)
{
    g_autofree char *count = NULL;

    self->is_free = self->serves_class;
    read_position(self);
    count = nb_facts_describe_count(&self->facts);
    nb_announce(GTK_WIDGET(self->entry), count);
    nb_tutor_begin(self->tutor, &self->evidence, nb_game_model_get_notes(self->model));
    say_reasoning(self);
    if (!has_told_all(self) && !nb_game_model_is_coached(self->model)) {
        nb_announce(GTK_WIDGET(self->entry), _("Ctrl+D goes on."));
    }
}

static void warn_class(NbAdviceController *self)
{
    if (self->serves_class) {
        tell(self, _("The question is free. With any more help, this throw scores nothing."));
    }
}

static void reason(NbAdviceController *self)
{
    if (self->shown != SHOWN_REASONING) {
        begin_reasoning(self);
        mark_as_coached(self);
        warn_class(self);
    } else {
        go_beyond_question(self);
        nb_tutor_advance(self->tutor, nb_game_model_get_notes(self->model));
        say_reasoning(self);
    }
}

static void show_solution(NbAdviceController *self)
{
    g_auto(NbTutorView) view = get_view(self);

    self->shown = SHOWN_SOLUTION;
    nb_coach_display_show_solution(&self->display, &view);
}

/* A winning answer is no part of the puzzle. */
static void solve(NbAdviceController *self)
{
    if (self->shown == SHOWN_SOLUTION) {
        nb_tutor_advance(self->tutor, nb_game_model_get_notes(self->model));
    } else {
        read_position(self);
        self->evidence.clues.count = self->evidence.given;
        nb_tutor_begin_solution(self->tutor, &self->evidence);
    }
    show_solution(self);
}

static void step_back(NbAdviceController *self)
{
    nb_tutor_go_back(self->tutor);
    show_solution(self);
}

static void write_notes(NbAdviceController *self)
{
    g_auto(NbTutorView) view = get_view(self);
    NbNotes more = {0};

    nb_fact_set_write_notes(view.to_write, &more);
    if (nb_game_model_add_notes(self->model, &more)) {
        nb_announce(GTK_WIDGET(self->entry), _("It is in your notes now."));
        nb_notes_announce(GTK_WIDGET(self->entry), self->model,
                          nb_game_model_get_notes(self->model));
    }
}

static void list_candidates(NbAdviceController *self)
{
    g_autoptr(GArray) candidates = nb_candidates_list(self->evidence.rules, self->evidence.clues);

    go_beyond_question(self);
    self->first_candidate += NB_CANDIDATES_PER_PAGE;
    if (self->shown != SHOWN_CANDIDATES || self->first_candidate >= candidates->len) {
        self->first_candidate = 0;
    }
    self->shown = SHOWN_CANDIDATES;
    self->wants_guess = FALSE;
    nb_coach_display_show_candidates(&self->display, candidates, self->first_candidate);
}

/* In a puzzle the facts are the answer. */
static gboolean keeps_facts_in_view(NbAdviceController *self)
{
    return g_settings_get_boolean(self->settings, "show-candidates") && !is_puzzle(self) &&
           !nb_game_is_over(NB_GAME(self->model));
}

/* Before the first clue the facts help nobody, and the preference can still be taken back. */
static void show_standing_facts(NbAdviceController *self)
{
    read_position(self);
    self->shown = SHOWN_FACTS;
    nb_coach_display_show_facts(&self->display, &self->facts,
                                nb_evidence_find_certain(&self->evidence));
    self->showed_facts |= self->clues->len > 0;
    if (self->clues->len > 0 && !nb_game_model_is_coached(self->model)) {
        mark_as_coached(self);
    }
}

static void start_over_cb(NbAdviceController *self)
{
    const gboolean is_open = self->shown != SHOWN_NOTHING;

    self->shown = SHOWN_NOTHING;
    self->wants_guess = FALSE;
    forget_position(self);
    nb_digit_entry_remark(self->entry, NULL);
    if (keeps_facts_in_view(self)) {
        show_standing_facts(self);
    } else if (is_open) {
        nb_coach_display_clear(&self->display);
    }
}

static void started_cb(NbAdviceController *self)
{
    self->showed_facts = FALSE;
    g_clear_pointer(&self->tutor, nb_tutor_free);
    self->tutor = nb_tutor_new();
    start_over_cb(self);
}

static void escaped_cb(NbAdviceController *self)
{
    if (self->shown != SHOWN_FACTS || self->wants_guess) {
        start_over_cb(self);
    }
}

static void requested_cb(NbAdviceController *self, NbCoachRequest request)
{
    static void (*const answers[])(NbAdviceController * self) = {
        [NB_REQUEST_REASON] = nb_advice_controller_explain,
        [NB_REQUEST_STEP_BACK] = step_back,
        [NB_REQUEST_WRITE_NOTES] = write_notes,
        [NB_REQUEST_CANDIDATES] = list_candidates,
        [NB_REQUEST_GUESS] = give_guess,
        [NB_REQUEST_CLOSE] = start_over_cb,
    };

    answers[request](self);
}

static void dispose(GObject *object)
{
    NbAdviceController *self = NB_ADVICE_CONTROLLER(object);

    forget_position(self);
    g_clear_pointer(&self->tutor, nb_tutor_free);
    g_clear_object(&self->model);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(nb_advice_controller_parent_class)->dispose(object);
}

static void nb_advice_controller_class_init(NbAdviceControllerClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void nb_advice_controller_init(G_GNUC_UNUSED NbAdviceController *self) {}

static void follow(NbAdviceController *self, gpointer source, const char *signal,
                   GCallback callback)
{
    g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

NbAdviceController *nb_advice_controller_new(NbGameModel *model, GSettings *settings,
                                             NbHintList *hints, NbGuessPanel *controls)
{
    NbAdviceController *self = g_object_new(NB_TYPE_ADVICE_CONTROLLER, NULL);

    self->model = g_object_ref(model);
    self->settings = g_object_ref(settings);
    self->display =
        (NbCoachDisplay){hints, controls, G_CALLBACK(requested_cb), G_OBJECT(self), NB_NO_FACTS};
    self->entry = nb_guess_panel_get_entry(controls);
    self->serves_class = nb_property_get_flag(controls, "for-class");
    follow(self, model, "started", G_CALLBACK(started_cb));
    follow(self, model, "judged", G_CALLBACK(start_over_cb));
    follow(self, model, "finished", G_CALLBACK(start_over_cb));
    follow(self, model, "noted", G_CALLBACK(noted_cb));
    follow(self, settings, "changed::show-candidates", G_CALLBACK(start_over_cb));
    follow(self, self->entry, "escaped", G_CALLBACK(escaped_cb));
    started_cb(self);
    return self;
}

static void give_count(NbAdviceController *self)
{
    begin_reasoning(self);
    if (nb_game_model_is_coached(self->model)) {
        tell(self, _("Ask the coach again for the best guess."));
    } else {
        tell(self, _("This game will be recorded as coached. Ask again for the best guess."));
    }
    nb_game_model_count_advice(self->model);
}

static gboolean reasons_first(NbAdviceController *self)
{
    if (self->serves_class) {
        return self->shown == SHOWN_NOTHING || self->shown == SHOWN_FACTS;
    }
    return is_puzzle(self) && (self->shown == SHOWN_NOTHING || !has_told_all(self));
}

void nb_advice_controller_ask(NbAdviceController *self)
{
    if (nb_game_is_over(NB_GAME(self->model))) {
        return;
    }
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    if (self->follows_key) {
        solve(self);
    } else if (reasons_first(self)) {
        reason(self);
    } else if (self->shown == SHOWN_NOTHING) {
        give_count(self);
    } else {
        give_guess(self);
    }
}

void nb_advice_controller_explain(NbAdviceController *self)
{
    if (!nb_game_is_over(NB_GAME(self->model)) && !self->follows_key) {
        reason(self);
    } else if (is_puzzle(self)) {
        solve(self);
    }
}

void nb_advice_controller_follow_key(NbAdviceController *self, gboolean follows)
{
    self->follows_key = follows;
}

gboolean nb_advice_controller_showed_facts_unasked(const NbAdviceController *self)
{
    return self->showed_facts;
}
