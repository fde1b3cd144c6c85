#include "gui/nb-window.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focus-keeper.h"
#include "gui/dialogs/nb-dialog.h"
#include "gui/modes/nb-title-button.h"
#include "gui/nb-dialog-actions.h"
#include "gui/nb-game-actions.h"
#include "gui/nb-notices.h"
#include "gui/nb-player-actions.h"
#include "gui/nb-quit-question.h"
#include "gui/nb-room-notice.h"
#include "gui/nb-window-size.h"
#include "gui/pages/season/nb-league-tabs.h"
#include "gui/players/nb-shirt.h"
#include "gui/widgets/nb-action.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-notepad.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbWindow {
    AdwApplicationWindow parent_instance;
    NbZoom *zoom;
    AdwHeaderBar *header;
    GtkWidget *difficulty;
    AdwBin *in_header;
    AdwBin *below_header;
    NbNoticeBar *trouble_bar;
    NbNoticeBar *resumed_bar;
    NbNoticeBar *room_bar;
    AdwBin *page_slot;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    GMenu *mode_menu;
    GtkWidget *badge;
    NbShirt *shirt;
    NbPlayers *players;
    GSettings *settings;
    GSignalGroup *manager_signals;
    GBindingGroup *manager_bindings;
};

G_DEFINE_FINAL_TYPE(NbWindow, nb_window, ADW_TYPE_APPLICATION_WINDOW)

static NbGameManager *manager_of(const NbWindow *self)
{
    return nb_property_get_pointer(self, "manager");
}

static void add_mode_item(NbWindow *self, const char *label, const char *action)
{
    if (nb_property_get_text(manager_of(self), label) != NULL) {
        g_menu_append(self->mode_menu, nb_property_get_text(manager_of(self), label), action);
    }
}

static void fill_mode_menu(NbWindow *self)
{
    g_menu_remove_all(self->mode_menu);
    g_menu_append(self->mode_menu, _("Game Modes"), "win.modes");
    add_mode_item(self, "choice-label", "win.choose");
    add_mode_item(self, "share-label", "win.share");
}

static void coach_cb(NbWindow *self)
{
    NB_PAGE_GET_CLASS(nb_window_get_page(self))->ask_coach(nb_window_get_page(self));
}

static void explain_cb(NbWindow *self)
{
    NB_PAGE_GET_CLASS(nb_window_get_page(self))->explain(nb_window_get_page(self));
}

static gboolean change_note(NbWindow *self, NbGameModel *model, GVariant *which)
{
    guint place = 0;
    guint digit = 0;

    if (which == NULL && !nb_game_model_undo_note(model)) {
        nb_announce(GTK_WIDGET(self), _("There is no note to take back."));
        return FALSE;
    }
    if (which == NULL) {
        nb_announce(GTK_WIDGET(self), _("The note is taken back."));
        return TRUE;
    }
    if (g_variant_is_of_type(which, G_VARIANT_TYPE_INT32)) {
        return nb_game_model_cycle_mark(model, (guint)g_variant_get_int32(which));
    }
    g_variant_get(which, "(ii)", &place, &digit);
    return nb_game_model_cycle_place(model, place - 1, digit);
}

/* @which is a digit, a cell, or NULL to undo. */
static void note_cb(NbWindow *self, GVariant *which)
{
    NbGameModel *model = nb_page_get_model(nb_window_get_page(self));

    if (model != NULL) {
        const NbNotes before = *nb_game_model_get_notes(model);

        if (change_note(self, model, which)) {
            nb_notes_announce(GTK_WIDGET(self), model, &before);
        }
    }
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

static void announce_mode(NbWindow *self, const NbMode *mode)
{
    const NbStage *stage = nb_property_get_pointer(manager_of(self), "stage");

    if (stage == NULL) {
        nb_announce(GTK_WIDGET(self), _(mode->title));
    } else {
        nb_announce_printf(GTK_WIDGET(self), _("Stage %1$u · %2$s"), nb_stage_get_index(stage) + 1,
                           nb_stage_get_title(stage));
    }
}

static void show_mode_cb(NbWindow *self)
{
    const NbMode *mode = nb_game_manager_get_mode(manager_of(self));
    NbPage *page = nb_page_new(mode->page);

    show_title(self, mode);
    if (nb_window_get_page(self) != NULL || mode != nb_mode_default()) {
        announce_mode(self, mode);
    }
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    nb_league_tabs_show(GTK_BOX(self->difficulty), manager_of(self));
    adw_bin_set_child(self->page_slot, GTK_WIDGET(page));
    nb_page_attach(page, manager_of(self), self->settings);
    fill_mode_menu(self);
    focus_page_cb(self);
}

static void dealt_cb(NbWindow *self)
{
    const guint count = nb_property_get_number(manager_of(self), "game-number");
    g_autofree char *rules = nb_rules_describe(nb_game_manager_get_rules(manager_of(self)));
    g_autofree char *number = g_strdup_printf(_("Game %u"), count);

    focus_page_cb(self);
    if (count > 0 && !nb_game_manager_is_over(manager_of(self)) &&
        !nb_property_get_flag(manager_of(self), "resumed")) {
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
    const gboolean is_wide = nb_zoom_get_shape(self->zoom).is_wide;

    nb_window_size_fit_header(self->header);
    if (adw_bin_get_child(places[is_wide]) == NULL) {
        g_autoptr(GtkWidget) difficulty = g_object_ref(self->difficulty);

        adw_bin_set_child(places[!is_wide], NULL);
        adw_bin_set_child(places[is_wide], difficulty);
    }
}

static gboolean scroll_to_foot_cb(G_GNUC_UNUSED GtkWidget *window,
                                  G_GNUC_UNUSED GdkFrameClock *clock, gpointer range)
{
    gtk_adjustment_set_value(range, gtk_adjustment_get_upper(range));
    return G_SOURCE_REMOVE;
}

/* A page that does not fit loses its head, and its controls stay where they were. */
static void page_resized_cb(GtkWidget *self, GtkAdjustment *range)
{
    if (gtk_adjustment_get_upper(range) > gtk_adjustment_get_page_size(range)) {
        gtk_widget_add_tick_callback(self, scroll_to_foot_cb, range, NULL);
    }
}

/* Behind a dialog or another program the board may still be read. */
static NbPause find_pause(NbWindow *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        (gdk_toplevel_get_state(GDK_TOPLEVEL(surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0) {
        return NB_PAUSE_HIDDEN;
    }
    if (gtk_window_is_active(GTK_WINDOW(self))) {
        return NB_PAUSE_NONE;
    }
    return NB_PAUSE_IN_VIEW;
}

void nb_window_update_pause(NbWindow *self)
{
    if (manager_of(self) != NULL) {
        nb_game_manager_set_pause(manager_of(self), find_pause(self));
    }
}

static void realize_cb(NbWindow *self)
{
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(self)), "notify::state",
                            G_CALLBACK(nb_window_update_pause), self, G_CONNECT_SWAPPED);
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
    const int digit = nb_key_find_digit(keyval, keycode, state);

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

    g_action_map_remove_action(G_ACTION_MAP(self), "sound"); /* the settings outlive the window */
    g_clear_object(&self->manager_signals);
    g_clear_object(&self->manager_bindings);
    g_object_set(self, "manager", NULL, NULL);
    if (self->players != NULL) {
        g_signal_handlers_disconnect_by_data(self->players, self);
    }
    g_clear_object(&self->players);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(nb_window_parent_class)->dispose(object);
}

static void nb_window_class_init(NbWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_INSTALL_PROPERTIES(klass, {"manager", NB_TYPE_GAME_MANAGER});
    NB_LOAD_TEMPLATE(klass, "nb-window", NB_TYPE_ZOOM, NB_TYPE_TITLE_BUTTON, NB_TYPE_NOTICE_BAR,
                     NB_TYPE_SHIRT);
    NB_BIND_CHILDREN(klass, NbWindow, header, zoom, difficulty, in_header, below_header,
                     trouble_bar, resumed_bar, page_slot, menu_button);
    NB_BIND_CHILDREN(klass, NbWindow, main_menu, mode_menu, badge, shirt, room_bar);
    NB_BIND_CALLBACKS(klass, key_pressed_cb, nb_window_update_pause, realize_cb, fit_shape_cb,
                      page_resized_cb);
}

static void nb_window_init(NbWindow *self)
{
    self->manager_signals = g_signal_group_new(NB_TYPE_GAME_MANAGER);
    self->manager_bindings = g_binding_group_new();
    nb_announcer_install(GTK_WINDOW(self));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, fill_menu_cb, self->main_menu, NULL);
    nb_focus_keeper_install(GTK_WINDOW(self), restore_focus);
}

static void sound_changed_cb(NbWindow *self)
{
    if (g_settings_get_boolean(self->settings, "sound")) {
        nb_announce(GTK_WIDGET(self), _("Sound on."));
    } else {
        nb_announce(GTK_WIDGET(self), _("Sound off."));
    }
}

static void install_actions(NbWindow *self)
{
    g_autoptr(GAction) sound = g_settings_create_action(self->settings, "sound");

    g_action_map_add_action(G_ACTION_MAP(self), sound);
    g_signal_connect_object(sound, "notify::state", G_CALLBACK(sound_changed_cb), self,
                            G_CONNECT_SWAPPED);
    nb_window_add_action(self, "focus-entry", NULL, G_CALLBACK(focus_page_cb), NULL);
    nb_window_add_action(self, "fullscreen", NULL, G_CALLBACK(fullscreen_cb), NULL);
    nb_window_add_action(self, "coach", NULL, G_CALLBACK(coach_cb), "can-coach");
    nb_window_add_action(self, "explain", NULL, G_CALLBACK(explain_cb), "can-explain");
    nb_window_add_action(self, "mark", "i", G_CALLBACK(note_cb), NULL);
    nb_window_add_action(self, "mark-place", "(ii)", G_CALLBACK(note_cb), NULL);
    nb_window_add_action(self, "undo-note", NULL, G_CALLBACK(note_cb), NULL);
    nb_game_actions_install(self);
    nb_dialog_actions_install(self);
    nb_player_actions_install(self);
}

static void show_badge_cb(NbWindow *self)
{
    const NbPlayerCard card = nb_players_get_card(self->players);
    g_autofree char *who = nb_card_describe(card);
    g_autofree char *name = g_strjoin(", ", _("Players"), who, NULL);

    nb_shirt_show(self->shirt, card);
    nb_set_accessible_name(self->badge, name);
    nb_property_take_text(self->badge, "tooltip-text",
                          g_strconcat(nb_name_isolate(nb_card_get_title(card)), " (Ctrl+U)", NULL));
}

static void change_player_cb(NbWindow *self)
{
    nb_announce_printf(GTK_WIDGET(self), _("%s is up."),
                       nb_card_get_title(nb_players_get_card(self->players)));
    nb_window_set_manager(self, nb_players_get_manager(self->players));
}

static void follow_players(NbWindow *self)
{
    g_signal_connect_swapped(self->players, "changed", G_CALLBACK(show_badge_cb), self);
    g_signal_connect_swapped(self->players, "notify::manager", G_CALLBACK(change_player_cb), self);
    show_badge_cb(self);
    nb_window_set_manager(self, nb_players_get_manager(self->players));
}

NbWindow *nb_window_new(GtkApplication *application, NbPlayers *players, GSettings *settings)
{
    NbWindow *self = g_object_new(NB_TYPE_WINDOW, "application", application, NULL);

    self->players = g_object_ref(players);
    self->settings = g_object_ref(settings);
    install_actions(self);
    nb_room_notice_install(self, self->room_bar);
    nb_quit_question_install(self);
    nb_window_size_remember(GTK_WINDOW(self), self->zoom, settings);
    nb_window_follow(self, "notify::mode", G_CALLBACK(show_mode_cb), self);
    nb_window_follow(self, "dealt", G_CALLBACK(dealt_cb), self);
    nb_notices_install(self, self->trouble_bar, self->resumed_bar);
    follow_players(self);
    return self;
}

void nb_window_set_manager(NbWindow *self, NbGameManager *manager)
{
    g_autoptr(NbGameManager) previous = NULL; /* held until its page has gone */

    g_object_get(self, "manager", &previous, NULL);
    if (previous != NULL) {
        nb_dialog_return_to(GTK_WINDOW(self));
        nb_game_manager_set_pause(previous, NB_PAUSE_HIDDEN);
    }
    nb_game_manager_set_pause(manager, find_pause(self));
    g_object_set(self, "manager", manager, NULL);
    g_binding_group_set_source(self->manager_bindings, manager);
    g_signal_group_set_target(self->manager_signals, manager);
}

void nb_window_follow(NbWindow *self, const char *signal, GCallback callback, gpointer owner)
{
    g_signal_group_connect_swapped(self->manager_signals, signal, callback, owner);
    g_signal_connect_swapped(self->manager_signals, "bind", callback, owner);
}

static gboolean to_presence(G_GNUC_UNUSED GBinding *binding, const GValue *value, GValue *flag,
                            G_GNUC_UNUSED gpointer data)
{
    if (G_VALUE_HOLDS_STRING(value)) {
        g_value_set_boolean(flag, g_value_get_string(value) != NULL);
        return TRUE;
    }
    return g_value_transform(value, flag);
}

void nb_window_add_action(NbWindow *self, const char *name, const char *type, GCallback activate,
                          const char *enabled_by)
{
    GSimpleAction *action =
        nb_action_add(G_ACTION_MAP(self), g_simple_action_new(name, (const GVariantType *)type),
                      activate, G_OBJECT(self));

    if (enabled_by != NULL) {
        g_binding_group_bind_full(self->manager_bindings, enabled_by, action, "enabled",
                                  G_BINDING_SYNC_CREATE, to_presence, NULL, NULL, NULL);
    }
}

NbPage *nb_window_get_page(const NbWindow *self)
{
    return NB_PAGE(adw_bin_get_child(self->page_slot));
}

NbGameManager *nb_window_get_manager(const NbWindow *self)
{
    return manager_of(self);
}

NbPlayers *nb_window_get_players(const NbWindow *self)
{
    return self->players;
}

GSettings *nb_window_get_settings(const NbWindow *self)
{
    return self->settings;
}
