#include "desktop/screen.h"

#include "desktop/deadline.h"

enum { PROPERTY_LIMIT = 1024, SOURCE_IS_PAGER = 2 };

/* A window may close between two questions about it. */
static int ignore_error_cb(G_GNUC_UNUSED Display *display, G_GNUC_UNUSED XErrorEvent *error)
{
    return 0;
}

Display *screen_display(void)
{
    static Display *display;

    if (display == NULL) {
        display = XOpenDisplay(NULL);
        g_assert_nonnull(display);
        XSetErrorHandler(ignore_error_cb);
    }
    return display;
}

/* For XFree(). NULL if there is none. */
static guchar *read_property(Window window, const char *name)
{
    Atom type = None;
    int format = 0;
    gulong count = 0;
    gulong left = 0;
    guchar *data = NULL;

    XGetWindowProperty(screen_display(), window, XInternAtom(screen_display(), name, False), 0,
                       PROPERTY_LIMIT, False, AnyPropertyType, &type, &format, &count, &left,
                       &data);
    return data;
}

static gulong read_number(Window window, const char *name)
{
    guchar *data = read_property(window, name);
    gulong number = 0;

    if (data != NULL) {
        memcpy(&number, data, sizeof number);
        XFree(data);
    }
    return number;
}

static gboolean is_viewable(Window window)
{
    XWindowAttributes attributes;

    return XGetWindowAttributes(screen_display(), window, &attributes) &&
           attributes.map_state == IsViewable;
}

/* openbox names itself on the root window before it is ready, so ask it to show a window. */
void screen_await_window_manager(void)
{
    Display *display = screen_display();
    const Window probe =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 9, 9, 0, 0, 0);

    for (Deadline deadline = deadline_new();
         !is_viewable(probe) || !read_number(probe, "WM_STATE");) {
        XMapWindow(display, probe);
        g_assert_true(deadline_wait(&deadline));
    }
    XDestroyWindow(display, probe);
    XSync(display, False);
}

Window screen_active_window(void)
{
    const Window active = read_number(DefaultRootWindow(screen_display()), "_NET_ACTIVE_WINDOW");

    if (!is_viewable(active)) {
        return None;
    }
    return active;
}

void screen_activate(Window window)
{
    Display *display = screen_display();
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = window,
                                  .message_type = XInternAtom(display, "_NET_ACTIVE_WINDOW", False),
                                  .format = 32,
                                  .data.l = {SOURCE_IS_PAGER}}};

    XSendEvent(display, DefaultRootWindow(display), False, SubstructureRedirectMask, &request);
    XSync(display, False);
}

Area screen_window_area(Window window)
{
    XWindowAttributes attributes = {0};
    Window child = None;
    Area area = {0};

    XGetWindowAttributes(screen_display(), window, &attributes);
    XTranslateCoordinates(screen_display(), window, attributes.root, 0, 0, &area.x, &area.y,
                          &child);
    area.width = attributes.width;
    area.height = attributes.height;
    return area;
}

GPid screen_window_owner(Window window)
{
    return (GPid)read_number(window, "_NET_WM_PID");
}

char *screen_window_title(Window window)
{
    guchar *data = read_property(window, "_NET_WM_NAME");
    char *title = g_strconcat("", (const char *)data, NULL);

    XFree(data);
    return title;
}
