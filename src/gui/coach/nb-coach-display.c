#include "gui/coach/nb-coach-display.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

#define REASON_KEYS "Ctrl+D"
#define GUESS_KEYS "Ctrl+H"

static NbCoachPanel *open_panel(const NbCoachDisplay *self, gboolean is_talking)
{
    if (adw_bin_get_child(self->slot) == NULL) {
        NbCoachPanel *panel = nb_coach_panel_new();

        g_signal_connect_object(panel, "chosen", self->requested, self->listener,
                                G_CONNECT_SWAPPED);
        adw_bin_set_child(self->slot, GTK_WIDGET(panel));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->slot), TRUE);
    nb_widget_set_css_class(GTK_WIDGET(self->slot), "talking", is_talking);
    return NB_COACH_PANEL(adw_bin_get_child(self->slot));
}

static void lay_facts(const NbCoachDisplay *self, NbFactsKind kind, NbFactSet facts)
{
    NbNotes marks = {0};

    nb_fact_set_write_notes(facts, &marks);
    nb_keypad_show_facts(nb_guess_panel_get_keypad(self->controls), kind, &marks);
}

static void cite_nothing(const NbCoachDisplay *self)
{
    NbKeypad *keypad = nb_guess_panel_get_keypad(self->controls);

    nb_hint_list_cite(self->hints, NULL, 0);
    nb_keypad_cite(keypad, 0);
    nb_keypad_show_facts(keypad, NB_FACTS_SUPPOSED, NULL);
}

static void show_on_board(const NbCoachDisplay *self, const NbTutorView *view)
{
    lay_facts(self, NB_FACTS_CERTAIN, view->told);
    cite_nothing(self);
    if (view->step == NULL) {
        return;
    }
    if (!nb_fact_set_is_empty(view->supposed)) {
        lay_facts(self, NB_FACTS_SUPPOSED, view->supposed);
    }
    nb_hint_list_cite(self->hints, view->step->hints, view->step->hint_count);
    nb_keypad_cite(nb_guess_panel_get_keypad(self->controls), view->digits);
}

static NbCoachButton offer_reason(const char *label)
{
    return (NbCoachButton){label, NB_REQUEST_REASON, REASON_KEYS};
}

static NbCoachButton offer_guess(void)
{
    return (NbCoachButton){_("Best Guess"), NB_REQUEST_GUESS, GUESS_KEYS};
}

static NbCoachButton offer_candidates(void)
{
    return (NbCoachButton){_("List Them"), NB_REQUEST_CANDIDATES, NULL};
}

/* The places are too long to hear unasked. */
void nb_coach_display_show_facts(const NbCoachDisplay *self, const NbFacts *facts,
                                 NbFactSet certain)
{
    g_autofree char *count = nb_facts_describe_count(facts);
    g_autofree char *digits = nb_facts_describe_digits(facts);
    g_autofree char *text = g_strjoin(" ", count, digits, NULL);
    g_autoptr(GString) places = g_string_new(NULL);

    for (guint place = 0; place < facts->rules.length; place++) {
        g_autofree char *line = nb_facts_describe_place(facts, place);

        g_string_append_printf(places, "%s. ", line);
    }
    nb_coach_panel_say(open_panel(self, FALSE),
                       &(NbCoachWords){.text = text, .unseen = places->str});
    cite_nothing(self);
    lay_facts(self, NB_FACTS_CERTAIN, certain);
}

/* Returns how many it set: those that lead on from @view. */
static guint choose_buttons(const NbTutorView *view, NbCoachButton *buttons)
{
    static const char *const writing[] = {
        [FALSE] = N_("Write It Down"), [TRUE] = N_("Fix the Note")};
    guint count = 0;

    if (!nb_fact_set_is_empty(view->to_write)) {
        buttons[count++] =
            (NbCoachButton){_(writing[view->corrects]), NB_REQUEST_WRITE_NOTES, NULL};
    }
    if (view->phase == NB_TUTOR_ASKING) {
        buttons[count++] = offer_reason(_("Show Answer"));
    } else if (view->phase == NB_TUTOR_TELLING) {
        buttons[count++] = offer_reason(_("Next Step"));
    } else {
        buttons[count++] = offer_guess();
    }
    return count;
}

void nb_coach_display_show_reasoning(const NbCoachDisplay *self, const NbTutorView *view,
                                     NbCoachContext context)
{
    g_autofree char *count = nb_facts_describe_count(context.facts);
    NbCoachWords words = {.caption = view->supposition, .text = view->text, .point = view->point};
    guint next = choose_buttons(view, words.buttons);

    if (words.caption == NULL && !context.is_puzzle) {
        words.caption = count;
    }
    if (view->phase == NB_TUTOR_FINISHED) {
        words.point = context.purpose;
    }
    if (!context.is_puzzle && next == 1) {
        words.buttons[next++] = offer_candidates();
    }
    if (!context.is_puzzle && view->phase != NB_TUTOR_FINISHED) {
        words.buttons[next] = offer_guess();
    }
    nb_coach_panel_show(open_panel(self, TRUE), &words);
    show_on_board(self, view);
}

void nb_coach_display_show_purpose(const NbCoachDisplay *self, NbCoachContext context)
{
    g_autofree char *count = nb_facts_describe_count(context.facts);
    const NbCoachWords words = {count, context.purpose,
                                .buttons = {offer_reason(_("Work It Out")), offer_candidates()}};

    nb_coach_panel_show(open_panel(self, TRUE), &words);
    cite_nothing(self);
}

void nb_coach_display_show_solution(const NbCoachDisplay *self, const NbTutorView *view)
{
    g_autofree char *caption = NULL;
    NbCoachWords words = {.text = view->text,
                          .point = view->point,
                          .buttons = {{C_("solution", "Close"), NB_REQUEST_CLOSE, NULL}}};

    if (view->step != NULL) {
        caption = g_strdup_printf(_("Step %u of %u: %s"), view->number, view->count,
                                  nb_technique_get_title(view->step->technique));
        words.buttons[2] = words.buttons[0];
        words.buttons[0] = offer_reason(_("Next Step"));
    }
    words.caption = caption;
    if (view->number != 1) {
        words.buttons[1] = (NbCoachButton){C_("solution", "Back"), NB_REQUEST_STEP_BACK, NULL};
    }
    nb_announce(GTK_WIDGET(self->slot), caption);
    nb_coach_panel_say(open_panel(self, TRUE), &words);
    nb_guess_panel_show_notepad(self->controls, TRUE);
    show_on_board(self, view);
}

static char *join_codes(const GArray *codes, guint first, guint end,
                        NbCodeText (*write)(NbCode code))
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) items = NULL;

    for (guint i = first; i < end; i++) {
        g_strv_builder_add(builder, write(g_array_index(codes, NbCode, i)).str);
    }
    items = g_strv_builder_end(builder);
    return g_strjoinv(", ", items);
}

void nb_coach_display_show_candidates(const NbCoachDisplay *self, const GArray *candidates,
                                      guint first)
{
    const guint end = MIN(first + NB_CANDIDATES_PER_PAGE, candidates->len);
    g_autofree char *shown = join_codes(candidates, first, end, nb_code_text);
    g_autofree char *spoken = join_codes(candidates, first, end, nb_code_spaced);
    g_autofree char *caption =
        g_strdup_printf(_("Numbers that fit: %u to %u of %u"), first + 1, end, candidates->len);
    NbCoachWords words = {caption, shown,
                          .buttons = {offer_reason(_("Work It Out")), offer_guess()}};

    if (candidates->len > NB_CANDIDATES_PER_PAGE) {
        words.buttons[2] = words.buttons[1];
        words.buttons[1] = (NbCoachButton){_("List More"), NB_REQUEST_CANDIDATES, NULL};
    }
    nb_coach_panel_show(open_panel(self, TRUE), &words);
    nb_announce_printf(GTK_WIDGET(self->slot), "%s. %s", caption, spoken);
    cite_nothing(self);
}

/* The panel is dropped, so that it leaves nothing behind for a screen reader to find. */
void nb_coach_display_clear(const NbCoachDisplay *self)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->slot)) != NULL) {
        gtk_widget_grab_focus(GTK_WIDGET(self->controls));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->slot), FALSE);
    gtk_widget_remove_css_class(GTK_WIDGET(self->slot), "talking");
    adw_bin_set_child(self->slot, NULL);
    cite_nothing(self);
    nb_keypad_show_facts(nb_guess_panel_get_keypad(self->controls), NB_FACTS_CERTAIN, NULL);
    nb_guess_panel_show_notepad(self->controls, FALSE);
}
