#include "gui/players/nb-name-field.h"

#include "gui/widgets/nb-template.h"
#include "platform/nb-desktop.h"

/* How long an input method may take to answer a key, and then to finish its answer. */
enum { ANSWER_MS = 500, FINISH_MS = 40 };

struct _NbNameField {
    GtkEntry parent_instance;
    GtkEventControllerKey *text_keys; /* the GtkText's own, which feeds the input method */
    GtkIMContext *method;
    char *composing;
    guint busy_source; /* while the input method may still be at work */
    GQueue held_keys;  /* GdkEvent */
};

G_DEFINE_FINAL_TYPE(NbNameField, nb_name_field, GTK_TYPE_ENTRY)

static GtkText *text_of(NbNameField *self)
{
    return GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(self)));
}

static void release_keys_cb(gpointer field)
{
    NbNameField *self = field;

    self->busy_source = 0;
    while (!g_queue_is_empty(&self->held_keys)) {
        g_autoptr(GdkEvent) key = g_queue_pop_head(&self->held_keys);

        gdk_display_put_event(gdk_event_get_display(key), key);
    }
}

static void stay_busy(NbNameField *self, guint milliseconds)
{
    g_clear_handle_id(&self->busy_source, g_source_remove);
    self->busy_source = g_timeout_add_once(milliseconds, release_keys_cb, self);
}

static void changed_cb(NbNameField *self)
{
    if (self->busy_source != 0) {
        stay_busy(self, FINISH_MS);
    }
    nb_property_take_text(
        self, "typed",
        g_strconcat(gtk_editable_get_text(GTK_EDITABLE(self)), self->composing, NULL));
}

static void preedit_changed_cb(NbNameField *self, const char *composing)
{
    g_free(self->composing);
    self->composing = g_strdup(composing);
    changed_cb(self);
}

static gboolean is_composing(const NbNameField *self)
{
    return self->composing != NULL && self->composing[0] != '\0';
}

static gboolean is_composing_hangul(const NbNameField *self)
{
    return is_composing(self) &&
           g_unichar_get_script(g_utf8_get_char(self->composing)) == G_UNICODE_SCRIPT_HANGUL;
}

static gboolean is_editing_key(guint keyval, GdkModifierType state)
{
    static const guint keys[] = {
        GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_Tab,  GDK_KEY_ISO_Left_Tab, GDK_KEY_BackSpace,
        GDK_KEY_Delete, GDK_KEY_Escape,   GDK_KEY_Left, GDK_KEY_Right,        GDK_KEY_Up,
        GDK_KEY_Down,   GDK_KEY_Home,     GDK_KEY_End,
    };

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keyval == keys[i]) {
            return TRUE;
        }
    }
    return (state & GDK_CONTROL_MASK) != 0 && keyval >= GDK_KEY_a && keyval <= GDK_KEY_z;
}

/* ibus-hangul takes every key and sends back those that it has no use for, and GTK 4 then loses
 * all but the printable ones. So they go past the input method, after ending the syllable. While it
 * composes, Backspace stays its own, as does every key in a script that is chosen from a list. */
static void route_key(NbNameField *self, guint keyval, GdkModifierType state)
{
    if (is_editing_key(keyval, state) &&
        (!is_composing(self) || (is_composing_hangul(self) && keyval != GDK_KEY_BackSpace))) {
        nb_name_field_finish(self);
        gtk_event_controller_key_set_im_context(self->text_keys, NULL);
        return;
    }
    if (gtk_event_controller_key_get_im_context(self->text_keys) == NULL) {
        gtk_event_controller_key_set_im_context(self->text_keys, self->method);
    }
    if (gdk_keyval_to_unicode(keyval) != 0) {
        stay_busy(self, ANSWER_MS);
    }
}

/* A key that goes past must not overtake those before it, so it waits, and all behind it. */
static gboolean key_pressed_cb(NbNameField *self, guint keyval, G_GNUC_UNUSED guint keycode,
                               GdkModifierType state, GtkEventController *keys)
{
    if (self->busy_source != 0 &&
        (is_editing_key(keyval, state) || !g_queue_is_empty(&self->held_keys))) {
        g_queue_push_tail(&self->held_keys,
                          gdk_event_ref(gtk_event_controller_get_current_event(keys)));
        return GDK_EVENT_STOP;
    }
    route_key(self, keyval, state);
    return GDK_EVENT_PROPAGATE;
}

/* On Windows, GTK listens to the IME only if that is on when it hears of the focus. */
static void focus_changed_cb(NbNameField *self)
{
    const gboolean has_focus = gtk_widget_has_focus(GTK_WIDGET(text_of(self)));

    gtk_im_context_focus_out(self->method);
    nb_desktop_allow_ime(has_focus);
    if (has_focus) {
        gtk_im_context_focus_in(self->method);
    }
}

static GtkEventControllerKey *find_text_keys(GtkText *text)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(text));

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_EVENT_CONTROLLER_KEY(controller) &&
            gtk_event_controller_key_get_im_context(GTK_EVENT_CONTROLLER_KEY(controller)) != NULL) {
            return GTK_EVENT_CONTROLLER_KEY(controller);
        }
    }
    g_return_val_if_reached(NULL);
}

static void dispose(GObject *object)
{
    NbNameField *self = NB_NAME_FIELD(object);

    if (text_of(self) != NULL) {
        g_signal_handlers_disconnect_by_data(text_of(self), self);
    }
    g_clear_pointer(&self->composing, g_free);
    g_clear_handle_id(&self->busy_source, g_source_remove);
    g_queue_clear_full(&self->held_keys, (GDestroyNotify)gdk_event_unref);
    G_OBJECT_CLASS(nb_name_field_parent_class)->dispose(object);
}

static void nb_name_field_class_init(NbNameFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_INSTALL_PROPERTIES(klass, {"typed", G_TYPE_STRING});
}

static void nb_name_field_init(NbNameField *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->text_keys = find_text_keys(text_of(self));
    self->method = gtk_event_controller_key_get_im_context(self->text_keys);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect_swapped(text_of(self), "changed", G_CALLBACK(changed_cb), self);
    g_signal_connect_swapped(text_of(self), "preedit-changed", G_CALLBACK(preedit_changed_cb),
                             self);
    g_signal_connect_swapped(text_of(self), "notify::has-focus", G_CALLBACK(focus_changed_cb),
                             self);
    g_object_set(self, "typed", "", "width-chars", 8, NULL);
}

const char *nb_name_field_finish(NbNameField *self)
{
    if (is_composing(self)) {
        gtk_im_context_reset(self->method);
    }
    return gtk_editable_get_text(GTK_EDITABLE(self));
}
