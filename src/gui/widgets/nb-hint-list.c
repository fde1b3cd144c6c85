#include "gui/widgets/nb-hint-list.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbHintList {
    NbFocusableBin parent_instance;
    GtkAdjustment *adjustment;
    GtkWidget *content;
    AdwBin *placeholder;

    GtkListBox *rows;
    GSignalGroup *turn_signals;
    GSignalGroup *model_signals;
    GListModel *turns;
    GtkSliceListModel *shown; /* the turns that have rows: all, unless a game is very long */
    NbNotes notes;
    char *placeholder_speech;
    int highlighted;
    int first_cited;
    int last_cited;
    guint scroll_idle;
};

G_DEFINE_FINAL_TYPE(NbHintList, nb_hint_list, NB_TYPE_FOCUSABLE_BIN)

enum { PROP_PLACEHOLDER = 1 };

static guint picked_signal;

enum { PAST_ANY_END = 1 << 24, PLACEHOLDER_STEP = 48, MOST_ROWS = 200 };

static int count_rows(const NbHintList *self)
{
    if (self->turns == NULL) {
        return 0;
    }
    return (int)g_list_model_get_n_items(self->turns);
}

static int get_first_shown(const NbHintList *self)
{
    return (int)gtk_slice_list_model_get_offset(self->shown);
}

static GtkWidget *row_at(const NbHintList *self, int position)
{
    return GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, position - get_first_shown(self)));
}

/* Gives rows to the turns around @position, if that turn has none. */
static void make_row(NbHintList *self, int position)
{
    if (position >= 0 && position < count_rows(self) && row_at(self, position) == NULL) {
        gtk_slice_list_model_set_offset(self->shown, (guint)MAX(position - MOST_ROWS / 2, 0));
    }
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

static void scroll_idle_cb(NbHintList *self)
{
    self->scroll_idle = 0;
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

    make_row(self, count_rows(self) - 1);
    nb_hint_list_cite(self, NULL, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->placeholder), is_empty);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), !is_empty);
    if (is_empty) {
        gtk_adjustment_set_value(self->adjustment, 0);
    } else {
        scroll_past_end(self);
    }
}

static void pick(NbHintList *self, int position)
{
    g_autofree char *text = nb_hint_row_describe(nb_hint_list_get_row(self, (guint)position));

    nb_hint_list_highlight(self, position);
    nb_announce(GTK_WIDGET(self), text);
    g_signal_emit(self, picked_signal, 0, position);
}

static void row_activated_cb(NbHintList *self, GtkListBoxRow *row)
{
    pick(self, get_first_shown(self) + gtk_list_box_row_get_index(row));
}

/* Scrolling past either end goes on to the turns that have no row. */
static void edge_overshot_cb(NbHintList *self, GtkPositionType edge)
{
    const int first = get_first_shown(self);

    if (edge == GTK_POS_TOP && first > 0) {
        nb_hint_list_highlight(self, first - 1);
    } else if (edge == GTK_POS_BOTTOM && first + MOST_ROWS < count_rows(self)) {
        nb_hint_list_highlight(self, first + MOST_ROWS);
    }
}

static void step_through_placeholder(NbHintList *self, int delta)
{
    gtk_adjustment_set_value(self->adjustment,
                             gtk_adjustment_get_value(self->adjustment) + delta * PLACEHOLDER_STEP);
    nb_announce(GTK_WIDGET(self), self->placeholder_speech);
}

static void step_action(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *delta)
{
    nb_hint_list_step(NB_HINT_LIST(widget), g_variant_get_int32(delta));
}

static GtkWidget *create_row(gpointer turn, gpointer list)
{
    GtkWidget *row = nb_hint_row_new(turn);

    nb_hint_row_show_notes(NB_HINT_ROW(row), &NB_HINT_LIST(list)->notes);
    return row;
}

static void model_changed_cb(NbHintList *self, NbGameModel *model)
{
    if (memcmp(&self->notes, nb_game_model_get_notes(model), sizeof self->notes) == 0) {
        return;
    }
    self->notes = *nb_game_model_get_notes(model);
    for (int i = get_first_shown(self); row_at(self, i) != NULL; i++) {
        nb_hint_row_show_notes(NB_HINT_ROW(row_at(self, i)), &self->notes);
    }
}

static gboolean is_between(GtkWidget *row, int top, int bottom)
{
    GtkAllocation area;

    gtk_widget_get_allocation(row, &area);
    return area.y + area.height >= top && area.y <= bottom;
}

/* The cairo renderer draws even the rows that are scrolled away, unless they are transparent. */
static void hide_rows_out_of_view_cb(GtkWidget *widget)
{
    GtkWidget *rows = GTK_WIDGET(NB_HINT_LIST(widget)->rows);
    double top = 0;

    gtk_widget_translate_coordinates(widget, rows, 0, 0, NULL, &top);
    for (GtkWidget *row = gtk_widget_get_first_child(rows); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        gtk_widget_set_opacity(row,
                               is_between(row, (int)top, (int)top + gtk_widget_get_height(widget)));
    }
}

/* That is done between a frame's layout and its drawing, in neither of which a widget may change.
 */
static void realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(nb_hint_list_parent_class)->realize(widget);
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout",
                            G_CALLBACK(hide_rows_out_of_view_cb), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void unrealize(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_frame_clock(widget),
                                         hide_rows_out_of_view_cb, widget);
    GTK_WIDGET_CLASS(nb_hint_list_parent_class)->unrealize(widget);
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    adw_bin_set_child(NB_HINT_LIST(object)->placeholder, g_value_get_object(value));
}

static void dispose(GObject *object)
{
    NbHintList *self = NB_HINT_LIST(object);

    g_clear_object(&self->turn_signals);
    g_clear_object(&self->model_signals);
    g_clear_object(&self->turns);
    g_clear_object(&self->shown);
    g_clear_pointer(&self->placeholder_speech, g_free);
    G_OBJECT_CLASS(nb_hint_list_parent_class)->dispose(object);
    g_clear_handle_id(&self->scroll_idle, g_source_remove);
}

/* The list is one stop, and a button in its placeholder the next. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *placeholder = GTK_WIDGET(NB_HINT_LIST(widget)->placeholder);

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
    gtk_widget_class_install_action(klass, "hints.step", "i", step_action);
    gtk_widget_class_add_binding_action(klass, GDK_KEY_Up, 0, "hints.step", "i", -1);
    gtk_widget_class_add_binding_action(klass, GDK_KEY_Down, 0, "hints.step", "i", 1);
    gtk_widget_class_add_binding_action(klass, GDK_KEY_Home, 0, "hints.step", "i", -PAST_ANY_END);
    gtk_widget_class_add_binding_action(klass, GDK_KEY_End, 0, "hints.step", "i", PAST_ANY_END);
}

static void nb_hint_list_class_init(NbHintListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = set_property;
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_PLACEHOLDER,
        g_param_spec_object("placeholder", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
    widget_class->realize = realize;
    widget_class->unrealize = unrealize;
    widget_class->focus = focus;
    install_keys(widget_class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-hint-list"));
    gtk_widget_class_bind_template_child(widget_class, NbHintList, adjustment);
    gtk_widget_class_bind_template_child(widget_class, NbHintList, content);
    gtk_widget_class_bind_template_child(widget_class, NbHintList, placeholder);

    gtk_widget_class_bind_template_child(widget_class, NbHintList, rows);
    gtk_widget_class_bind_template_callback(widget_class, resized_cb);
    gtk_widget_class_bind_template_callback(widget_class, edge_overshot_cb);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    picked_signal = nb_signal_new(NB_TYPE_HINT_LIST, "picked", G_TYPE_INT);
}

static void nb_hint_list_init(NbHintList *self)
{
    self->highlighted = -1;
    self->first_cited = -1;
    self->last_cited = -1;
    self->shown = gtk_slice_list_model_new(NULL, 0, MOST_ROWS);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->model_signals = g_signal_group_new(NB_TYPE_GAME_MODEL);
    g_signal_group_connect_swapped(self->model_signals, "changed", G_CALLBACK(model_changed_cb),
                                   self);
    self->turn_signals = g_signal_group_new(G_TYPE_LIST_MODEL);
    g_signal_group_connect_swapped(self->turn_signals, "items-changed",
                                   G_CALLBACK(turns_changed_cb), self);
}

void nb_hint_list_set_turns(NbHintList *self, GListModel *turns)
{
    g_set_object(&self->turns, turns);
    gtk_list_box_bind_model(self->rows, NULL, NULL, NULL, NULL);
    gtk_slice_list_model_set_offset(self->shown, (guint)MAX(count_rows(self) - MOST_ROWS, 0));
    gtk_slice_list_model_set_model(self->shown, turns);
    gtk_list_box_bind_model(self->rows, G_LIST_MODEL(self->shown), create_row, self, NULL);
    g_signal_group_set_target(self->turn_signals, turns);
    turns_changed_cb(self);
}

void nb_hint_list_set_model(NbHintList *self, NbGameModel *model)
{
    g_signal_group_set_target(self->model_signals, model);
    self->notes = *nb_game_model_get_notes(model);
    nb_hint_list_set_turns(self, nb_game_model_get_turns(model));
}

void nb_hint_list_set_placeholder_speech(NbHintList *self, const char *text)
{
    g_free(self->placeholder_speech);
    self->placeholder_speech = g_strdup(text);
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
    make_row(self, position);
    if (row_at(self, position) != NULL) {
        gtk_widget_add_css_class(row_at(self, position), "highlighted");
    }
    scroll_to_current(self);
}

void nb_hint_list_cite(NbHintList *self, const guint *positions, guint count)
{
    for (int i = MAX(self->first_cited, get_first_shown(self)); row_at(self, i) != NULL; i++) {
        gtk_widget_remove_css_class(row_at(self, i), "cited");
    }
    self->first_cited = -1;
    self->last_cited = -1;
    for (guint i = 0; i < count; i++) {
        g_return_if_fail((int)positions[i] < count_rows(self));
        make_row(self, (int)positions[i]);
        gtk_widget_add_css_class(row_at(self, (int)positions[i]), "cited");
        self->first_cited = (int)MIN((guint)self->first_cited, positions[i]);
        self->last_cited = MAX(self->last_cited, (int)positions[i]);
    }
    nb_hint_list_highlight(self, -1);
}

NbHintRow *nb_hint_list_get_row(NbHintList *self, guint position)
{
    make_row(self, (int)position);
    return NB_HINT_ROW(row_at(self, (int)position));
}
