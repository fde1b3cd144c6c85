#include "gui/a11y/nb-reader-focus.h"

enum { JOINING_MS = 400 };

typedef struct {
    GtkWindow *window;
    GtkWidget *row; /* weak */
    guint greeting;
    void (*joined)(GtkWindow *window);
    gboolean has_joined;
    gboolean is_repeating;
} Watch;

static G_DEFINE_QUARK(nb_reader_focus, watch)

/* An entry's focus lies in its inner GtkText, which a screen reader does not see. */
GtkWidget *nb_reader_focus_get(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus == NULL) {
        return GTK_WIDGET(window);
    }
    if (GTK_IS_TEXT(focus)) {
        return gtk_widget_get_parent(focus);
    }
    return focus;
}

/* Not in a menu, which may close when it loses the focus. */
void nb_reader_focus_repeat(GtkWindow *window)
{
    Watch *self = g_object_get_qdata(G_OBJECT(window), watch_quark());
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus != NULL && gtk_window_is_active(window) &&
        gtk_widget_get_native(focus) == GTK_NATIVE(window)) {
        self->is_repeating = TRUE;
        g_object_freeze_notify(G_OBJECT(window));
        gtk_root_set_focus(GTK_ROOT(window), NULL);
        gtk_root_set_focus(GTK_ROOT(window), focus);
        g_object_thaw_notify(G_OBJECT(window));
        self->is_repeating = FALSE;
    }
}

gboolean nb_reader_focus_is_repeating(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    const Watch *self = NULL;

    if (root != NULL) {
        self = g_object_get_qdata(G_OBJECT(root), watch_quark());
    }
    return self != NULL && self->is_repeating;
}

static gboolean is_plain_row(GtkWidget *widget)
{
    return GTK_IS_LIST_BOX_ROW(widget) && GTK_IS_LIST_BOX(gtk_widget_get_parent(widget)) &&
           gtk_list_box_get_selection_mode(GTK_LIST_BOX(gtk_widget_get_parent(widget))) ==
               GTK_SELECTION_NONE;
}

/* Or Orca follows every row with "not selected", also in a list that has no selection. */
static void select_focused_row_cb(Watch *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);

    if (self->row != NULL) {
        gtk_accessible_reset_state(GTK_ACCESSIBLE(self->row), GTK_ACCESSIBLE_STATE_SELECTED);
        g_clear_weak_pointer(&self->row);
    }
    if (is_plain_row(focus)) {
        g_set_weak_pointer(&self->row, focus);
        gtk_accessible_update_state(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_STATE_SELECTED, TRUE, -1);
    }
}

static void greet_cb(Watch *self)
{
    self->greeting = 0;
    self->has_joined = TRUE;
    nb_reader_focus_repeat(self->window);
    self->joined(self->window);
}

/* GTK asks to join the accessibility bus once it is idle, and has reported the first focus by
 * then, to nobody. Nothing tells when it has joined. */
static gboolean await_joining_cb(Watch *self)
{
    self->greeting = g_timeout_add_once(JOINING_MS, (GSourceOnceFunc)greet_cb, self);
    return G_SOURCE_REMOVE;
}

static void mapped_cb(Watch *self)
{
    if (GTK_IS_APPLICATION_WINDOW(self->window) && self->greeting == 0) {
        self->greeting =
            g_idle_add_full(G_PRIORITY_LOW, G_SOURCE_FUNC(await_joining_cb), self, NULL);
    }
}

static void free_watch(Watch *self)
{
    g_clear_handle_id(&self->greeting, g_source_remove);
    g_clear_weak_pointer(&self->row);
    g_free(self);
}

void nb_reader_focus_watch(GtkWindow *window, void (*joined)(GtkWindow *window))
{
    Watch *self = g_new0(Watch, 1);

    self->window = window;
    self->joined = joined;
    g_object_set_qdata_full(G_OBJECT(window), watch_quark(), self, (GDestroyNotify)free_watch);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(select_focused_row_cb),
                             self);
    g_signal_connect_swapped(window, "map", G_CALLBACK(mapped_cb), self);
}

gboolean nb_reader_focus_has_joined(GtkWindow *window)
{
    const Watch *self = g_object_get_qdata(G_OBJECT(window), watch_quark());

    return self->has_joined || !GTK_IS_APPLICATION_WINDOW(window);
}
