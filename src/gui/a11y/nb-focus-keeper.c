#include "gui/a11y/nb-focus-keeper.h"

typedef struct {
    GtkWindow *window;
    void (*restore)(GtkWindow *window);
    GSignalGroup *focus_signals;
    guint check;
} Keeper;

static G_DEFINE_QUARK(nb_focus_keeper, keeper)

/* A menu that closes gives the focus back to its button by itself. */
static gboolean is_lost(GtkWidget *focus)
{
    return focus == NULL ||
           (!gtk_widget_is_visible(focus) && GTK_IS_WINDOW(gtk_widget_get_native(focus)));
}

static gboolean check_cb(Keeper *self)
{
    self->check = 0;
    if (gtk_widget_get_mapped(GTK_WIDGET(self->window)) &&
        is_lost(gtk_window_get_focus(self->window))) {
        self->restore(self->window);
    }
    return G_SOURCE_REMOVE;
}

/* Not at once: whoever took the focus away may be about to put it somewhere. */
static void schedule_cb(Keeper *self)
{
    if (self->check == 0) {
        self->check = g_idle_add_full(G_PRIORITY_HIGH, G_SOURCE_FUNC(check_cb), self, NULL);
    }
}

static void focus_moved_cb(Keeper *self)
{
    g_signal_group_set_target(self->focus_signals, gtk_window_get_focus(self->window));
    schedule_cb(self);
}

static void free_keeper(Keeper *self)
{
    g_object_unref(self->focus_signals);
    g_clear_handle_id(&self->check, g_source_remove);
    g_free(self);
}

void nb_focus_keeper_install(GtkWindow *window, void (*restore)(GtkWindow *window))
{
    Keeper *self = g_new(Keeper, 1);

    *self = (Keeper){window, restore, g_signal_group_new(GTK_TYPE_WIDGET), 0};
    g_signal_group_connect_swapped(self->focus_signals, "unmap", G_CALLBACK(schedule_cb), self);
    g_object_set_qdata_full(G_OBJECT(window), keeper_quark(), self, (GDestroyNotify)free_keeper);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved_cb), self);
}
