#include "gui/pages/reverse/nb-answer-pad.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

/* The rows of the grid. Column 0 names their counts. */
typedef enum { STRIKES, BALLS, KIND_COUNT } Kind;

enum { NOT_GIVEN = -1 };

struct _NbAnswerPad {
    GtkBox parent_instance;
    GtkLabel *refusal;
    GtkWidget *home;
    GtkLabel *prompt;
    GtkGrid *grid;
    GtkWidget *back;
    int counts[KIND_COUNT];
    int length;
};

G_DEFINE_FINAL_TYPE(NbAnswerPad, nb_answer_pad, GTK_TYPE_BOX)

enum { ANSWERED, STEPPED, ESCAPED, N_SIGNALS };
static guint signals[N_SIGNALS];

static GtkWidget *button_for(const NbAnswerPad *self, Kind kind, int count)
{
    return gtk_grid_get_child_at(self->grid, count + 1, (int)kind);
}

static char *describe_count(Kind kind, guint count)
{
    if (kind == STRIKES) {
        return g_strdup_printf(ngettext("%u Strike", "%u Strikes", count), count);
    }
    return g_strdup_printf(ngettext("%u Ball", "%u Balls", count), count);
}

static Kind next_kind(const NbAnswerPad *self)
{
    return (Kind)(self->counts[STRIKES] != NOT_GIVEN);
}

/* Names the count that was given, so that nobody takes the first key for the balls. */
static void show_slot(NbAnswerPad *self, Kind kind)
{
    const char *const blanks[] = {_("? Strikes"), _("? Balls")};
    GtkWidget *slot = gtk_grid_get_child_at(self->grid, 0, (int)kind);

    gtk_label_set_text(GTK_LABEL(slot), blanks[kind]);
    if (self->counts[kind] != NOT_GIVEN) {
        g_autofree char *words = describe_count(kind, (guint)self->counts[kind]);

        gtk_label_set_text(GTK_LABEL(slot), words);
    }
    nb_widget_set_css_class(slot, "given", self->counts[kind] != NOT_GIVEN);
    nb_widget_set_css_class(slot, "next", kind == next_kind(self));
}

static void show_counts(NbAnswerPad *self, const char *refusal)
{
    nb_label_show_text(self->refusal, refusal);
    for (Kind kind = STRIKES; kind < KIND_COUNT; kind++) {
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
    self->counts[STRIKES] = self->counts[BALLS] = NOT_GIVEN;
    show_counts(self, refusal);
}

static void ask_for_next(NbAnswerPad *self)
{
    const char *const questions[] = {_("How many strikes?"), _("How many balls?")};

    nb_announce(GTK_WIDGET(self), questions[next_kind(self)]);
}

/* More than there are digits is wrong whatever follows, and goes to be refused at once. */
static void give(NbAnswerPad *self, Kind kind, int count)
{
    g_autofree char *words = describe_count(kind, (guint)count);

    self->counts[kind] = count;
    if (count > self->length || MIN(self->counts[STRIKES], self->counts[BALLS]) != NOT_GIVEN) {
        g_signal_emit(self, signals[ANSWERED], 0, (guint)MAX(self->counts[STRIKES], 0),
                      (guint)MAX(self->counts[BALLS], 0));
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
    give(self, (Kind)row, column - 1);
}

static void back_cb(NbAnswerPad *self)
{
    g_signal_emit(self, signals[ESCAPED], 0);
}

static void take_back(NbAnswerPad *self, guint keyval)
{
    if (MAX(self->counts[STRIKES], self->counts[BALLS]) != NOT_GIVEN) {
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
    if ((keyval == GDK_KEY_Up || keyval == GDK_KEY_Down) && gtk_widget_is_focus(self->home)) {
        g_signal_emit(self, signals[STEPPED], 0, (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up));
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(NB_ANSWER_PAD(widget)->home);
}

static void install_signals(void)
{
    signals[ANSWERED] = g_signal_new("answered", NB_TYPE_ANSWER_PAD, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
    signals[STEPPED] = nb_signal_new(NB_TYPE_ANSWER_PAD, "stepped", G_TYPE_INT);
    signals[ESCAPED] = nb_signal_new(NB_TYPE_ANSWER_PAD, "escaped", G_TYPE_NONE);
}

static void nb_answer_pad_class_init(NbAnswerPadClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->grab_focus = grab_focus;
    g_type_ensure(NB_TYPE_FOCUSABLE_BIN);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/reverse/nb-answer-pad"));
    gtk_widget_class_bind_template_child(widget_class, NbAnswerPad, refusal);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerPad, home);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerPad, prompt);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerPad, grid);
    gtk_widget_class_bind_template_child(widget_class, NbAnswerPad, back);

    gtk_widget_class_bind_template_callback(widget_class, back_cb);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
    install_signals();
}

/* Each follows its neighbour in the tree too, which is the order of reading. */
static void add_button(NbAnswerPad *self, Kind kind, int count)
{
    static const char *const css_classes[] = {[STRIKES] = "strikes", [BALLS] = "balls"};
    const char face[] = {(char)('0' + count), '\0'};
    g_autofree char *name = describe_count(kind, (guint)count);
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
    for (Kind kind = STRIKES; kind < KIND_COUNT; kind++) {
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
