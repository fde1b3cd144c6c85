#include "desktop/keys.h"

#include "desktop/deadline.h"
#include "desktop/desktop.h"
#include "desktop/screen.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

enum { REPEATS = 5 };

static KeySym keysym_of(const char *name)
{
    static const struct {
        const char *name;
        KeySym keysym;
    } modifiers[] = {{"ctrl", XK_Control_L}, {"alt", XK_Alt_L}, {"shift", XK_Shift_L}};

    for (gsize i = 0; i < G_N_ELEMENTS(modifiers); i++) {
        if (g_str_equal(name, modifiers[i].name)) {
            return modifiers[i].keysym;
        }
    }
    return XStringToKeysym(name);
}

/* Requests are only queued here, so that a stalled test never leaves a key down to repeat. */
static void send_key(KeySym keysym, Bool is_down)
{
    const KeyCode keycode = XKeysymToKeycode(screen_display(), keysym);

    g_assert_cmpuint(keycode, !=, 0);
    XTestFakeKeyEvent(screen_display(), keycode, is_down, CurrentTime);
}

static void press_chord(const char *chord)
{
    g_auto(GStrv) names = g_strsplit(chord, "+", -1);
    const guint count = g_strv_length(names);

    for (guint i = 0; i < count; i++) {
        send_key(keysym_of(names[i]), True);
    }
    for (guint i = count; i > 0; i--) {
        send_key(keysym_of(names[i - 1]), False);
    }
}

void keys_press(const char *chords)
{
    g_auto(GStrv) list = g_strsplit(chords, " ", -1);

    for (guint i = 0; list[i] != NULL; i++) {
        press_chord(list[i]);
    }
    XSync(screen_display(), False);
}

static char *dup_chord_for(char character)
{
    const KeySym keysym = (guchar)character;
    const KeyCode keycode = XKeysymToKeycode(screen_display(), keysym);

    if (character == '\n') {
        return g_strdup("Return");
    }
    if (XkbKeycodeToKeysym(screen_display(), keycode, 0, 0) == keysym) {
        return g_strdup(XKeysymToString(keysym));
    }
    return g_strconcat("shift+", XKeysymToString(keysym), NULL);
}

void keys_type(const char *text)
{
    for (const char *next = text; *next != '\0'; next++) {
        g_autofree char *chord = dup_chord_for(*next);

        press_chord(chord);
    }
    XSync(screen_display(), False);
}

/* Xlib forgets its copy of the layout only when it reads the server's notice. */
void keys_set_layout(const char *layout)
{
    XMappingEvent notice = {.type = MappingNotify,
                            .display = screen_display(),
                            .request = MappingKeyboard,
                            .first_keycode = 8,
                            .count = 248};

    g_assert_true(desktop_call(WORDS("setxkbmap", layout)));
    XSync(screen_display(), True);
    XRefreshKeyboardMapping(&notice);
}

/* Beside the window's own program, and on a connection that hears nothing else. */
static Display *overhear_keys(void)
{
    Display *display = XOpenDisplay(NULL);
    guchar bits[XIMaskLen(XI_KeyPress)] = {1 << XI_KeyPress};
    XIEventMask mask = {XIAllMasterDevices, sizeof bits, bits};
    Window focus = None;
    int revert = 0;

    XIQueryVersion(display, &(int){2}, &(int){0});
    XGetInputFocus(display, &focus, &revert);
    XISelectEvents(display, focus, &mask, 1);
    XISelectEvents(display, screen_active_window(), &mask, 1);
    XSync(display, False);
    return display;
}

static int count_events(Display *display)
{
    XSync(display, False);
    return XQLength(display);
}

void keys_hold(const char *name)
{
    Display *listener = overhear_keys();

    send_key(keysym_of(name), True);
    XSync(screen_display(), False);
    for (Deadline deadline = deadline_new(); count_events(listener) <= REPEATS;) {
        g_assert_true(deadline_wait(&deadline));
    }
    XCloseDisplay(listener);
}

void keys_release(const char *name)
{
    send_key(keysym_of(name), False);
    XSync(screen_display(), False);
}

gboolean keys_has_num_lock(void)
{
    XkbStateRec state = {0};

    XkbGetState(screen_display(), XkbUseCoreKbd, &state);
    return (state.locked_mods & XkbKeysymToModifiers(screen_display(), XK_Num_Lock)) != 0;
}
