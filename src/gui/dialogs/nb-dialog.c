#include "gui/dialogs/nb-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focus-keeper.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/nb-window-size.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-scrolled-body.h"
#include "gui/widgets/nb-template.h"

G_DEFINE_TYPE(NbDialog, nb_dialog, ADW_TYPE_WINDOW)

static GtkWindow *find_dialog_over(const GtkWindow *window)
{
    g_autoptr(GList) toplevels = gtk_window_list_toplevels();

    for (const GList *link = toplevels; link != NULL; link = link->next) {
        if (gtk_window_get_transient_for(link->data) == window) {
            return link->data;
        }
    }
    return NULL;
}

static void quit_action(GtkWindow *window)
{
    while (NB_IS_DIALOG(window)) {
        window = gtk_window_get_transient_for(window);
    }
    gtk_widget_activate_action(GTK_WIDGET(window), "app.quit", NULL);
}

static gboolean close_request(GtkWindow *dialog)
{
    GtkWindow *parent = gtk_window_get_transient_for(dialog);

    if (GTK_IS_APPLICATION_WINDOW(parent)) {
        gtk_widget_activate_action(GTK_WIDGET(parent), "win.focus-entry", NULL);
    }
    return GTK_WINDOW_CLASS(nb_dialog_parent_class)->close_request(dialog);
}

/* A key's handler keeps a destroyed dialog alive, and Ctrl+Q frees its parent meanwhile. */
static void unrealize(GtkWidget *dialog)
{
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    GTK_WIDGET_CLASS(nb_dialog_parent_class)->unrealize(dialog);
}

static void nb_dialog_class_init(NbDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    widget_class->unrealize = unrealize;
    g_type_ensure(NB_TYPE_SCROLLED_BODY);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
    nb_template_add_action(klass, "dialog.quit", NULL, G_CALLBACK(quit_action));
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "dialog.quit",
                                        NULL);
}

static void restore_focus(GtkWindow *dialog)
{
    nb_widget_focus_first(adw_window_get_content(ADW_WINDOW(dialog)));
}

static void focus_moved_cb(GtkWindow *dialog, G_GNUC_UNUSED const GParamSpec *property,
                           const GtkWidget *first)
{
    if (gtk_window_get_focus(dialog) != first) {
        gtk_widget_remove_css_class(GTK_WIDGET(dialog), "just-opened");
    }
}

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
    return focus != NULL &&
           (NB_IS_FOCUSABLE_BIN(focus) || is_lone_control(focus) || is_at_end_of_list(focus, step));
}

static gboolean takes_only_digits(GtkWidget *focus)
{
    return GTK_IS_TEXT(focus) &&
           (GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(focus)) ||
            gtk_text_get_input_purpose(GTK_TEXT(focus)) != GTK_INPUT_PURPOSE_FREE_FORM);
}

/* Up and Down move on the content, because the window would wrap around. */
static gboolean key_pressed_cb(AdwWindow *dialog, guint keyval, guint keycode,
                               GdkModifierType state)
{
    static const GtkDirectionType directions[] = {GTK_DIR_TAB_BACKWARD, GTK_DIR_TAB_FORWARD};
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(dialog));
    const int digit = nb_key_find_digit(keyval, keycode, state);
    const int step = nb_key_find_step(keyval);

    if (digit >= 0 && takes_only_digits(focus) &&
        (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0) {
        nb_editable_type_digit(GTK_EDITABLE(focus), (guint)digit);
        return GDK_EVENT_STOP;
    }
    return step != 0 && has_no_use_for_step(focus, step) &&
           gtk_widget_child_focus(adw_window_get_content(dialog), directions[step > 0]);
}

static void nb_dialog_init(NbDialog *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    /* The class's role comes too late for a dialog that has a focus before it is shown. */
    g_object_set(self, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
    nb_announcer_install(GTK_WINDOW(self));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_css_class(GTK_WIDGET(self), "zoomed");
    nb_focus_keeper_install(GTK_WINDOW(self), restore_focus);
    gtk_window_set_modal(GTK_WINDOW(self), TRUE);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(self), TRUE);
}

void nb_dialog_present(NbDialog *self, GtkWidget *parent)
{
    GtkWindow *dialog = GTK_WINDOW(self);
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(dialog, &width, &height);
    nb_window_size_fit(dialog, width, height);
    gtk_window_set_transient_for(dialog,
                                 nb_dialog_find_topmost(GTK_WINDOW(gtk_widget_get_root(parent))));
    gtk_window_present(dialog);
    /* Text that has the first focus only to be spoken gets no ring. */
    gtk_widget_add_css_class(GTK_WIDGET(self), "just-opened");
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(focus_moved_cb),
                     gtk_window_get_focus(dialog));
}

void nb_dialog_finish(NbDialog *self, const char *action, const char *target)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    g_autofree char *outliving_action = g_strdup(action);
    GVariant *parameter = NULL;

    if (target != NULL) {
        parameter = g_variant_new_string(target);
    }
    gtk_window_close(GTK_WINDOW(self));
    gtk_widget_activate_action_variant(parent, outliving_action, parameter);
}

void nb_dialog_refuse(NbDialog *self, GtkLabel *label, const GError *error)
{
    nb_label_show_text(label, error->message);
    nb_announce(GTK_WIDGET(self), error->message);
}

GtkWindow *nb_dialog_get_main_window(void)
{
    return gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
}

GtkWindow *nb_dialog_find_topmost(GtkWindow *window)
{
    while (find_dialog_over(window) != NULL) {
        window = find_dialog_over(window);
    }
    return window;
}

void nb_dialog_close_all(GtkWindow *window)
{
    while (find_dialog_over(window) != NULL) {
        gtk_window_destroy(nb_dialog_find_topmost(window));
    }
}

void nb_dialog_return_to(GtkWindow *window)
{
    const gboolean had_dialog = find_dialog_over(window) != NULL;

    nb_dialog_close_all(window);
    if (had_dialog) {
        gtk_window_present(window);
    }
}

void nb_dialog_finish_all(GtkWidget *inside, const char *action, const char *target)
{
    g_autofree char *kept = g_strdup(target); /* a dialog may own it */
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(inside));

    while (NB_IS_DIALOG(window)) {
        window = gtk_window_get_transient_for(window);
    }
    nb_dialog_close_all(window);
    gtk_widget_activate_action(GTK_WIDGET(window), action, "s", kept);
}
