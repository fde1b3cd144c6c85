#include "gui/a11y/nb-reading-keys.h"

/* Inside a list the list moves the focus itself, but it stops dead at its ends. */
static gboolean is_at_end_of_list(GtkWidget *focus, int step)
{
    GtkWidget *list = gtk_widget_get_parent(focus);
    GtkListBoxRow *next = NULL;
    int index = 0;

    if (!GTK_IS_LIST_BOX_ROW(focus) || !GTK_IS_LIST_BOX(list)) {
        return FALSE;
    }
    index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(focus));
    do {
        index += step;
        next = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list), index);
    } while (next != NULL && !gtk_widget_get_visible(GTK_WIDGET(next)));
    return next == NULL;
}

/* In a group of their own, the arrows choose. */
static gboolean is_check_of_action(GtkWidget *focus)
{
    return GTK_IS_CHECK_BUTTON(focus) &&
           gtk_actionable_get_action_name(GTK_ACTIONABLE(focus)) != NULL;
}

static gboolean is_lone_control(GtkWidget *focus)
{
    return (GTK_IS_BUTTON(focus) || GTK_IS_SWITCH(focus) || GTK_IS_EXPANDER(focus) ||
            is_check_of_action(focus)) &&
           !GTK_IS_GRID(gtk_widget_get_parent(focus)) &&
           GTK_IS_WINDOW(gtk_widget_get_native(focus));
}

static gboolean has_no_use_for_step(GtkWidget *focus, int step)
{
    return focus != NULL && (gtk_widget_has_css_class(focus, "readable") ||
                             is_lone_control(focus) || is_at_end_of_list(focus, step));
}

/* On the content, because the window would wrap around. */
static gboolean key_pressed_cb(AdwWindow *dialog, guint keyval)
{
    static const GtkDirectionType directions[] = {GTK_DIR_TAB_BACKWARD, GTK_DIR_TAB_FORWARD};
    const int step = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

    return step != 0 && has_no_use_for_step(gtk_window_get_focus(GTK_WINDOW(dialog)), step) &&
           gtk_widget_child_focus(adw_window_get_content(dialog), directions[step > 0]);
}

void nb_reading_keys_install(AdwWindow *dialog)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), dialog);
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
}
