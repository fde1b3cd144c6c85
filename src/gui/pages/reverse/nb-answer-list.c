#include "gui/pages/reverse/nb-answer-list.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/pages/reverse/nb-reverse-words.h"
#include "gui/widgets/nb-hint-list.h"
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

G_DEFINE_FINAL_TYPE(NbAnswerList, nb_answer_list, GTK_TYPE_BOX)

static guint picked_signal;

static void reset_rows(NbAnswerList *self)
{
    const gboolean is_over = nb_reverse_get_stage(self->reverse) == NB_REVERSE_OVER;

    for (guint i = 0; nb_hint_list_get_row(self->hints, i) != NULL; i++) {
        NbHintRow *row = nb_hint_list_get_row(self->hints, i);

        nb_hint_row_set_flag(row, NULL);
        gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), !is_over);
    }
}

static void flag_doubts(NbAnswerList *self, const GArray *doubts)
{
    for (guint i = 0; i < doubts->len; i++) {
        const guint index = g_array_index(doubts, guint, i);
        NbHintRow *row = nb_hint_list_get_row(self->hints, index);
        g_autofree char *flag = nb_reverse_dup_flag(self->reverse, index);
        g_autofree char *words = NULL;

        nb_hint_row_set_flag(row, flag);
        words = nb_hint_row_describe(row);
        if (gtk_widget_get_visible(self->mend)) {
            nb_announce(GTK_WIDGET(self), words);
        }
    }
}

static void complain(NbAnswerList *self)
{
    g_autoptr(GArray) doubts = nb_reverse_list_doubts(self->reverse);
    g_autofree char *complaint = nb_reverse_dup_complaint(self->reverse, doubts);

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
    nb_hint_list_set_placeholder_speech(self->hints, all);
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

static void picked_cb(NbAnswerList *self, int position)
{
    g_signal_emit(self, picked_signal, 0, position);
}

static void nb_answer_list_class_init(NbAnswerListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_HINT_LIST);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/reverse/nb-answer-list"));
    gtk_widget_class_bind_template_child(widget_class, NbAnswerList, hints);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerList, task);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerList, method);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerList, callout);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerList, complaint);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerList, mend);
    gtk_widget_class_bind_template_callback(widget_class, picked_cb);
    gtk_widget_class_bind_template_callback(widget_class, mend_cb);
    picked_signal = nb_signal_new(NB_TYPE_ANSWER_LIST, "picked", G_TYPE_INT);
}

static void nb_answer_list_init(NbAnswerList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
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

void nb_answer_list_step(NbAnswerList *self, int delta)
{
    nb_hint_list_step(self->hints, delta);
}

void nb_answer_list_unpick(NbAnswerList *self)
{
    nb_hint_list_highlight(self->hints, -1);
}

void nb_answer_list_focus_remedy(NbAnswerList *self)
{
    if (gtk_widget_is_visible(self->mend)) {
        gtk_widget_grab_focus(self->mend);
    }
}
