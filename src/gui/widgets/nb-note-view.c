#include "gui/widgets/nb-note-view.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

static const char *const places[NB_MAX_LENGTH] = {N_("1st place"), N_("2nd place"), N_("3rd place"),
                                                  N_("4th place"), N_("5th place")};
static const char *const key_notes[] = {N_("no mark"), N_("marked out"), N_("marked in")};
static const char *const key_facts[] = {NULL, N_("not in the secret"), N_("in the secret")};
static const char *const cell_marks[] = {N_("no mark"), N_("not here"), N_("here")};

static NbNoteView make_view(NbMark written, NbMark note, NbMark certain, NbMark supposed)
{
    NbNoteView view = {.note = note, .is_written = written != NB_MARK_NONE, .fact = certain};

    if (supposed != NB_MARK_NONE && supposed != certain) {
        view.fact = supposed;
        view.is_supposed = TRUE;
    }
    return view;
}

gboolean nb_note_layers_is_locked(const NbNoteLayers *layers, guint place, guint digit)
{
    return (layers->locked & nb_cells_in_place(place, 1U << digit)) != 0;
}

NbNoteView nb_note_view_of_key(const NbNoteLayers *layers, guint digit)
{
    NbNoteView view = make_view(layers->written.marks[digit], layers->notes.marks[digit],
                                layers->facts[NB_FACTS_CERTAIN].marks[digit],
                                layers->facts[NB_FACTS_SUPPOSED].marks[digit]);

    view.is_in_conflict = (layers->conflict.digits & 1U << digit) != 0;
    view.is_cited = (layers->cited & 1U << digit) != 0;
    view.is_locked = nb_note_layers_is_locked(layers, NB_ANYWHERE, digit);
    return view;
}

NbNoteView nb_note_view_of_cell(const NbNoteLayers *layers, guint place, guint digit)
{
    const NbConflict conflict = layers->conflict;
    NbNoteView view =
        make_view(layers->written.places[place][digit], layers->notes.places[place][digit],
                  layers->facts[NB_FACTS_CERTAIN].places[place][digit],
                  layers->facts[NB_FACTS_SUPPOSED].places[place][digit]);

    view.is_in_conflict = (conflict.places & 1U << place) != 0 &&
                          (conflict.digits == 0 || (conflict.digits & 1U << digit) != 0);
    view.is_locked = nb_note_layers_is_locked(layers, place, digit);
    return view;
}

gboolean nb_note_view_equal(NbNoteView a, NbNoteView b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

void nb_note_view_style(NbNoteView view, GtkWidget *widget)
{
    nb_widget_set_css_class(widget, "out", view.note == NB_MARK_OUT);
    nb_widget_set_css_class(widget, "in", view.note == NB_MARK_IN);
    nb_widget_set_css_class(widget, "written", view.is_written);
    nb_widget_set_css_class(widget, "fact-out", view.fact == NB_MARK_OUT);
    nb_widget_set_css_class(widget, "fact-in", view.fact == NB_MARK_IN);
    nb_widget_set_css_class(widget, "supposed", view.is_supposed);
    nb_widget_set_css_class(widget, "conflict", view.is_in_conflict);
    nb_widget_set_css_class(widget, "cited", view.is_cited);
    /* Not insensitive: the focus must still reach it, for its notes to be heard. */
    nb_widget_set_css_class(widget, "locked", view.is_locked);
    gtk_widget_set_can_target(widget, !view.is_locked);
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_DISABLED,
                                view.is_locked, -1);
}

static char *finish_name(GString *name, NbNoteView view, const char *const *notes,
                         const char *const *facts)
{
    static const char *const sources[] = {N_("coach"), N_("supposed")};

    if (view.note != NB_MARK_NONE) {
        g_string_append_printf(name, ", %s", _(notes[view.note]));
    }
    if (view.fact != NB_MARK_NONE) {
        g_string_append_printf(name, ", %s: %s", _(sources[view.is_supposed]), _(facts[view.fact]));
    }
    return g_string_free(name, FALSE);
}

char *nb_note_view_name_key(NbNoteView view, guint digit)
{
    GString *name = g_string_new(NULL);

    g_string_printf(name, "%u", digit);
    return finish_name(name, view, key_notes, key_facts);
}

char *nb_note_view_name_cell(NbNoteView view, guint place, guint digit)
{
    GString *name = g_string_new(NULL);

    g_string_printf(name, "%s, %u", _(places[place]), digit);
    return finish_name(name, view, cell_marks, cell_marks);
}

const char *nb_place_get_name(guint place)
{
    return _(places[place]);
}

static char *dup_reason(NbConflict conflict)
{
    const int digit = g_bit_nth_lsf(conflict.digits, -1);
    const char *place = _(places[MAX(g_bit_nth_lsf(conflict.places, -1), 0)]);

    switch (conflict.kind) {
    case NB_CONFLICT_SHARED_PLACE:
        return g_strdup_printf(_("The %s has more than one digit."), place);
    case NB_CONFLICT_TWO_PLACES:
        return nb_phrase_format(_("%d is in more than one place."), digit);
    case NB_CONFLICT_OUT_YET_PLACED:
        return nb_phrase_format(_("%d is out, yet has a place."), digit);
    case NB_CONFLICT_TOO_MANY_IN:
        return g_strdup(_("More digits are in than there are places."));
    case NB_CONFLICT_TOO_FEW_LEFT:
        return g_strdup(_("Too few digits are left."));
    case NB_CONFLICT_NO_PLACE:
        return nb_phrase_format(_("%d is in, but no place is left for it."), digit);
    case NB_CONFLICT_NO_DIGIT:
        return g_strdup_printf(_("No digit is left for the %s."), place);
    case NB_CONFLICT_NONE:
    case NB_CONFLICT_NO_NUMBER:
    default:
        return g_strdup(_("No number fits them all."));
    }
}

char *nb_conflict_describe(NbConflict conflict)
{
    g_autofree char *reason = NULL;

    if (conflict.kind == NB_CONFLICT_NONE) {
        return NULL;
    }
    reason = dup_reason(conflict);
    return g_strjoin(" ", _("Your notes conflict."), reason, NULL);
}

static void announce_column(GtkWidget *widget, const NbNotes *now, const NbNotes *before,
                            guint digit)
{
    if (now->marks[digit] != before->marks[digit]) {
        nb_announce_printf(widget, "%u, %s", digit, _(key_notes[now->marks[digit]]));
    }
    for (guint place = 0; place < NB_MAX_LENGTH; place++) {
        if (now->places[place][digit] != before->places[place][digit]) {
            nb_announce_printf(widget, "%s, %u, %s", _(places[place]), digit,
                               _(cell_marks[nb_notes_complete(now).places[place][digit]]));
        }
    }
}

void nb_notes_announce(GtkWidget *widget, NbGameModel *model, const NbNotes *before)
{
    const NbNotes *now = nb_game_model_get_notes(model);
    g_autofree char *conflict =
        nb_conflict_describe(nb_notes_find_conflict(now, nb_game_get_rules(NB_GAME(model))));

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        announce_column(widget, now, before, digit);
    }
    nb_announce(widget, conflict);
}

guint nb_digit_at_column(int column)
{
    return (guint)(column + 1) % NB_DIGIT_COUNT;
}

int nb_column_of_digit(guint digit)
{
    return (int)(digit + NB_DIGIT_COUNT - 1) % NB_DIGIT_COUNT;
}
