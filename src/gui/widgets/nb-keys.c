#include "gui/widgets/nb-keys.h"

/* Only an ASCII one: Thai has its own digits above keys that mean something else. */
static int find_shifted_digit(guint keycode)
{
    g_autofree GdkKeymapKey *keys = NULL;
    g_autofree guint *keyvals = NULL;
    int count = 0;

    gdk_display_map_keycode(gdk_display_get_default(), keycode, &keys, &keyvals, &count);
    for (int i = 0; i < count; i++) {
        const gunichar c = gdk_keyval_to_unicode(keyvals[i]);

        if (keys[i].level <= 1 && c >= '0' && c <= '9') {
            return g_unichar_digit_value(c);
        }
    }
    return -1;
}

int nb_key_find_digit(guint keyval, guint keycode, GdkModifierType state)
{
    const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(keyval));

    if (digit >= 0 || (state & GDK_SHIFT_MASK) != 0) {
        return digit;
    }
    return find_shifted_digit(keycode);
}

gboolean nb_key_is_enter(guint keyval)
{
    return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

int nb_key_find_step(guint keyval)
{
    if (keyval == GDK_KEY_Up) {
        return -1;
    }
    return keyval == GDK_KEY_Down;
}

void nb_editable_type_digit(GtkEditable *editable, guint digit)
{
    /* Terminated: GTK copies the whole string, whatever length it is told. */
    const char text[] = {(char)('0' + digit), '\0'};
    int position = 0;

    gtk_editable_delete_selection(editable);
    position = gtk_editable_get_position(editable);
    gtk_editable_insert_text(editable, text, -1, &position);
    gtk_editable_set_position(editable, position);
}

gboolean nb_code_key_pressed_cb(GtkEventController *keys, guint keyval, guint keycode,
                                GdkModifierType state)
{
    const int digit = nb_key_find_digit(keyval, keycode, state);

    if (digit < 0 || keyval == GDK_KEY_minus) {
        return GDK_EVENT_PROPAGATE;
    }
    nb_editable_type_digit(GTK_EDITABLE(gtk_event_controller_get_widget(keys)), (guint)digit);
    return GDK_EVENT_STOP;
}
