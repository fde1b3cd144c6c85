#include "platform/nb-process.h"

#include <windows.h>

#define WATCHER_CLASS "NbQuitWatcher"

static GSourceFunc quit_func;
static gpointer quit_data;

/* Windows guards the environment with a lock. */
void nb_process_restart_with(G_GNUC_UNUSED char **argv, G_GNUC_UNUSED const char *variable,
                             G_GNUC_UNUSED const char *value)
{
}

static gboolean quit_once_cb(G_GNUC_UNUSED gpointer unused)
{
    quit_func(quit_data);
    return G_SOURCE_REMOVE;
}

/* Windows may kill the process once this message is answered, so the answer is the process's own
 * end. That is why the window has a thread to itself. */
static LRESULT CALLBACK message_cb(HWND window, UINT message, WPARAM is_ending, LPARAM details)
{
    if (message == WM_ENDSESSION && is_ending) {
        g_idle_add_full(G_PRIORITY_HIGH, quit_once_cb, NULL, NULL);
        Sleep(INFINITE);
    }
    return DefWindowProcA(window, message, is_ending, details);
}

/* Only a top-level window hears of a sign-out or a shutdown, and GTK's ignore it. */
static gpointer watch_cb(G_GNUC_UNUSED gpointer unused)
{
    MSG message;

    RegisterClassA(&(WNDCLASSA){.lpfnWndProc = message_cb, .lpszClassName = WATCHER_CLASS});
    CreateWindowA(WATCHER_CLASS, "", WS_POPUP, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    while (GetMessageA(&message, NULL, 0, 0) > 0) {
        DispatchMessageA(&message);
    }
    return NULL;
}

void nb_process_watch_quit_requests(GSourceFunc quit, gpointer data)
{
    quit_func = quit;
    quit_data = data;
    g_thread_unref(g_thread_new("quit-watcher", watch_cb, NULL));
}
