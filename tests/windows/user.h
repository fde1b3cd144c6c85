/* What a person at a Windows desktop can do: start programs, see their windows and press keys. */
#pragma once

#include <glib.h>
#include <windows.h>

#define GAME_CLASS "gdkSurfaceToplevel"

#define WAIT_UNTIL(condition)                                                                      \
    for (const gint64 since = g_get_monotonic_time(); !(condition); user_pause(since, #condition))

/* Fails the test once it has waited too long for @what. */
void user_pause(gint64 since, const char *what);

/* Windows has no such variables as LANG. They must be back before the test prints anything: see
 * run_program() in check.sh. */
void user_hide_locale(void);
void user_show_locale(void);

/* As by a double click: with no console, and nothing redirected. */
HANDLE user_start(const char *program, const char *arguments);

/* Returns the exit status. */
guint user_wait_for_end(HANDLE process);

/* The window in front, if it is @process's and of this class. */
HWND user_find_front_window(HANDLE process, const char *class_name);

/* Digits, capital letters and '\r'. */
void user_type(const char *keys);
void user_press_control(char key);

/* Tells each window of @process, as Windows does, that the session ends. */
void user_sign_out(HANDLE process);
