#include "gui/widgets/nb-hint-row.h"

#include "gui/widgets/nb-marked-code.h"
#include "gui/widgets/nb-result-chips.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbHintRow {
    GtkListBoxRow parent_instance;
    GtkLabel *inning;
    NbMarkedCode *digits;
    GtkLabel *outs;
    NbResultChips *chips;
};

NB_DEFINE_WIDGET(NbHintRow, nb_hint_row, GTK_TYPE_LIST_BOX_ROW)

static char *dup_short_title(const NbTurn *turn)
{
    if (nb_turn_get_kind(turn) == NB_TURN_GIVEN) {
        return nb_turn_dup_title(turn);
    }
    /* Translators: the inning's number in a narrow column. */
    return g_strdup_printf(C_("inning", "%u"), nb_turn_get_number(turn));
}

static void name_cb(NbHintRow *self)
{
    nb_property_take_text(
        self, "spoken",
        NB_JOIN(", ", nb_property_get_text(self, "words"), nb_property_get_text(self, "flag")));
}

static void nb_hint_row_class_init(NbHintRowClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"words", G_TYPE_STRING}, {"flag", G_TYPE_STRING},
                          {"aside", G_TYPE_STRING}, {"spoken", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-hint-row", NB_TYPE_MARKED_CODE, NB_TYPE_RESULT_CHIPS);
    NB_BIND_CHILDREN(klass, NbHintRow, inning, digits, outs, chips);
    NB_BIND_CALLBACKS(klass, name_cb);
}

static void show_result(NbHintRow *self, const NbTurn *turn)
{
    const NbClue clue = nb_turn_get_clue(turn);
    g_autofree char *outs = nb_result_describe_outs(clue.result, clue.guess.length);

    if (nb_turn_get_kind(turn) == NB_TURN_WRONG) {
        gtk_widget_set_visible(GTK_WIDGET(self->chips), FALSE);
        nb_label_show_text(self->outs, _("Wrong answer"));
        return;
    }
    nb_result_chips_set_result(self->chips, clue.result);
    nb_label_show_text(self->outs, outs);
}

GtkWidget *nb_hint_row_new(const NbTurn *turn)
{
    NbHintRow *self = g_object_new(NB_TYPE_HINT_ROW, NULL);
    const NbClue clue = nb_turn_get_clue(turn);
    g_autofree char *title = dup_short_title(turn);

    gtk_label_set_text(self->inning, title);
    nb_marked_code_set_code(self->digits, clue.guess);
    nb_widget_set_css_class(GTK_WIDGET(self), "given", nb_turn_get_kind(turn) == NB_TURN_GIVEN);
    show_result(self, turn);
    nb_property_take_text(self, "words", nb_turn_describe(turn));
    return GTK_WIDGET(self);
}

void nb_hint_row_show_notes(NbHintRow *self, const NbNotes *notes)
{
    nb_marked_code_show_notes(self->digits, notes);
}

void nb_hint_row_add_ends(NbHintRow *self, GtkWidget *first, GtkWidget *last)
{
    GtkBox *line = GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->outs)));

    gtk_widget_set_visible(GTK_WIDGET(self->outs), FALSE);
    gtk_box_prepend(line, first);
    gtk_box_append(line, last);
}
