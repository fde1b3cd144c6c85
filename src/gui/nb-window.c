#include "gui/nb-window.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focus-keeper.h"
#include "gui/modes/nb-title-button.h"
#include "gui/nb-dialog-actions.h"
#include "gui/nb-game-actions.h"
#include "gui/nb-note-actions.h"
#include "gui/nb-notices.h"
#include "gui/nb-quit-question.h"
#include "gui/nb-window-size.h"
#include "gui/records/nb-streak-offer.h"
#include "gui/widgets/nb-action.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-notepad.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-template.h"
#include "gui/workarounds/nb-menu-names.h"

#include <glib/gi18n.h>

struct _NbWindow {
    AdwApplicationWindow parent_instance;
    NbZoom *zoom;
    AdwHeaderBar *header;
    NbTitleButton *title;
    GtkWidget *difficulty;
    AdwBin *in_header;
    AdwBin *below_header;
    NbNoticeBar *trouble_bar;
    NbNoticeBar *resumed_bar;
    NbNoticeBar *streak_bar;
    AdwBin *page_slot;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    GMenu *mode_menu;
    NbGameManager *manager;
    GSettings *settings;
    GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE(NbWindow, nb_window, ADW_TYPE_APPLICATION_WINDOW)

static void fill_mode_menu_cb(NbWindow *self)
{
    const NbMode *mode = nb_game_manager_get_mode(self->manager);

    g_menu_remove_all(self->mode_menu);
    g_menu_append(self->mode_menu, _("Game Modes"), "win.modes");
    if (nb_game_manager_offers_choice(self->manager)) {
        g_menu_append(self->mode_menu, _(mode->choice_label), "win.choose");
    }
    if (mode->share_label != NULL) {
        g_menu_append(self->mode_menu, _(mode->share_label), "win.share");
    }
}

static void enable_coach_cb(NbWindow *self)
{
    const NbMode *mode = nb_game_manager_get_mode(self->manager);
    const gboolean can_coach =
        mode->has_coach && !nb_game_is_over(nb_game_manager_get_game(self->manager));

    nb_action_set_enabled(G_ACTION_MAP(self), "coach", can_coach);
    nb_action_set_enabled(G_ACTION_MAP(self), "explain", can_coach || mode->has_solution);
    nb_action_set_enabled(G_ACTION_MAP(self), "review", mode->has_review);
}

static void coach_cb(NbWindow *self)
{
    nb_page_ask_coach(nb_window_get_page(self));
}

static void explain_cb(NbWindow *self)
{
    nb_page_explain(nb_window_get_page(self));
}

static void focus_page_cb(NbWindow *self)
{
    nb_page_take_focus(nb_window_get_page(self));
}

static void restore_focus(GtkWindow *window)
{
    focus_page_cb(NB_WINDOW(window));
}

/* The plain game goes by the program's name. */
static void show_title(NbWindow *self, const NbMode *mode)
{
    g_autofree char *both = g_strdup_printf("%s – %s", _(mode->title), _("Number Baseball"));

    if (mode == nb_mode_default()) {

        gtk_window_set_title(GTK_WINDOW(self), _("Number Baseball"));
    } else {

        gtk_window_set_title(GTK_WINDOW(self), both);
    }
}

static void show_mode_cb(NbWindow *self)
{
    const NbMode *mode = nb_game_manager_get_mode(self->manager);
    NbPage *page = nb_page_new(mode->page);

    show_title(self, mode);
    if (nb_window_get_page(self) != NULL || mode != nb_mode_default()) {
        nb_announce(GTK_WIDGET(self), _(mode->title));
    }
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_bin_set_child(self->page_slot, GTK_WIDGET(page));
    nb_page_attach(page, self->manager, self->settings);
    g_signal_group_set_target(self->game_signals, nb_game_manager_get_game(self->manager));
    enable_coach_cb(self);
    fill_mode_menu_cb(self);
    focus_page_cb(self);
}

static void dealt_cb(NbWindow *self)
{
    NbGame *game = nb_game_manager_get_game(self->manager);
    g_autofree char *rules = nb_rules_describe(nb_game_get_rules(game));
    g_autofree char *number =
        g_strdup_printf(_("Game %u"), nb_game_manager_get_game_number(self->manager));

    focus_page_cb(self);
    if (!nb_game_is_over(game) && !nb_game_manager_get_mode(self->manager)->is_no_game) {
        nb_announce_printf(GTK_WIDGET(self), _("%1$s begins. %2$s"), number, rules);
    }
}

static void fullscreen_cb(NbWindow *self)
{
    if (gtk_window_is_fullscreen(GTK_WINDOW(self))) {
        gtk_window_unfullscreen(GTK_WINDOW(self));
        nb_announce(GTK_WIDGET(self), _("Full screen off."));
    } else {
        gtk_window_fullscreen(GTK_WINDOW(self));
        nb_announce(GTK_WIDGET(self), _("Full screen. F11 leaves it."));
    }
}

/* A wide header has room for the difficulty, and both panes gain its line. */
static void fit_shape_cb(NbWindow *self)
{
    AdwBin *const places[] = {self->below_header, self->in_header};
    const gboolean is_wide = nb_zoom_is(GTK_WIDGET(self), "wide");

    if (self->manager == NULL) {
        return;
    }
    nb_window_size_fit_header(self->header);
    if (adw_bin_get_child(places[is_wide]) == NULL) {
        g_autoptr(GtkWidget) difficulty = g_object_ref(self->difficulty);

        adw_bin_set_child(places[!is_wide], NULL);
        adw_bin_set_child(places[is_wide], difficulty);
    }
}

static void active_changed_cb(NbWindow *self)
{
    if (self->manager != NULL) {
        nb_game_manager_set_paused(self->manager, !gtk_window_is_active(GTK_WINDOW(self)));
    }
}

static void type_digit(NbWindow *self, guint digit)
{
    if (!nb_notepad_take_digit(gtk_window_get_focus(GTK_WINDOW(self)), digit)) {
        nb_page_type_digit(nb_window_get_page(self), digit);
    }
}

static gboolean use_digit(NbWindow *self, int digit, GdkModifierType modifiers)
{
    if (modifiers == 0) {
        type_digit(self, (guint)digit);
        return GDK_EVENT_STOP;
    }
    if (modifiers == GDK_CONTROL_MASK) {
        return gtk_widget_activate_action(GTK_WIDGET(self), "win.mark", "i", digit);
    }
    return modifiers == GDK_ALT_MASK &&
           gtk_widget_activate_action(GTK_WIDGET(self), "win.digits", "i", digit);
}

/* In the capture phase, so that a digit reaches the entry wherever the focus is. */
static gboolean key_pressed_cb(NbWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
    const int digit =
        nb_key_find_digit(gtk_widget_get_display(GTK_WIDGET(self)), keyval, keycode, state);

    return digit >= 0 &&
           use_digit(self, digit, state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK));
}

/* Its items are made when it first opens, not at launch. */
static void fill_menu_cb(GtkMenuButton *button, gpointer model)
{
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(gtk_menu_button_get_popover(button)), model);
}

static void dispose(GObject *object)
{
    NbWindow *self = NB_WINDOW(object);

    g_clear_object(&self->game_signals);
    g_clear_object(&self->manager);

    g_clear_object(&self->settings);
    G_OBJECT_CLASS(nb_window_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    g_type_ensure(NB_TYPE_ZOOM);
    g_type_ensure(NB_TYPE_TITLE_BUTTON);
    g_type_ensure(NB_TYPE_NOTICE_BAR);
    g_type_ensure(NB_TYPE_PAGE_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-window"));
    gtk_widget_class_bind_template_child(widget_class, NbWindow, header);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, title);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, zoom);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, difficulty);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, in_header);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, below_header);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, trouble_bar);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, resumed_bar);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, streak_bar);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, page_slot);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, NbWindow, mode_menu);
}

static void nb_window_class_init(NbWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    bind_template(widget_class);
    gtk_widget_class_bind_template_callback(widget_class, nb_menu_name_items);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
    gtk_widget_class_bind_template_callback(widget_class, active_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, nb_report_checked_cb);
}

static void nb_window_init(NbWindow *self)
{
    nb_announcer_install(GTK_WINDOW(self));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, fill_menu_cb, self->main_menu, NULL);
    nb_action_add(G_ACTION_MAP(self), g_simple_action_new("focus-entry", NULL),
                  G_CALLBACK(focus_page_cb), G_OBJECT(self));
    nb_action_add(G_ACTION_MAP(self), g_simple_action_new("fullscreen", NULL),
                  G_CALLBACK(fullscreen_cb), G_OBJECT(self));
    g_signal_connect(self, "notify::css-classes", G_CALLBACK(fit_shape_cb), NULL);
    nb_action_add(G_ACTION_MAP(self), g_simple_action_new("coach", NULL), G_CALLBACK(coach_cb),
                  G_OBJECT(self));
    nb_action_add(G_ACTION_MAP(self), g_simple_action_new("explain", NULL), G_CALLBACK(explain_cb),
                  G_OBJECT(self));
    nb_focus_keeper_install(GTK_WINDOW(self), restore_focus);
    self->game_signals = g_signal_group_new(NB_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "notify::outcome",
                                   G_CALLBACK(enable_coach_cb), self);
}

static void follow(NbWindow *self, const char *signal, void (*show)(NbWindow *self))
{
    g_signal_connect_object(self->manager, signal, G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    show(self);
}

static void follow_manager(NbWindow *self)
{
    nb_title_button_attach(self->title, self->manager);
    follow(self, "notify::mode", show_mode_cb);
    follow(self, "notify::offers-choice", fill_mode_menu_cb);
    g_signal_connect_object(self->manager, "dealt", G_CALLBACK(dealt_cb), self, G_CONNECT_SWAPPED);
    if (!nb_game_manager_is_resumed(self->manager)) {
        dealt_cb(self);
    }
    nb_notices_follow_store(self->trouble_bar, nb_game_manager_get_store(self->manager));
    nb_notices_follow_resumed(self->resumed_bar, self->manager);
    nb_streak_offer_follow(self->streak_bar, self->manager, self->settings);
}

NbWindow *nb_window_new(GtkApplication *application, NbGameManager *manager, GSettings *settings)
{
    NbWindow *self = g_object_new(NB_TYPE_WINDOW, "application", application, NULL);

    self->manager = g_object_ref(manager);
    self->settings = g_object_ref(settings);
    nb_game_actions_install(self);
    nb_note_actions_install(self);
    nb_dialog_actions_install(self);
    nb_quit_question_install(self);
    nb_window_size_remember(GTK_WINDOW(self), self->zoom, settings);
    follow_manager(self);
    active_changed_cb(self);
    return self;
}

NbPage *nb_window_get_page(const NbWindow *self)
{
    return NB_PAGE(adw_bin_get_child(self->page_slot));
}

NbGameManager *nb_window_get_manager(const NbWindow *self)
{
    return self->manager;
}

GSettings *nb_window_get_settings(const NbWindow *self)
{
    return self->settings;
}
