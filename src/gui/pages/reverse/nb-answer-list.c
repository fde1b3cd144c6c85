#include "gui/pages/reverse/nb-answer-list.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/reverse/nb-answer-pad.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbAnswerList {
    GtkBox parent_instance;
    NbHintList *hints;
    GtkLabel *task;
    GtkLabel *method;
    GtkWidget *callout;
    GtkLabel *complaint;
    GtkWidget *mend;
    NbReverse *reverse;
};

NB_DEFINE_WIDGET(NbAnswerList, nb_answer_list, GTK_TYPE_BOX)

/* A row names its balls first, as in every mode, and the keys come the other way round. */
static char *describe_keys(NbResult result)
{
    g_autofree char *strikes = nb_answer_describe_count(NB_COUNT_STRIKES, result.strikes);
    g_autofree char *balls = nb_answer_describe_count(NB_COUNT_BALLS, result.balls);

    return g_strdup_printf(_("Keys: %1$s → %2$s"), strikes, balls);
}

static void reset_rows(NbAnswerList *self)
{
    const gboolean is_over = nb_reverse_get_stage(self->reverse) == NB_REVERSE_OVER;
    const NbClues clues = nb_reverse_get_clues(self->reverse);

    for (guint i = 0; i < clues.count; i++) {
        g_autofree char *keys = describe_keys(clues.items[i].result);

        g_object_set(nb_hint_list_get_row(self->hints, i), "flag", NULL, "aside", keys,
                     "activatable", !is_over, NULL);
    }
}

static char *dup_flag(NbReverse *reverse, guint index)
{
    const NbCode told = nb_reverse_get_told(reverse);
    g_autofree char *truth = NULL;

    if (!nb_code_is_known(told)) {
        return g_strdup(_("May be wrong"));
    }
    truth =
        nb_result_describe(nb_code_judge(told, nb_reverse_get_clues(reverse).items[index].guess));
    return g_strdup_printf(_("Should be: %s"), truth);
}

static void flag_doubts(NbAnswerList *self, const GArray *doubts)
{
    for (guint i = 0; i < doubts->len; i++) {
        const guint index = g_array_index(doubts, guint, i);
        NbHintRow *row = nb_hint_list_get_row(self->hints, index);

        nb_property_take_text(row, "flag", dup_flag(self->reverse, index));
        if (gtk_widget_get_visible(self->mend)) {
            nb_announce(GTK_WIDGET(self), nb_property_get_text(row, "spoken"));
        }
    }
}

static char *list_innings(const GArray *doubts)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < doubts->len; i++) {
        if (i > 0) {
            g_string_append(text, ", ");
        }
        g_string_append_printf(text, C_("inning", "%u"), g_array_index(doubts, guint, i) + 1);
    }
    return g_string_free(text, FALSE);
}

static char *dup_complaint(NbReverse *reverse, const GArray *doubts)
{
    const NbCode told = nb_reverse_get_told(reverse);
    g_autofree char *innings = list_innings(doubts);

    if (nb_code_is_known(told)) {
        return g_strdup_printf(ngettext("If it is %1$s, the answer in inning %2$s is wrong.",
                                        "If it is %1$s, the answers in innings %2$s are wrong.",
                                        doubts->len),
                               nb_code_text(told).str, innings);
    }
    if (doubts->len == 0) {
        return g_strdup(_("No number fits. At least two of the answers are wrong."));
    }
    return g_strdup_printf(ngettext("No number fits. Check the answer in inning %s.",
                                    "No number fits. Check the answers in innings %s.",
                                    doubts->len),
                           innings);
}

static void complain(NbAnswerList *self)
{
    g_autoptr(GArray) doubts = nb_reverse_list_doubts(self->reverse);
    g_autofree char *complaint = dup_complaint(self->reverse, doubts);

    gtk_label_set_text(self->complaint, complaint);
    gtk_widget_set_visible(self->mend, nb_code_is_known(nb_reverse_get_told(self->reverse)));
    nb_announce(GTK_WIDGET(self), complaint);
    flag_doubts(self, doubts);
}

static void moved_on_cb(NbAnswerList *self)
{
    const gboolean is_contradicted = nb_reverse_get_stage(self->reverse) == NB_REVERSE_CONTRADICTED;

    reset_rows(self);
    gtk_widget_set_visible(self->callout, is_contradicted);
    if (is_contradicted) {
        complain(self);
    }
}

static void started_cb(NbAnswerList *self)
{
    const NbRules rules = nb_game_get_rules(NB_GAME(self->reverse));
    g_autofree char *task = g_strdup_printf(_("Think of %1$u different digits from %2$u to 9."),
                                            rules.length, nb_rules_lowest_digit(rules));
    g_autofree char *all = g_strjoin(" ", task, gtk_label_get_text(self->method), NULL);

    gtk_label_set_text(self->task, task);
    g_object_set(self->hints, "placeholder-speech", all, NULL);
    if (nb_reverse_get_clues(self->reverse).count == 0) {
        nb_announce(GTK_WIDGET(self), all);
    }
}

static void mend_cb(NbAnswerList *self)
{
    nb_announce(GTK_WIDGET(self), _("The answers are corrected."));
    nb_reverse_mend(self->reverse);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-entry", NULL);
}

static void nb_answer_list_class_init(NbAnswerListClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/reverse/nb-answer-list", NB_TYPE_HINT_LIST);
    NB_BIND_CHILDREN(klass, NbAnswerList, hints, task, method, callout, complaint, mend);
    NB_BIND_CALLBACKS(klass, mend_cb);
}

void nb_answer_list_attach(NbAnswerList *self, NbReverse *reverse)
{
    self->reverse = reverse;
    nb_hint_list_set_turns(self->hints, nb_reverse_get_turns(reverse));
    g_signal_connect_object(reverse, "started", G_CALLBACK(started_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(reverse, "moved-on", G_CALLBACK(moved_on_cb), self, G_CONNECT_SWAPPED);
    started_cb(self);
    moved_on_cb(self);
}

NbHintList *nb_answer_list_get_hints(const NbAnswerList *self)
{
    return self->hints;
}

void nb_answer_list_focus_remedy(NbAnswerList *self)
{
    if (gtk_widget_is_visible(self->mend)) {
        gtk_widget_grab_focus(self->mend);
    }
}
