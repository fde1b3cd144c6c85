#include "gui/coach/nb-coach-display.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

#define REASON_KEYS "Ctrl+D"
#define GUESS_KEYS "Ctrl+H"

/* The panel is built when it is first needed. */
static NbCoachPanel *open_panel(const NbCoachDisplay *self)
{
    NbCoachPanel *panel = nb_property_get_pointer(self->controls, "coach");

    if (panel == NULL) {
        panel = g_object_new(NB_TYPE_COACH_PANEL, NULL);
        g_signal_connect_object(panel, "chosen", self->requested, self->listener,
                                G_CONNECT_SWAPPED);
        g_object_set(self->controls, "coach", panel, NULL);
    }
    return panel;
}

/* @view may be NULL. The standing facts, which have no caption and no button, are not talk. */
static void show(NbCoachDisplay *self, const NbCoachWords *words, const NbTutorView *view)
{
    NbCoachMarks marks = {.certain = self->certain, .unfolds = TRUE};

    nb_coach_panel_show(open_panel(self), words);
    g_object_set(self->controls, "talking", view != NULL || words->caption != NULL, NULL);
    if (view != NULL) {
        self->certain = view->told;
        marks = (NbCoachMarks){view->told, view->supposed, view->digits, .unfolds = TRUE};
    }
    nb_notepad_show_marks(nb_guess_panel_get_notepad(self->controls), marks);
    if (view != NULL && view->step != NULL) {
        nb_hint_list_cite(self->hints, view->step->hints, view->step->hint_count);
    } else {
        nb_hint_list_cite(self->hints, NULL, 0);
    }
}

/* Each kind of button keeps its place, so that it can be pressed again and again. */
enum { ONWARD, ASIDE, LAST };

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
void nb_coach_display_show_facts(NbCoachDisplay *self, const NbFacts *facts, NbFactSet certain)
{
    g_autofree char *count = nb_facts_describe_count(facts);
    g_autofree char *digits = nb_facts_describe_digits(facts);
    g_autofree char *text = g_strjoin(" ", count, digits, NULL);
    g_autoptr(GString) places = g_string_new(NULL);

    for (guint place = 0; place < facts->rules.length; place++) {
        g_autofree char *line = nb_facts_describe_place(facts, place);

        g_string_append_printf(places, "%s. ", line);
    }
    self->certain = certain;
    show(self, &(NbCoachWords){.text = text, .unseen = places->str}, NULL);
    nb_announce(GTK_WIDGET(self->controls), text);
}

static void choose_buttons(const NbTutorView *view, gboolean is_puzzle, NbCoachButton *buttons)
{
    const char *const writing[] = {[FALSE] = _("Write It Down"), [TRUE] = _("Fix the Note")};

    if (view->phase == NB_TUTOR_OFFERING) {
        buttons[ONWARD] = offer_reason(_("Show the Steps"));
    } else if (view->phase == NB_TUTOR_ASKING) {
        buttons[ONWARD] = offer_reason(_("Show Answer"));
    } else if (view->phase == NB_TUTOR_TELLING) {
        buttons[ONWARD] = offer_reason(_("Next Step"));
    }
    if (!nb_fact_set_is_empty(view->to_write)) {
        buttons[ASIDE] = (NbCoachButton){writing[view->corrects], NB_REQUEST_WRITE_NOTES, NULL};
    } else if (!is_puzzle) {
        buttons[ASIDE] = offer_candidates();
    }
    if (!is_puzzle || view->phase == NB_TUTOR_FINISHED) {
        buttons[LAST] = offer_guess();
    }
}

void nb_coach_display_show_reasoning(NbCoachDisplay *self, const NbTutorView *view,
                                     NbCoachContext context)
{
    g_autofree char *count = nb_facts_describe_count(context.facts);
    NbCoachWords words = {.caption = view->supposition, .text = view->text, .point = view->point};

    if (words.caption == NULL && !context.is_puzzle) {
        words.caption = count;
    }
    if (view->phase == NB_TUTOR_FINISHED) {
        words.point = context.purpose;
    }
    choose_buttons(view, context.is_puzzle, words.buttons);
    show(self, &words, view);
}

void nb_coach_display_show_purpose(NbCoachDisplay *self, NbCoachContext context)
{
    g_autofree char *count = nb_facts_describe_count(context.facts);
    const NbCoachWords words = {count, context.purpose,
                                .buttons = {offer_reason(_("Work It Out")), offer_candidates()}};

    show(self, &words, NULL);
}

void nb_coach_display_show_solution(NbCoachDisplay *self, const NbTutorView *view)
{
    g_autofree char *caption = NULL;
    NbCoachWords words = {.text = view->text, .point = view->point};

    if (view->step != NULL) {
        words.caption = caption = g_strdup_printf(_("Step %u of %u: %s"), view->number, view->count,
                                                  nb_technique_get_title(view->step->technique));
        words.buttons[ONWARD] = offer_reason(_("Next Step"));
    }
    if (view->number != 1) {
        words.buttons[ASIDE] = (NbCoachButton){C_("solution", "Back"), NB_REQUEST_STEP_BACK, NULL};
    }
    words.buttons[LAST] = (NbCoachButton){C_("solution", "Close"), NB_REQUEST_CLOSE, NULL};
    nb_guess_panel_show_notepad(self->controls, TRUE);
    show(self, &words, view);
    nb_announce(GTK_WIDGET(self->controls), caption);
    nb_announce(GTK_WIDGET(self->controls), view->text);
    nb_announce(GTK_WIDGET(self->controls), view->point);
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

void nb_coach_display_show_candidates(NbCoachDisplay *self, const GArray *candidates, guint first)
{
    const guint end = MIN(first + NB_CANDIDATES_PER_PAGE, candidates->len);
    g_autofree char *shown = join_codes(candidates, first, end, nb_code_text);
    g_autofree char *spoken = join_codes(candidates, first, end, nb_code_spaced);
    g_autofree char *caption =
        g_strdup_printf(_("Numbers that fit: %u to %u of %u"), first + 1, end, candidates->len);
    NbCoachWords words = {
        caption, shown,
        .buttons = {[ONWARD] = offer_reason(_("Work It Out")), [LAST] = offer_guess()}};

    if (candidates->len > NB_CANDIDATES_PER_PAGE) {
        words.buttons[ASIDE] = (NbCoachButton){_("List More"), NB_REQUEST_CANDIDATES, NULL};
    }
    show(self, &words, NULL);
    nb_announce_printf(GTK_WIDGET(self->controls), "%s. %s", caption, spoken);
}

/* The panel is dropped, so that it leaves nothing behind for a screen reader to find. */
void nb_coach_display_clear(NbCoachDisplay *self)
{
    if (gtk_widget_get_focus_child(gtk_widget_get_parent(GTK_WIDGET(open_panel(self)))) != NULL) {
        gtk_widget_grab_focus(GTK_WIDGET(self->controls));
    }
    g_object_set(self->controls, "coach", NULL, "talking", FALSE, NULL);
    self->certain = NB_NO_FACTS;
    nb_notepad_show_marks(nb_guess_panel_get_notepad(self->controls), (NbCoachMarks){0});
    nb_hint_list_cite(self->hints, NULL, 0);
    nb_guess_panel_show_notepad(self->controls, FALSE);
}
