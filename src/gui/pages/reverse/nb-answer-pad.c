#include "gui/pages/reverse/nb-answer-pad.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { NOT_GIVEN = -1 };

struct _NbAnswerPad {
    GtkBox parent_instance;
    GtkLabel *refusal;
    GtkWidget *home;
    GtkLabel *prompt;
    GtkGrid *grid;
    GtkWidget *back;
    int counts[NB_COUNT_KINDS];
    int length;
};

G_DEFINE_FINAL_TYPE(NbAnswerPad, nb_answer_pad, GTK_TYPE_BOX)

enum { ANSWERED, STEPPED, ESCAPED, N_SIGNALS };
static guint signals[N_SIGNALS];

static GtkWidget *button_for(const NbAnswerPad *self, NbCountKind kind, int count)
{
    return gtk_grid_get_child_at(self->grid, count + 1, (int)kind);
}

char *nb_answer_describe_count(NbCountKind kind, guint count)
{
    if (kind == NB_COUNT_STRIKES) {
        return g_strdup_printf(ngettext("%u Strike", "%u Strikes", count), count);
    }
    return g_strdup_printf(ngettext("%u Ball", "%u Balls", count), count);
}

static NbCountKind next_kind(const NbAnswerPad *self)
{
    return (NbCountKind)(self->counts[NB_COUNT_STRIKES] != NOT_GIVEN);
}

/* Names the count that was given, so that nobody takes the first key for the balls. */
static void show_slot(NbAnswerPad *self, NbCountKind kind)
{
    const char *const blanks[] = {_("? Strikes"), _("? Balls")};
    GtkWidget *slot = gtk_grid_get_child_at(self->grid, 0, (int)kind);
    GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(slot));

    gtk_label_set_text(label, blanks[kind]);
    if (self->counts[kind] != NOT_GIVEN) {
        g_autofree char *words = nb_answer_describe_count(kind, (guint)self->counts[kind]);

        gtk_label_set_text(label, words);
    }
    nb_widget_set_css_class(slot, "given", self->counts[kind] != NOT_GIVEN);
    nb_widget_set_css_class(slot, "next", kind == next_kind(self));
}

static void show_counts(NbAnswerPad *self, const char *refusal)
{
    nb_label_show_text(self->refusal, refusal);
    for (NbCountKind kind = NB_COUNT_STRIKES; kind < NB_COUNT_KINDS; kind++) {
        show_slot(self, kind);
        for (int count = 0; count <= NB_MAX_LENGTH; count++) {
            gtk_widget_set_visible(button_for(self, kind, count), count <= self->length);
            nb_widget_set_css_class(button_for(self, kind, count), "held",
                                    count == self->counts[kind]);
        }
    }
}

static void start_over(NbAnswerPad *self, const char *refusal)
{
    self->counts[NB_COUNT_STRIKES] = self->counts[NB_COUNT_BALLS] = NOT_GIVEN;
    show_counts(self, refusal);
}

static void ask_for_next(NbAnswerPad *self)
{
    const char *const questions[] = {_("How many strikes?"), _("How many balls?")};

    nb_announce(GTK_WIDGET(self), questions[next_kind(self)]);
}

/* More than there are digits is wrong whatever follows, and goes to be refused at once. */
static void give(NbAnswerPad *self, NbCountKind kind, int count)
{
    g_autofree char *words = nb_answer_describe_count(kind, (guint)count);

    self->counts[kind] = count;
    if (count > self->length ||
        MIN(self->counts[NB_COUNT_STRIKES], self->counts[NB_COUNT_BALLS]) != NOT_GIVEN) {
        g_signal_emit(self, signals[ANSWERED], 0, (guint)MAX(self->counts[NB_COUNT_STRIKES], 0),
                      (guint)MAX(self->counts[NB_COUNT_BALLS], 0));
        return;
    }
    show_counts(self, NULL);
    nb_announce(GTK_WIDGET(self), words);
    ask_for_next(self);
}

static void count_clicked_cb(NbAnswerPad *self, GtkWidget *button)
{
    int column = 0;
    int row = 0;

    gtk_grid_query_child(self->grid, button, &column, &row, NULL, NULL);
    give(self, (NbCountKind)row, column - 1);
}

static void back_cb(NbAnswerPad *self)
{
    g_signal_emit(self, signals[ESCAPED], 0);
}

static void take_back(NbAnswerPad *self, guint keyval)
{
    if (MAX(self->counts[NB_COUNT_STRIKES], self->counts[NB_COUNT_BALLS]) != NOT_GIVEN) {
        start_over(self, NULL);
        ask_for_next(self);
    } else if (keyval == GDK_KEY_Escape) {
        back_cb(self);
    }
}

/* Among the buttons the arrows move the focus. */
static gboolean key_pressed_cb(NbAnswerPad *self, guint keyval)
{
    if (keyval == GDK_KEY_Escape || keyval == GDK_KEY_BackSpace) {
        take_back(self, keyval);
        return GDK_EVENT_STOP;
    }
    if (nb_key_find_step(keyval) != 0 && gtk_widget_is_focus(self->home)) {
        g_signal_emit(self, signals[STEPPED], 0, nb_key_find_step(keyval));
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(NB_ANSWER_PAD(widget)->home);
}

static void nb_answer_pad_class_init(NbAnswerPadClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    NB_LOAD_TEMPLATE(klass, "pages/reverse/nb-answer-pad", NB_TYPE_FOCUSABLE_BIN);
    NB_BIND_CHILDREN(klass, NbAnswerPad, refusal, home, prompt, grid, back);
    NB_BIND_CALLBACKS(klass, back_cb, key_pressed_cb);
    signals[ANSWERED] = g_signal_new("answered", NB_TYPE_ANSWER_PAD, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
    signals[STEPPED] = nb_signal_new(NB_TYPE_ANSWER_PAD, "stepped", G_TYPE_INT);
    signals[ESCAPED] = nb_signal_new(NB_TYPE_ANSWER_PAD, "escaped", G_TYPE_NONE);
}

/* Each follows its neighbour in the tree too, which is the order of reading. */
static void add_button(NbAnswerPad *self, NbCountKind kind, int count)
{
    static const char *const css_classes[] = {
        [NB_COUNT_STRIKES] = "strikes", [NB_COUNT_BALLS] = "balls"};
    const char face[] = {(char)('0' + count), '\0'};
    g_autofree char *name = nb_answer_describe_count(kind, (guint)count);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", face, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "hexpand", TRUE,
                                     "focus-on-click", FALSE, NULL);

    gtk_widget_add_css_class(button, css_classes[kind]);
    nb_set_accessible_name(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(count_clicked_cb), self);
    gtk_grid_attach(self->grid, button, count + 1, (int)kind, 1, 1);
    gtk_widget_insert_after(button, GTK_WIDGET(self->grid), button_for(self, kind, count - 1));
}

static void nb_answer_pad_init(NbAnswerPad *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (NbCountKind kind = NB_COUNT_STRIKES; kind < NB_COUNT_KINDS; kind++) {
        for (int count = 0; count <= NB_MAX_LENGTH; count++) {
            add_button(self, kind, count);
        }
    }
}

void nb_answer_pad_ask(NbAnswerPad *self, const char *prompt, guint length, gboolean is_correction)
{
    self->length = (int)length;
    gtk_label_set_text(self->prompt, prompt);
    if (gtk_widget_is_focus(self->back)) {
        grab_focus(GTK_WIDGET(self));
    }
    gtk_widget_set_visible(self->back, is_correction);
    start_over(self, NULL);
}

void nb_answer_pad_refuse(NbAnswerPad *self, const char *message)
{
    start_over(self, message);
    nb_announce(GTK_WIDGET(self), message);
    ask_for_next(self);
}

void nb_answer_pad_type(NbAnswerPad *self, guint digit)
{
    give(self, next_kind(self), (int)digit);
}
