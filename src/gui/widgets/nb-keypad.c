#include "gui/widgets/nb-keypad.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-keypad-key.h"
#include "gui/widgets/nb-template.h"

struct _NbKeypad {
    GtkGrid parent_instance;
    GtkWidget *backspace;
    NbKeypadKey *keys[NB_DIGIT_COUNT];
    NbGameModel *model;
    GSignalGroup *model_signals;
    gboolean notes_mode;
};

G_DEFINE_FINAL_TYPE(NbKeypad, nb_keypad, GTK_TYPE_GRID)

enum { TOUCHED, TYPED, ERASED, N_SIGNALS };
static guint signals[N_SIGNALS];

enum { KEYS_PER_ROW = 5 };

static NbMark mark_of(const NbKeypad *self, guint digit)
{
    if (self->model == NULL) {
        return NB_MARK_NONE;
    }
    return nb_game_model_get_mark(self->model, digit);
}

static void refresh_cb(NbKeypad *self)
{
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        nb_keypad_key_set_mark(self->keys[digit], mark_of(self, digit));
    }
    if (self->model != NULL) {
        nb_keypad_set_allow_zero(self, nb_game_get_rules(NB_GAME(self->model)).allow_zero);
    }
}

static void marked_cb(NbKeypad *self, guint digit)
{
    g_autofree char *words = nb_mark_describe(digit, mark_of(self, digit));

    nb_keypad_key_set_mark(self->keys[digit], mark_of(self, digit));
    nb_announce(GTK_WIDGET(self), words);
}

static void mark_requested_cb(NbKeypad *self, const NbKeypadKey *key)
{
    if (self->model != NULL) {
        nb_game_model_cycle_mark(self->model, nb_keypad_key_get_digit(key));
    }
}

static void key_clicked_cb(NbKeypad *self, const NbKeypadKey *key)
{
    if (self->notes_mode) {
        mark_requested_cb(self, key);
    } else {
        g_signal_emit(self, signals[TYPED], 0, nb_keypad_key_get_digit(key));
    }
}

static void backspace_clicked_cb(NbKeypad *self)
{
    g_signal_emit(self, signals[ERASED], 0);
}

static void pressed_cb(NbKeypad *self)
{
    g_signal_emit(self, signals[TOUCHED], 0);
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD) {
        return GTK_WIDGET_CLASS(nb_keypad_parent_class)->focus(widget, direction);
    }
    return gtk_widget_get_focus_child(widget) == NULL &&
           gtk_widget_grab_focus(GTK_WIDGET(NB_KEYPAD(widget)->keys[1]));
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_KEYPAD(object)->model_signals);
    g_clear_object(&NB_KEYPAD(object)->model);
    G_OBJECT_CLASS(nb_keypad_parent_class)->dispose(object);
}

static void nb_keypad_class_init(NbKeypadClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->focus = focus;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-keypad"));
    gtk_widget_class_bind_template_child(widget_class, NbKeypad, backspace);
    gtk_widget_class_bind_template_callback(widget_class, backspace_clicked_cb);
    gtk_widget_class_bind_template_callback(widget_class, pressed_cb);
    signals[TOUCHED] = g_signal_new("touched", NB_TYPE_KEYPAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[TYPED] = g_signal_new("typed", NB_TYPE_KEYPAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[ERASED] = g_signal_new("erased", NB_TYPE_KEYPAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

/* In the order of a keyboard's number row: 0 comes last. */
static void add_key(NbKeypad *self, int slot)
{
    const guint digit = (guint)(slot + 1) % NB_DIGIT_COUNT;
    NbKeypadKey *key = nb_keypad_key_new(digit);

    self->keys[digit] = key;
    g_signal_connect_swapped(key, "clicked", G_CALLBACK(key_clicked_cb), self);
    g_signal_connect_swapped(key, "mark-requested", G_CALLBACK(mark_requested_cb), self);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(key), slot % KEYS_PER_ROW, slot / KEYS_PER_ROW, 1,
                    1);
    gtk_widget_insert_before(GTK_WIDGET(key), GTK_WIDGET(self), self->backspace);
}

static void nb_keypad_init(NbKeypad *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int slot = 0; slot < NB_DIGIT_COUNT; slot++) {
        add_key(self, slot);
    }
    nb_keypad_set_allow_zero(self, FALSE);
    self->model_signals = g_signal_group_new(NB_TYPE_GAME_MODEL);
    g_signal_group_connect_swapped(self->model_signals, "started", G_CALLBACK(refresh_cb), self);
    g_signal_group_connect_swapped(self->model_signals, "marked", G_CALLBACK(marked_cb), self);
}

void nb_keypad_set_model(NbKeypad *self, NbGameModel *model)
{
    g_set_object(&self->model, model);
    g_signal_group_set_target(self->model_signals, model);
    refresh_cb(self);
}

/* Backspace takes the place of a missing 0, or else a column of its own. */
void nb_keypad_set_allow_zero(NbKeypad *self, gboolean allow_zero)
{
    GtkLayoutManager *grid = gtk_widget_get_layout_manager(GTK_WIDGET(self));
    const int zero_keys = allow_zero != FALSE;

    gtk_widget_set_visible(GTK_WIDGET(self->keys[0]), allow_zero);
    g_object_set(gtk_layout_manager_get_layout_child(grid, self->backspace), "column",
                 KEYS_PER_ROW - 1 + zero_keys, "row", 1 - zero_keys, "row-span", 1 + zero_keys,
                 NULL);
}

void nb_keypad_set_notes_mode(NbKeypad *self, gboolean notes_mode)
{
    self->notes_mode = notes_mode;
    nb_widget_set_css_class(GTK_WIDGET(self), "notes-mode", notes_mode);
}
