#include "gui/widgets/nb-keypad.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-digit-entry.h"
#include "gui/widgets/nb-keypad-key.h"
#include "gui/widgets/nb-notepad.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

struct _NbKeypad {
    GtkBox parent_instance;
    GtkGrid *grid;
    NbKeypadKey *keys[NB_DIGIT_COUNT];
};

G_DEFINE_FINAL_TYPE(NbKeypad, nb_keypad, GTK_TYPE_BOX)

enum { TYPED, ERASED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void arrange_cb(NbKeypad *self)
{
    GtkLayoutManager *grid = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
    int columns = NB_DIGIT_COUNT;

    if (nb_zoom_get_shape(self).is_narrow) {
        columns /= 2;
    }
    for (int slot = 0; slot < NB_DIGIT_COUNT; slot++) {
        GtkWidget *key = GTK_WIDGET(self->keys[nb_digit_at_column(slot)]);

        g_object_set(gtk_layout_manager_get_layout_child(grid, key), "column", slot % columns,
                     "row", slot / columns, NULL);
    }
}

static void show_notes_cb(NbKeypad *self)
{
    const NbNoteLayers *layers = nb_notepad_get_layers(nb_property_get_pointer(self, "notepad"));

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        nb_keypad_key_show(self->keys[digit], nb_note_view_of_key(layers, digit));
    }
}

/* A screen reader echoes the entry only while it has the focus. */
static void echo(NbKeypad *self, const NbDigitEntry *entry)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL &&
        gtk_text_get_visibility(GTK_TEXT(nb_digit_entry_get_field(entry)))) {
        nb_announce(GTK_WIDGET(self), nb_digit_entry_get_text(entry));
    }
}

static void key_clicked_cb(NbKeypad *self, NbKeypadKey *key)
{
    NbDigitEntry *entry = nb_property_get_pointer(self, "entry");
    const guint digit = nb_keypad_key_get_digit(key);

    if (!gtk_widget_get_can_target(GTK_WIDGET(key))) {
        return;
    }
    if (nb_property_get_flag(self, "marking")) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.mark", "i", digit);
    } else if (gtk_widget_get_visible(GTK_WIDGET(entry))) {
        nb_digit_entry_press(entry, digit);
        echo(self, entry);
    } else {
        g_signal_emit(self, signals[TYPED], 0, digit);
    }
}

static void erase_cb(NbKeypad *self)
{
    NbDigitEntry *entry = nb_property_get_pointer(self, "entry");

    if (gtk_widget_get_visible(GTK_WIDGET(entry))) {
        g_signal_emit_by_name(nb_digit_entry_get_field(entry), "backspace");
        echo(self, entry);
    } else {
        g_signal_emit(self, signals[ERASED], 0);
    }
}

/* After a click, Enter throws what was typed. */
static void pressed_cb(const NbKeypad *self)
{
    GtkWidget *entry = nb_property_get_pointer(self, "entry");

    if (gtk_widget_get_visible(entry)) {
        gtk_widget_grab_focus(entry);
    }
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD) {
        return GTK_WIDGET_CLASS(nb_keypad_parent_class)->focus(widget, direction);
    }
    return gtk_widget_get_focus_child(widget) == NULL &&
           gtk_widget_grab_focus(GTK_WIDGET(NB_KEYPAD(widget)->keys[1]));
}

static void nb_keypad_class_init(NbKeypadClass *klass)
{
    GTK_WIDGET_CLASS(klass)->focus = focus;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    NB_INSTALL_PROPERTIES(klass, {"allow-zero", G_TYPE_BOOLEAN}, {"entry", NB_TYPE_DIGIT_ENTRY},
                          {"notepad", NB_TYPE_NOTEPAD}, {"marking", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-keypad");
    NB_BIND_CHILDREN(klass, NbKeypad, grid);
    NB_BIND_CALLBACKS(klass, erase_cb, pressed_cb);
    signals[TYPED] = nb_signal_new(NB_TYPE_KEYPAD, "typed", G_TYPE_UINT);
    signals[ERASED] = nb_signal_new(NB_TYPE_KEYPAD, "erased", G_TYPE_NONE);
}

static void nb_keypad_init(NbKeypad *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int slot = 0; slot < NB_DIGIT_COUNT; slot++) {
        NbKeypadKey *key = nb_keypad_key_new(nb_digit_at_column(slot));

        self->keys[nb_digit_at_column(slot)] = key;
        g_signal_connect_swapped(key, "clicked", G_CALLBACK(key_clicked_cb), self);
        gtk_grid_attach(self->grid, GTK_WIDGET(key), slot, 0, 1, 1);
    }
    g_object_bind_property(self, "allow-zero", self->keys[0], "visible", G_BINDING_SYNC_CREATE);
    nb_follow(self, "notepad", "changed", G_CALLBACK(show_notes_cb));
    nb_zoom_watch(self, G_CALLBACK(arrange_cb));
}
