#include "gui/widgets/nb-slots.h"

#include "core/nb-rules.h"
#include "gui/widgets/nb-template.h"

struct _NbSlots {
    AdwBin parent_instance;
    GtkOverlay *overlay;
    GtkWidget *row;
    GtkEditable *entry;
    int count;
};

G_DEFINE_FINAL_TYPE(NbSlots, nb_slots, ADW_TYPE_BIN)

enum { PROP_ENTRY = 1 };

static int count_characters(const NbSlots *self)
{
    return (int)g_utf8_strlen(gtk_editable_get_text(self->entry), -1);
}

static gboolean text_fits(const NbSlots *self)
{
    return count_characters(self) <= self->count;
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
    gtk_widget_set_visible(slot, place < self->count);
    nb_widget_set_css_class(slot, "filled", text != NULL);
    nb_widget_set_css_class(slot, "chosen", place >= start && place < end);
    nb_widget_set_css_class(slot, "caret", !has_selection && place == MIN(caret, self->count - 1));
    nb_widget_set_css_class(slot, "last", caret == self->count);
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
    const int place = (int)(x * self->count / gtk_widget_get_width(GTK_WIDGET(self)));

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

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    static const char *const changes[] = {"changed", "notify::cursor-position",
                                          "notify::selection-bound"};
    NbSlots *self = NB_SLOTS(object);

    self->entry = g_value_get_object(value);
    gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->entry));
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_signal_connect_object(gtk_editable_get_delegate(self->entry), changes[i],
                                G_CALLBACK(refresh_cb), self, G_CONNECT_SWAPPED);
    }
    refresh_cb(self);
}

static void nb_slots_class_init(NbSlotsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_ENTRY,
        g_param_spec_object("entry", NULL, NULL, GTK_TYPE_EDITABLE, G_PARAM_WRITABLE));
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-slots"));
    gtk_widget_class_bind_template_child(widget_class, NbSlots, overlay);
    gtk_widget_class_bind_template_child(widget_class, NbSlots, row);
    gtk_widget_class_bind_template_callback(widget_class, pressed_cb);
}

static void nb_slots_init(NbSlots *self)
{
    self->count = NB_MAX_LENGTH;
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_slots_set_count(NbSlots *self, guint count)
{
    g_return_if_fail(count >= 1 && count <= NB_MAX_LENGTH);
    self->count = (int)count;
    refresh_cb(self);
}
