#include "gui/widgets/nb-keypad.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-keypad-key.h"
#include "gui/widgets/nb-notepad.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

struct _NbKeypad {
    GtkBox parent_instance;
    GtkWidget *notepad;
    GtkWidget *key_row;
    GtkGrid *grid;
    NbKeypadKey *keys[NB_DIGIT_COUNT];
    NbGameModel *model;
    GSignalGroup *model_signals;
    NbNoteLayers layers;
    guint fact_kinds; /* a bit for each NbFactsKind that is shown */
    gboolean allow_zero;
    gboolean notes_mode;
    gboolean saves_room;
    gboolean is_visited; /* the notepad was unfolded for the focus */
    guint fold_idle;
};

G_DEFINE_FINAL_TYPE(NbKeypad, nb_keypad, GTK_TYPE_BOX)

enum { TOUCHED, TYPED, ERASED, N_SIGNALS };
static guint signals[N_SIGNALS];

/* In pixels: the narrowest key that suits a finger, and what stands beside the keys and between
 * them. */
enum { LEAST_KEY = 40, BESIDE_KEYS = 56, KEY_GAP = 2 };

static gboolean needs_grid_for_facts(NbKeypad *self)
{
    if (self->saves_room) {
        return (self->fact_kinds & 1U << NB_FACTS_SUPPOSED) != 0;
    }
    return self->fact_kinds != 0;
}

static gboolean is_unfolded(NbKeypad *self)
{
    return self->model != NULL &&
           (self->notes_mode || self->is_visited || needs_grid_for_facts(self) ||
            nb_zoom_is(GTK_WIDGET(self), "wide"));
}

static int count_columns(NbKeypad *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    const int keys = NB_DIGIT_COUNT - !self->allow_zero;
    int width = 0;

    if (window != NULL) {
        width = gtk_widget_get_width(GTK_WIDGET(window));
    }
    if (is_unfolded(self) || self->saves_room || width == 0 ||
        width >= BESIDE_KEYS + keys * (LEAST_KEY + KEY_GAP)) {
        return NB_DIGIT_COUNT;
    }
    return NB_DIGIT_COUNT / 2;
}

/* In the order of a keyboard's number row: 0 comes last. */
static guint digit_at(int slot)
{
    return (guint)(slot + 1) % NB_DIGIT_COUNT;
}

static void arrange_keys_cb(NbKeypad *self)
{
    GtkLayoutManager *grid = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
    const int columns = count_columns(self);

    gtk_widget_set_visible(GTK_WIDGET(self->keys[0]), self->allow_zero);
    for (int slot = 0; slot < NB_DIGIT_COUNT; slot++) {
        GtkGridLayoutChild *key = GTK_GRID_LAYOUT_CHILD(
            gtk_layout_manager_get_layout_child(grid, GTK_WIDGET(self->keys[digit_at(slot)])));

        gtk_grid_layout_child_set_column(key, slot % columns);
        gtk_grid_layout_child_set_row(key, slot / columns);
    }
}

static void refresh_cb(NbKeypad *self)
{
    self->layers.written = (NbNotes){0};
    if (self->model != NULL) {
        self->layers.written = *nb_game_model_get_notes(self->model);
        self->allow_zero = nb_game_get_rules(NB_GAME(self->model)).allow_zero;
    }
    self->layers.notes = nb_notes_complete(&self->layers.written);
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        nb_keypad_key_show(self->keys[digit], nb_note_view_of_key(&self->layers, digit));
    }
    if (is_unfolded(self)) {
        nb_notepad_show(NB_NOTEPAD(self->notepad), &self->layers,
                        nb_game_get_rules(NB_GAME(self->model)));
    }
    gtk_widget_set_visible(self->notepad, is_unfolded(self));
    arrange_keys_cb(self);
}

static void marked_cb(NbKeypad *self, guint digit)
{
    g_autofree char *words = nb_mark_describe(digit, nb_game_model_get_mark(self->model, digit));

    nb_announce(GTK_WIDGET(self), words);
}

static void fold_cb(NbKeypad *self)
{
    self->fold_idle = 0;
    self->is_visited &= gtk_widget_get_focus_child(self->notepad) != NULL;
    refresh_cb(self);
}

/* Not at once: the focus is still on its way. */
static void notepad_left_cb(NbKeypad *self)
{
    if (self->model != NULL && self->fold_idle == 0) {
        self->fold_idle = g_idle_add_once((GSourceOnceFunc)fold_cb, self);
    }
}

static gboolean focus_open_notepad(NbKeypad *self)
{
    return gtk_widget_get_visible(self->notepad) &&
           gtk_widget_get_focus_child(self->notepad) == NULL &&
           gtk_widget_grab_focus(self->notepad);
}

static void realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(nb_keypad_parent_class)->realize(widget);
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout",
                            G_CALLBACK(arrange_keys_cb), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void unrealize(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_frame_clock(widget), arrange_keys_cb,
                                         widget);
    GTK_WIDGET_CLASS(nb_keypad_parent_class)->unrealize(widget);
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

/* Tab stops once in the notepad and once on the keys. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    NbKeypad *self = NB_KEYPAD(widget);
    const GtkWidget *from = gtk_widget_get_focus_child(widget);

    if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD) {
        return GTK_WIDGET_CLASS(nb_keypad_parent_class)->focus(widget, direction);
    }
    if (direction == GTK_DIR_TAB_FORWARD) {
        return from != self->key_row &&
               (focus_open_notepad(self) || gtk_widget_grab_focus(GTK_WIDGET(self->keys[1])));
    }
    if (from == NULL) {
        return gtk_widget_grab_focus(GTK_WIDGET(self->keys[1]));
    }
    return focus_open_notepad(self);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&NB_KEYPAD(object)->fold_idle, g_source_remove);
    g_clear_object(&NB_KEYPAD(object)->model_signals);
    g_clear_object(&NB_KEYPAD(object)->model);
    G_OBJECT_CLASS(nb_keypad_parent_class)->dispose(object);
}

static void nb_keypad_class_init(NbKeypadClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->focus = focus;
    widget_class->realize = realize;
    widget_class->unrealize = unrealize;
    g_type_ensure(NB_TYPE_NOTEPAD);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-keypad"));
    gtk_widget_class_bind_template_child(widget_class, NbKeypad, notepad);
    gtk_widget_class_bind_template_child(widget_class, NbKeypad, key_row);
    gtk_widget_class_bind_template_child(widget_class, NbKeypad, grid);
    gtk_widget_class_bind_template_callback(widget_class, notepad_left_cb);
    gtk_widget_class_bind_template_callback(widget_class, backspace_clicked_cb);
    gtk_widget_class_bind_template_callback(widget_class, pressed_cb);
    signals[TOUCHED] = nb_signal_new(NB_TYPE_KEYPAD, "touched", G_TYPE_NONE);
    signals[TYPED] = nb_signal_new(NB_TYPE_KEYPAD, "typed", G_TYPE_UINT);
    signals[ERASED] = nb_signal_new(NB_TYPE_KEYPAD, "erased", G_TYPE_NONE);
}

static void add_key(NbKeypad *self, int slot)
{
    NbKeypadKey *key = nb_keypad_key_new(digit_at(slot));

    self->keys[digit_at(slot)] = key;
    g_signal_connect_swapped(key, "clicked", G_CALLBACK(key_clicked_cb), self);
    g_signal_connect_swapped(key, "mark-requested", G_CALLBACK(mark_requested_cb), self);
    gtk_grid_attach(self->grid, GTK_WIDGET(key), slot, 0, 1, 1);
}

static void nb_keypad_init(NbKeypad *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int slot = 0; slot < NB_DIGIT_COUNT; slot++) {
        add_key(self, slot);
    }
    nb_zoom_watch(GTK_WIDGET(self), G_CALLBACK(refresh_cb));
    self->model_signals = g_signal_group_new(NB_TYPE_GAME_MODEL);
    g_signal_group_connect_swapped(self->model_signals, "changed", G_CALLBACK(refresh_cb), self);
    g_signal_group_connect_swapped(self->model_signals, "marked", G_CALLBACK(marked_cb), self);
}

void nb_keypad_set_model(NbKeypad *self, NbGameModel *model)
{
    g_set_object(&self->model, model);
    g_signal_group_set_target(self->model_signals, model);
    refresh_cb(self);
}

void nb_keypad_set_allow_zero(NbKeypad *self, gboolean allow_zero)
{
    self->allow_zero = allow_zero;
    arrange_keys_cb(self);
}

void nb_keypad_set_notes_mode(NbKeypad *self, gboolean notes_mode)
{
    self->notes_mode = notes_mode;
    nb_widget_set_css_class(GTK_WIDGET(self), "notes-mode", notes_mode);
    refresh_cb(self);
}

gboolean nb_keypad_enter_notepad(NbKeypad *self)
{
    self->is_visited = self->model != NULL;
    refresh_cb(self);
    return focus_open_notepad(self);
}

void nb_keypad_show_facts(NbKeypad *self, NbFactsKind kind, const NbNotes *facts)
{
    self->layers.facts[kind] = (NbNotes){0};
    self->fact_kinds &= ~(1U << kind);
    if (facts != NULL) {
        self->layers.facts[kind] = nb_notes_complete(facts);
        self->fact_kinds |= 1U << kind;
    }
    refresh_cb(self);
}

void nb_keypad_save_room(NbKeypad *self, gboolean saves_room)
{
    if (self->saves_room != saves_room) {
        self->saves_room = saves_room;
        refresh_cb(self);
    }
}

void nb_keypad_cite(NbKeypad *self, guint digits)
{
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        nb_widget_set_css_class(GTK_WIDGET(self->keys[digit]), "cited",
                                (digits & (1U << digit)) != 0);
    }
}
