#include "bench/screen-watch.h"

#include "desktop/keys.h"

#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>

enum { COLOURS = 8, SAMPLING_STEP = 13, LONGEST_WAIT_MS = 20000 };

double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

static Damage watch_screen(void)
{
    Display *display = screen_display();
    Damage damage = None;

    g_assert_true(XDamageQueryExtension(display, &(int){0}, &(int){0}));
    damage = XDamageCreate(display, DefaultRootWindow(display), XDamageReportNonEmpty);
    XSelectInput(display, DefaultRootWindow(display), PropertyChangeMask);
    return damage;
}

/* For anything to be drawn, or another window to become the active one. */
static void await_news(Damage damage)
{
    Display *display = screen_display();
    GPollFD connection = {.fd = ConnectionNumber(display), .events = G_IO_IN};

    if (XPending(display) == 0 && g_poll(&connection, 1, LONGEST_WAIT_MS) == 0) {
        g_error("Nothing appeared on the screen");
    }
    XSync(display, True);
    XDamageSubtract(display, damage, None, None);
}

static XImage *capture(Window window, Area area)
{
    return XGetImage(screen_display(), window, area.x, area.y, (guint)area.width,
                     (guint)area.height, AllPlanes, ZPixmap);
}

static guint count_colours(XImage *image)
{
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    const int count = image->width * image->height;

    for (int i = 0; i < count && g_hash_table_size(colours) < COLOURS; i += SAMPLING_STEP) {
        g_hash_table_add(colours,
                         GSIZE_TO_POINTER(XGetPixel(image, i % image->width, i / image->width)));
    }
    return g_hash_table_size(colours);
}

static gboolean has_pixels(GPid process)
{
    const Window window = screen_active_window();
    const Area area = screen_window_area(window);
    XImage *image = NULL;
    guint colours = 0;

    if (screen_window_owner(window) == process) {
        image = capture(window, (Area){0, 0, area.width, area.height});
    }
    if (image != NULL) {
        colours = count_colours(image);
        XDestroyImage(image);
    }
    return colours >= COLOURS;
}

void screen_watch_await_first_pixels(GPid process)
{
    const Damage damage = watch_screen();

    while (!has_pixels(process)) {
        await_news(damage);
    }
    XDamageDestroy(screen_display(), damage);
}

static Area locate(Window window, Patch patch)
{
    const Area whole = screen_window_area(window);

    return (Area){(int)(whole.width * patch.left), (int)(whole.height * patch.top),
                  (int)(whole.width * (patch.right - patch.left)),
                  (int)(whole.height * (patch.bottom - patch.top))};
}

static GBytes *look(Window window, Area area)
{
    XImage *image = capture(window, area);
    GBytes *pixels = NULL;

    g_assert_nonnull(image);
    pixels = g_bytes_new(image->data, (gsize)image->bytes_per_line * (gsize)image->height);
    XDestroyImage(image);
    return pixels;
}

static gboolean still_shows(Window window, Area area, const GBytes *before)
{
    g_autoptr(GBytes) now = look(window, area);

    return g_bytes_equal(now, before);
}

double screen_watch_time_keys(const char *chords, Patch patch)
{
    const Window window = screen_active_window();
    const Area area = locate(window, patch);
    const Damage damage = watch_screen();
    g_autoptr(GBytes) before = look(window, area);
    const gint64 start = g_get_monotonic_time();
    double elapsed = 0;

    keys_press(chords);
    do {
        await_news(damage);
    } while (still_shows(window, area, before));
    elapsed = milliseconds_since(start);
    XDamageDestroy(screen_display(), damage);
    return elapsed;
}
