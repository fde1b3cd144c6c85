/* What the X server knows of the private desktop's windows. */
#pragma once

#include <X11/Xlib.h>
#include <glib.h>

/* Opened at the first call, and kept. */
Display *screen_display(void);

void screen_await_window_manager(void);

/* The window that keys go to, or None. */
Window screen_active_window(void);

/* Asks the window manager, as a click on a task bar does. */
void screen_activate(Window window);

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Area;

/* On the screen. */
Area screen_window_area(Window window);

/* 0 for a window that is gone. */
GPid screen_window_owner(Window window);

/* Empty for a window that is gone. */
char *screen_window_title(Window window);
