#include "gui/widgets/nb-hint-list.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"
#include "gui/workarounds/nb-culling-box.h"

struct _NbHintList {
    NbFocusableBin parent_instance;
    GtkAdjustment *adjustment;
    GtkWidget *content;
    GtkWidget *empty;
    GtkListBox *rows;
    GListModel *turns; /* held by the rows */
    NbNotes notes;
    int highlighted;
    int first_cited;
    int last_cited;
    guint scroll_idle;
    double row_width; /* in em, the most so far: one that could shrink might never settle */
};

G_DEFINE_FINAL_TYPE(NbHintList, nb_hint_list, NB_TYPE_FOCUSABLE_BIN)

static guint picked_signal;

enum { PAST_ANY_END = 1 << 24, PLACEHOLDER_STEP = 48 };

static int count_rows(const NbHintList *self)
{
    if (self->turns == NULL) {
        return 0;
    }
    return (int)g_list_model_get_n_items(self->turns);
}

static GtkWidget *row_at(const NbHintList *self, int position)
{
    return GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, position));
}

static gboolean scroll_to_row(NbHintList *self, int position)
{
    GtkWidget *row = row_at(self, position);
    graphene_rect_t bounds;

    if (row == NULL || !gtk_widget_compute_bounds(row, self->content, &bounds)) {
        return FALSE;
    }
    gtk_adjustment_clamp_page(self->adjustment, bounds.origin.y,
                              bounds.origin.y + bounds.size.height);
    return TRUE;
}

/* All the cited rows come into view if they fit, and otherwise the topmost. */
static void scroll_to_current(NbHintList *self)
{
    if (scroll_to_row(self, self->highlighted)) {
        return;
    }
    scroll_to_row(self, self->last_cited);
    if (!scroll_to_row(self, self->first_cited) && count_rows(self) > 0) {
        gtk_adjustment_set_value(self->adjustment, gtk_adjustment_get_upper(self->adjustment));
    }
}

static double get_em(GtkWidget *widget)
{
    return pango_units_to_double(pango_font_description_get_size(
        pango_context_get_font_description(gtk_widget_get_pango_context(widget))));
}

/* There is always room for a usual row, so that the size seldom changes. */
static double measure_rows(NbHintList *self)
{
    const double usual_width = 19.5;
    int width = 0;

    if (count_rows(self) == 0) {
        self->row_width = 0;
    }
    gtk_widget_measure(GTK_WIDGET(self->rows), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                       NULL);
    self->row_width = MAX(self->row_width, width / get_em(GTK_WIDGET(self->rows)));
    return MAX(self->row_width,
               usual_width + nb_game_get_rules(nb_property_get_pointer(self, "model")).length);
}

/* The largest size at which all rows are in view. The figures are those of the style sheet, in em.
 */
static void fill(NbHintList *self)
{
    static const struct {
        const char *style;
        double scale;
    } sizes[] = {{"size-7", 1.8},  {"size-6", 1.6}, {"size-5", 1.4}, {"size-4", 1.25},
                 {"size-3", 1.12}, {"size-2", 1},   {"size-1", 0.88}};
    const double row_height = 1.8;
    const double row_width = measure_rows(self);
    const double room =
        MIN(gtk_widget_get_width(GTK_WIDGET(self)) / row_width,
            gtk_widget_get_height(GTK_WIDGET(self)) / row_height / MAX(count_rows(self), 1));
    gboolean is_found = FALSE;

    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const gboolean fits = sizes[i].scale * get_em(GTK_WIDGET(self)) <= room;

        nb_widget_set_css_class(self->content, sizes[i].style, fits && !is_found);
        is_found |= fits;
    }
}

static void fill_if_wanted(NbHintList *self)
{
    if (nb_property_get_flag(self, "fills") && self->turns != NULL) {
        fill(self);
    }
}

/* Its rows follow its width, and must not hold that up. */
static void fills_cb(NbHintList *self)
{
    g_object_set(gtk_widget_get_ancestor(self->content, GTK_TYPE_SCROLLED_WINDOW),
                 "hscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
}

static void scroll_idle_cb(NbHintList *self)
{
    self->scroll_idle = 0;
    fill_if_wanted(self);
    scroll_to_current(self);
}

/* This comes in the middle of a layout, where a new scroll position would be ignored. */
static void resized_cb(NbHintList *self)
{
    if (self->scroll_idle == 0) {
        self->scroll_idle = g_idle_add_once((GSourceOnceFunc)scroll_idle_cb, self);
    }
}

/* The next layout clamps this to the real end, so a new row is in view in its very first frame. */
static void scroll_past_end(NbHintList *self)
{
    gtk_adjustment_set_upper(self->adjustment, PAST_ANY_END);
    gtk_adjustment_set_value(self->adjustment, PAST_ANY_END);
}

static void turns_changed_cb(NbHintList *self)
{
    const gboolean is_empty = count_rows(self) == 0;

    fill_if_wanted(self);
    nb_hint_list_cite(self, NULL, 0);
    gtk_widget_set_visible(self->empty, is_empty);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), !is_empty);
    if (is_empty) {
        gtk_adjustment_set_value(self->adjustment, 0);
    } else {
        scroll_past_end(self);
    }
}

static void pick(NbHintList *self, int position)
{
    nb_hint_list_highlight(self, position);
    nb_announce(GTK_WIDGET(self), nb_property_get_text(row_at(self, position), "spoken"));
    g_signal_emit(self, picked_signal, 0, position);
}

static void row_activated_cb(NbHintList *self, GtkListBoxRow *row)
{
    pick(self, gtk_list_box_row_get_index(row));
}

static void step_through_placeholder(NbHintList *self, int delta)
{
    gtk_adjustment_set_value(self->adjustment,
                             gtk_adjustment_get_value(self->adjustment) + delta * PLACEHOLDER_STEP);
    nb_announce(GTK_WIDGET(self), nb_property_get_text(self, "placeholder-speech"));
}

static void step_action(NbHintList *self, G_GNUC_UNUSED const char *name, GVariant *delta)
{
    nb_hint_list_step(self, g_variant_get_int32(delta));
}

static GtkWidget *create_row(gpointer turn, gpointer list)
{
    GtkWidget *row = nb_hint_row_new(turn);

    nb_hint_row_show_notes(NB_HINT_ROW(row), &NB_HINT_LIST(list)->notes);
    return row;
}

static void show_model_cb(NbHintList *self)
{
    NbGameModel *model = nb_property_get_pointer(self, "model");

    self->notes = *nb_game_model_get_notes(model);
    if (self->turns == NULL) {
        nb_hint_list_set_turns(self, nb_game_model_get_turns(model));
    }
    for (int i = 0; row_at(self, i) != NULL; i++) {
        nb_hint_row_show_notes(NB_HINT_ROW(row_at(self, i)), &self->notes);
    }
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(nb_hint_list_parent_class)->dispose(object);
    g_clear_handle_id(&NB_HINT_LIST(object)->scroll_idle, g_source_remove);
}

/* The list is one stop, and a button in its placeholder the next. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *placeholder = NB_HINT_LIST(widget)->empty;

    if (direction == GTK_DIR_TAB_FORWARD &&
        (gtk_widget_is_focus(widget) || gtk_widget_get_focus_child(widget) != NULL)) {
        return gtk_widget_child_focus(placeholder, direction);
    }
    if (direction == GTK_DIR_TAB_FORWARD) {
        return gtk_widget_grab_focus(widget);
    }
    return !gtk_widget_is_focus(widget) &&
           (gtk_widget_child_focus(placeholder, direction) || gtk_widget_grab_focus(widget));
}

static void install_keys(GtkWidgetClass *klass)
{
    nb_template_add_action(klass, "hints.step", "i", G_CALLBACK(step_action));
    gtk_widget_class_add_binding_action(klass, GDK_KEY_Up, 0, "hints.step", "i", -1);
    gtk_widget_class_add_binding_action(klass, GDK_KEY_Down, 0, "hints.step", "i", 1);
    gtk_widget_class_add_binding_action(klass, GDK_KEY_Home, 0, "hints.step", "i", -PAST_ANY_END);
    gtk_widget_class_add_binding_action(klass, GDK_KEY_End, 0, "hints.step", "i", PAST_ANY_END);
}

static void nb_hint_list_class_init(NbHintListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->focus = focus;
    install_keys(GTK_WIDGET_CLASS(klass));
    NB_INSTALL_PROPERTIES(klass, {"model", NB_TYPE_GAME_MODEL}, {"placeholder", GTK_TYPE_WIDGET},
                          {"placeholder-speech", G_TYPE_STRING}, {"fills", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-hint-list", NB_TYPE_CULLING_BOX);
    NB_BIND_CHILDREN(klass, NbHintList, adjustment, content, empty, rows);
    NB_BIND_CALLBACKS(klass, resized_cb, row_activated_cb, gtk_widget_queue_draw);
    picked_signal = nb_signal_new(NB_TYPE_HINT_LIST, "picked", G_TYPE_INT);
}

static void nb_hint_list_init(NbHintList *self)
{
    self->highlighted = -1;
    self->first_cited = -1;
    self->last_cited = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "notify::fills", G_CALLBACK(fills_cb), NULL);
    g_signal_connect_object(gtk_scrolled_window_get_hadjustment(
                                GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(GTK_WIDGET(self)))),
                            "changed", G_CALLBACK(resized_cb), self, G_CONNECT_SWAPPED);
    nb_follow(self, "model", "noted", G_CALLBACK(show_model_cb));
}

void nb_hint_list_set_turns(NbHintList *self, GListModel *turns)
{
    self->turns = turns;
    gtk_list_box_bind_model(self->rows, turns, create_row, self, NULL);
    g_signal_connect_object(turns, "items-changed", G_CALLBACK(turns_changed_cb), self,
                            G_CONNECT_SWAPPED);
    turns_changed_cb(self);
}

void nb_hint_list_step(NbHintList *self, int delta)
{
    const int last = count_rows(self) - 1;
    int position = self->highlighted + delta;

    if (last < 0) {
        step_through_placeholder(self, delta);
        return;
    }
    if (self->highlighted < 0) {
        position = last + 1 + delta;
    }
    pick(self, CLAMP(position, 0, last));
}

void nb_hint_list_highlight(NbHintList *self, int position)
{
    if (row_at(self, self->highlighted) != NULL) {
        gtk_widget_remove_css_class(row_at(self, self->highlighted), "highlighted");
    }
    self->highlighted = position;
    if (row_at(self, position) != NULL) {
        gtk_widget_add_css_class(row_at(self, position), "highlighted");
    }
    scroll_to_current(self);
}

void nb_hint_list_cite(NbHintList *self, const guint *positions, guint count)
{
    for (int i = MAX(self->first_cited, 0); i <= self->last_cited && row_at(self, i) != NULL; i++) {
        gtk_widget_remove_css_class(row_at(self, i), "cited");
    }
    self->first_cited = -1;
    self->last_cited = -1;
    for (guint i = 0; i < count; i++) {
        g_return_if_fail((int)positions[i] < count_rows(self));
        gtk_widget_add_css_class(row_at(self, (int)positions[i]), "cited");
        self->first_cited = (int)MIN((guint)self->first_cited, positions[i]);
        self->last_cited = MAX(self->last_cited, (int)positions[i]);
    }
    nb_hint_list_highlight(self, -1);
}

NbHintRow *nb_hint_list_get_row(NbHintList *self, guint position)
{
    return NB_HINT_ROW(row_at(self, (int)position));
}

char *nb_hint_list_describe(NbHintList *self)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; nb_hint_list_get_row(self, i) != NULL; i++) {
        g_string_append_printf(text, "%s. ",
                               nb_property_get_text(nb_hint_list_get_row(self, i), "spoken"));
    }
    return g_strchomp(g_string_free(text, FALSE));
}
