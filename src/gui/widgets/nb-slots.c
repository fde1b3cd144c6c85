#include "gui/widgets/nb-slots.h"

#include "gui/widgets/nb-template.h"

struct _NbSlots {
    AdwBin parent_instance;
    GtkOverlay *overlay;
    GtkWidget *row;
    GtkEditable *entry;
};

NB_DEFINE_WIDGET(NbSlots, nb_slots, ADW_TYPE_BIN)

static int count_slots(const NbSlots *self)
{
    return (int)nb_property_get_number(self, "count");
}

static int count_characters(const NbSlots *self)
{
    return (int)g_utf8_strlen(gtk_editable_get_text(self->entry), -1);
}

static gboolean text_fits(const NbSlots *self)
{
    return count_characters(self) <= count_slots(self);
}

static void show_slot(const NbSlots *self, GtkWidget *slot, int place)
{
    const int caret = gtk_editable_get_position(self->entry);
    g_autofree char *text = NULL;
    int start = 0;
    int end = 0;
    const gboolean has_selection = gtk_editable_get_selection_bounds(self->entry, &start, &end);

    if (text_fits(self) && place < count_characters(self)) {
        text = gtk_editable_get_chars(self->entry, place, place + 1);
    }
    gtk_label_set_text(GTK_LABEL(slot), text);
    gtk_widget_set_visible(slot, place < count_slots(self));
    nb_widget_set_css_class(slot, "filled", text != NULL);
    nb_widget_set_css_class(slot, "chosen", place >= start && place < end);
    nb_widget_set_css_class(slot, "caret",
                            !has_selection && place == MIN(caret, count_slots(self) - 1));
    nb_widget_set_css_class(slot, "last", caret == count_slots(self));
}

static void refresh_cb(NbSlots *self)
{
    GtkWidget *slot = gtk_widget_get_first_child(self->row);

    for (int place = 0; slot != NULL; place++, slot = gtk_widget_get_next_sibling(slot)) {
        show_slot(self, slot, place);
    }
    gtk_widget_set_opacity(self->row, text_fits(self));
    gtk_widget_set_opacity(GTK_WIDGET(self->entry), !text_fits(self));
}

/* A click selects its slot's digit, so that the next one replaces it; a double click selects all.
 */
static void pressed_cb(NbSlots *self, int clicks, double x, G_GNUC_UNUSED double y,
                       GtkGesture *gesture)
{
    const int place = (int)(x * count_slots(self) / gtk_widget_get_width(GTK_WIDGET(self)));

    if (!text_fits(self)) {
        return;
    }
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_text_grab_focus_without_selecting(GTK_TEXT(gtk_editable_get_delegate(self->entry)));
    if (clicks == 1) {
        gtk_editable_select_region(self->entry, place, place + 1);
    } else {
        gtk_editable_select_region(self->entry, 0, -1);
    }
}

static void nb_slots_class_init(NbSlotsClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"count", G_TYPE_UINT});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-slots");
    NB_BIND_CHILDREN(klass, NbSlots, overlay, row);
    NB_BIND_CALLBACKS(klass, pressed_cb);
}

void nb_slots_set_entry(NbSlots *self, GtkEditable *entry)
{
    if (self->entry != NULL) {
        gtk_overlay_remove_overlay(self->overlay, GTK_WIDGET(self->entry));
    }
    self->entry = entry;
    gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(entry));
    g_object_connect(gtk_editable_get_delegate(entry), "swapped-object-signal::changed", refresh_cb,
                     self, "swapped-object-signal::notify::cursor-position", refresh_cb, self,
                     "swapped-object-signal::notify::selection-bound", refresh_cb, self, NULL);
    g_signal_connect_object(self, "notify::count", G_CALLBACK(refresh_cb), entry,
                            G_CONNECT_DEFAULT);
    refresh_cb(self);
}

gboolean nb_slots_are_full(const NbSlots *self)
{
    int start = 0;
    int end = 0;

    gtk_editable_get_selection_bounds(self->entry, &start, &end);
    return count_characters(self) - (end - start) >= count_slots(self);
}
