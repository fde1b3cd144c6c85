#include "gui/monkey.h"

#include "gui/keyboard.h"
#include "gui/widgets.h"

#include <glib/gi18n.h>

#define PICK(self, array) ((array)[below(self, G_N_ELEMENTS(array))])

static const char *const plain_keys[] = {
    "Return",    "Return", "KP_Enter",   "space", "Escape", "Escape", "BackSpace", "Delete", "Tab",
    "Tab",       "Tab",    "<Shift>Tab", "Up",    "Down",   "Left",   "Right",     "Home",   "End",
    "Page_Down", "a",      "minus",      "0",     "1",      "2",      "3",         "9",      "KP_4",
};

static const char *const shortcuts[] = {
    "<Control>n",
    "<Control>r",
    "<Control>g",
    "<Control>h",
    "<Control>h",
    "<Control>h",
    "<Control>d",
    "<Control>d",
    "<Control>e",
    "<Control>o",
    "<Control>m",
    "<Control>u",
    "<Control>w",
    "<Control>q",
    "<Control>a",
    "<Control>c",
    "<Control>v",
    "<Control>z",
    "<Control>0",
    "<Control>5",
    "<Alt>3",
    "<Alt>3",
    "<Alt>4",
    "<Alt>5",
    "F1",
    "F2",
    "F10",
    "<Control>comma",
    "<Control><Shift>slash",
};

static const char *const pastes[] = {
    "",           "１２３", "1 2 3 4",
    "1e3",        "+12",    "ㄱㄴㄷ",
    "<b>%s</b>&", "00000",  "9999999999999999999999",
};

static const char *const switches[] = {"allow-zero", "keep-records", "show-candidates",
                                       "show-clock"};

static guint below(const Monkey *self, gsize count)
{
    return (guint)g_rand_int_range(self->rand, 0, (gint32)count);
}

/* In GTK's file chooser and print dialog a monkey could write anywhere, and they leak. */
static void forbid_export(const Monkey *self)
{
    const char *const labels[] = {_("Export as CSV"),  _("Save as PDF"),      _("Print"),
                                  _("Export Results"), _("Export and Close"), NULL};
    g_autoptr(GPtrArray) buttons = list_widgets(window_top(self->fixture), GTK_TYPE_BUTTON);

    for (guint i = 0; i < buttons->len; i++) {
        const char *label = gtk_button_get_label(buttons->pdata[i]);

        if (label != NULL && g_strv_contains(labels, label)) {
            gtk_widget_set_sensitive(buttons->pdata[i], FALSE);
        }
    }
}

static void count_input(Monkey *self)
{
    self->inputs++;
    settle();
    if (self->fixture->window == NULL || !gtk_widget_get_visible(self->fixture->window)) {
        window_relaunch(self->fixture, "");
    }
    forbid_export(self);
}

static void press(Monkey *self, const char *key)
{
    keyboard_press(window_top(self->fixture), key);
    count_input(self);
}

static void press_plain_key(Monkey *self)
{
    press(self, PICK(self, plain_keys));
}

static void press_shortcut(Monkey *self)
{
    press(self, PICK(self, shortcuts));
}

static void type_code(Monkey *self, NbCode code)
{
    const NbCodeText text = nb_code_text(code);

    for (const char *digit = text.str; *digit != '\0'; digit++) {
        press(self, (const char[]){*digit, '\0'});
    }
    press(self, "Return");
}

static NbCode peek_secret(NbGame *game)
{
    if (game == NULL) {
        return NB_CODE_UNKNOWN;
    }
    return nb_game_state_get_side(nb_game_peek_state(game), 0)->secret;
}

/* Now and then the right one, so that games end in a win too. */
static void throw_guess(Monkey *self)
{
    const NbGameManager *manager = window_manager(self->fixture);
    const NbCode secret = peek_secret(nb_game_manager_get_game(manager));
    const NbRules rules = nb_game_manager_get_rules(manager);

    press(self, "Escape");
    if (below(self, 5) == 0 && nb_code_is_known(secret)) {
        type_code(self, secret);
    } else {
        type_code(self, nb_code_draw(rules, self->rand));
    }
}

static gboolean can_be_clicked(GtkWidget *widget)
{
    return gtk_widget_is_sensitive(widget) && gtk_widget_get_mapped(widget) &&
           gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) == NULL;
}

static GtkWidget *pick_widget(const Monkey *self, GType type)
{
    g_autoptr(GPtrArray) widgets = list_widgets(window_top(self->fixture), type);
    GtkWidget *widget = NULL;

    if (widgets->len == 0) {
        return NULL;
    }
    widget = g_ptr_array_index(widgets, below(self, widgets->len));
    if (!can_be_clicked(widget)) {
        return NULL;
    }
    return widget;
}

static void click_button(Monkey *self)
{
    GtkWidget *button = pick_widget(self, GTK_TYPE_BUTTON);

    if (button != NULL) {
        g_signal_emit_by_name(button, "clicked");
        count_input(self);
    }
}

static void click_row(Monkey *self)
{
    GtkWidget *row = pick_widget(self, GTK_TYPE_LIST_BOX_ROW);

    if (row != NULL) {
        gtk_widget_activate(row);
        count_input(self);
    }
}

static void paste(Monkey *self)
{
    GtkWidget *text = pick_widget(self, GTK_TYPE_TEXT);

    if (text != NULL) {
        gtk_editable_set_text(GTK_EDITABLE(text), PICK(self, pastes));
        count_input(self);
        press(self, "Return");
    }
}

guint monkey_count_modes(void)
{
    guint count = 0;

    while (nb_mode_at(count) != NULL) {
        count++;
    }
    return count;
}

/* Also ones that make no sense, as another program could send. */
static GVariant *invent_parameter(const Monkey *self, const GVariantType *type)
{
    if (type == NULL) {
        return NULL;
    }
    if (g_variant_type_equal(type, G_VARIANT_TYPE_INT32)) {
        return g_variant_new_int32(g_rand_int_range(self->rand, -1, 11));
    }
    if (g_variant_type_equal(type, G_VARIANT_TYPE("(ii)"))) {
        const int place = g_rand_int_range(self->rand, -1, 7);

        return g_variant_new("(ii)", place, g_rand_int_range(self->rand, -1, 11));
    }
    if (below(self, 8) == 0) {
        return g_variant_new_string(PICK(self, pastes));
    }
    return g_variant_new_string(nb_mode_at(below(self, monkey_count_modes()))->name);
}

/* Not under a dialog, which is modal. */
static void activate_action(Monkey *self)
{
    GActionGroup *group = G_ACTION_GROUP(self->fixture->window);
    g_auto(GStrv) names = g_action_group_list_actions(group);
    const char *name = names[below(self, g_strv_length(names))];

    if (window_top(self->fixture) == self->fixture->window) {
        g_action_group_activate_action(
            group, name,
            invent_parameter(self, g_action_group_get_action_parameter_type(group, name)));
        count_input(self);
    }
}

/* Few names, so that it comes back to each. */
static void change_player(Monkey *self)
{
    const char *const actions[] = {"win.add-player", "win.player", "win.player"};

    if (window_top(self->fixture) == self->fixture->window) {
        const char *action = PICK(self, actions);

        gtk_widget_activate_action(self->fixture->window, action, "s", pastes[below(self, 4)]);
        count_input(self);
    }
}

static void flip_setting(Monkey *self)
{
    g_settings_set_boolean(self->fixture->settings, PICK(self, switches), below(self, 2) == 0);
    count_input(self);
}

static void resize(Monkey *self)
{
    gtk_window_set_default_size(GTK_WINDOW(window_top(self->fixture)),
                                g_rand_int_range(self->rand, 360, 1000),
                                g_rand_int_range(self->rand, 400, 800));
    count_input(self);
}

/* Quitting is allowed only rarely, so that a program lives long enough to grow. */
static void ration_quitting(Monkey *self)
{
    GAction *quit = g_action_map_lookup_action(G_ACTION_MAP(self->fixture->application), "quit");

    g_simple_action_set_enabled(G_SIMPLE_ACTION(quit), below(self, 50) == 0);
}

void monkey_move(Monkey *self)
{
    static void (*const moves[])(Monkey * self) = {
        press_plain_key, press_plain_key, press_plain_key, press_plain_key, press_plain_key,
        press_shortcut,  press_shortcut,  press_shortcut,  throw_guess,     throw_guess,
        throw_guess,     click_button,    click_button,    click_button,    click_row,
        click_row,       activate_action, activate_action, paste,           flip_setting,
        resize,          change_player,
    };

    ration_quitting(self);
    PICK(self, moves)(self);
}
