#include "gui/keyboard.h"

#include "gui/widgets.h"
#include "gui/window-fixture.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

static const struct {
    GdkModifierType mask;
    KeySym key;
} modifier_keys[] = {
    {GDK_CONTROL_MASK, GDK_KEY_Control_L},
    {GDK_ALT_MASK, GDK_KEY_Alt_L},
    {GDK_SHIFT_MASK, GDK_KEY_Shift_L},
};

static void move_key(Display *display, KeySym key, gboolean is_down)
{
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, key), is_down, CurrentTime);
}

static void move_modifiers(Display *display, GdkModifierType modifiers, gboolean is_down)
{
    for (gsize i = 0; i < G_N_ELEMENTS(modifier_keys); i++) {
        if ((modifiers & modifier_keys[i].mask) != 0) {
            move_key(display, modifier_keys[i].key, is_down);
        }
    }
}

/* No window manager is there to do it. */
static void give_focus(Display *display, GtkWidget *window)
{
    XSetInputFocus(display, gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window))),
                   RevertToNone, CurrentTime);
}

void keyboard_press(GtkWidget *window, const char *accelerator)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    GdkModifierType modifiers = 0;
    guint key = 0;

    g_assert_true(gtk_accelerator_parse(accelerator, &key, &modifiers));
    WAIT_UNTIL(gtk_widget_get_mapped(window));
    give_focus(display, window);
    move_modifiers(display, modifiers, TRUE);
    move_key(display, key, TRUE);
    move_key(display, key, FALSE);
    move_modifiers(display, modifiers, FALSE);
    XSync(display, False);
    settle();
}

void pointer_click(GtkWidget *widget, guint button)
{
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    GtkNative *window = gtk_widget_get_native(widget);
    graphene_rect_t bounds;
    double x = 0;
    double y = 0;

    wait_for_frame(widget);
    bounds = find_bounds(widget);
    gtk_native_get_surface_transform(window, &x, &y);
    XWarpPointer(display, None, gdk_x11_surface_get_xid(gtk_native_get_surface(window)), 0, 0, 0, 0,
                 (int)(x + bounds.origin.x + bounds.size.width / 2),
                 (int)(y + bounds.origin.y + bounds.size.height / 2));
    XTestFakeButtonEvent(display, button, True, CurrentTime);
    XTestFakeButtonEvent(display, button, False, CurrentTime);
    XWarpPointer(display, None, DefaultRootWindow(display), 0, 0, 0, 0, G_MAXINT16, G_MAXINT16);
    XSync(display, False);
    wait_for_frame(GTK_WIDGET(window));
}
