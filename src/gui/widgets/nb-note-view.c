#include "gui/widgets/nb-note-view.h"

#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

static const char *const places[NB_MAX_LENGTH] = {N_("1st place"), N_("2nd place"), N_("3rd place"),
                                                  N_("4th place"), N_("5th place")};
static const char *const key_notes[] = {N_("no mark"), N_("marked out"), N_("marked in")};
static const char *const key_facts[] = {NULL, N_("not in the secret"), N_("in the secret")};
static const char *const cell_marks[] = {N_("no mark"), N_("not here"), N_("here")};

static NbNoteView make_view(NbMark written, NbMark note, NbMark certain, NbMark supposed)
{
    NbNoteView view = {note, written != NB_MARK_NONE, certain, FALSE};

    if (supposed != NB_MARK_NONE && supposed != certain) {
        view.fact = supposed;
        view.is_supposed = TRUE;
    }
    return view;
}

NbNoteView nb_note_view_of_key(const NbNoteLayers *layers, guint digit)
{
    return make_view(layers->written.marks[digit], layers->notes.marks[digit],
                     layers->facts[NB_FACTS_CERTAIN].marks[digit],
                     layers->facts[NB_FACTS_SUPPOSED].marks[digit]);
}

NbNoteView nb_note_view_of_cell(const NbNoteLayers *layers, guint place, guint digit)
{
    return make_view(layers->written.places[place][digit], layers->notes.places[place][digit],
                     layers->facts[NB_FACTS_CERTAIN].places[place][digit],
                     layers->facts[NB_FACTS_SUPPOSED].places[place][digit]);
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

char *nb_mark_describe(guint digit, NbMark mark)
{
    return g_strdup_printf("%u, %s", digit, _(key_notes[mark]));
}

char *nb_mark_describe_cell(guint place, guint digit, NbMark mark)
{
    return g_strdup_printf("%s, %u, %s", _(places[place]), digit, _(cell_marks[mark]));
}

const char *nb_place_get_name(guint place)
{
    return _(places[place]);
}
