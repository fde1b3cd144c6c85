#include "platform/nb-desktop.h"

#include "nb-config.h"

#include <glib/gi18n.h>
#include <windows.h>

#define GTK_WINDOW_CLASS "gdkSurfaceToplevel"

/* Whether this is the game that a second start raises. Its window bears NB_APP_ID as a property. */
static gboolean is_first_game;

static void show_message(const char *text, UINT icon)
{
    g_autofree char *valid = g_strchomp(g_utf8_make_valid(text, -1));
    g_autofree wchar_t *body = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    g_autofree wchar_t *title = g_utf8_to_utf16(_("Number Baseball"), -1, NULL, NULL, NULL);

    MessageBoxW(NULL, body, title, MB_OK | MB_SETFOREGROUND | icon);
}

static void print_cb(const char *text)
{
    show_message(text, MB_ICONINFORMATION);
}

static void print_error_cb(const char *text)
{
    show_message(text, MB_ICONERROR);
}

/* A window's program has no console: only what is redirected reaches anyone. */
static gboolean is_redirected(DWORD stream)
{
    const DWORD type = GetFileType(GetStdHandle(stream));

    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

static RECT get_work_area(void)
{
    RECT area = {0, 0, G_MAXINT, G_MAXINT};

    SystemParametersInfoW(SPI_GETWORKAREA, 0, &area, 0);
    return area;
}

static void move(HWND window, int left, int top)
{
    SetWindowPos(window, NULL, left, top, 0, 0, SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

/* Windows chose the place before GTK chose the size. */
static void centre(HWND window)
{
    const RECT area = get_work_area();
    RECT frame = {0};

    GetWindowRect(window, &frame);
    move(window, (area.left + area.right - (frame.right - frame.left)) / 2,
         (area.top + area.bottom - (frame.bottom - frame.top)) / 2);
}

/* GTK keeps the shadow above a tall dialog on the screen, which pushes its buttons off. */
static void centre_if_tall(HWND window)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    RECT frame = {0};
    LONG spare = 0;

    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    GetWindowRect(window, &frame);
    spare = (monitor.rcWork.bottom - monitor.rcWork.top) - (frame.bottom - frame.top);
    if (spare < 0) {
        move(window, frame.left, monitor.rcWork.top + spare / 2);
    }
}

static gboolean is_gtk_window(HWND window)
{
    char name[sizeof GTK_WINDOW_CLASS + 1] = "";

    GetClassNameA(window, name, sizeof name);
    return g_str_equal(name, GTK_WINDOW_CLASS);
}

static void prepare_main_window(HWND window)
{
    if (!IsZoomed(window)) {
        centre(window);
    }
    if (is_first_game) {
        SetPropA(window, NB_APP_ID, window);
    }
}

/* GTK drops every key that an IME takes, and no field of ours takes Hangul. The system's dialogs,
 * where a file is named, keep theirs. */
static void prepare_window(HWND window)
{
    ImmAssociateContext(window, NULL);
    if (GetWindow(window, GW_OWNER) == NULL) {
        prepare_main_window(window);
    } else {
        centre_if_tall(window);
    }
}

static LRESULT CALLBACK message_cb(int code, WPARAM is_ours, LPARAM details)
{
    const CWPSTRUCT *message = (const CWPSTRUCT *)details;

    if (code == HC_ACTION && message->message == WM_WINDOWPOSCHANGED &&
        (((const WINDOWPOS *)message->lParam)->flags & SWP_SHOWWINDOW) != 0 &&
        is_gtk_window(message->hwnd)) {
        prepare_window(message->hwnd);
    }
    return CallNextHookEx(NULL, code, is_ours, details);
}

void nb_desktop_prepare(void)
{
    if (!is_redirected(STD_OUTPUT_HANDLE)) {
        g_set_print_handler(print_cb);
    }
    if (!is_redirected(STD_ERROR_HANDLE)) {
        g_set_printerr_handler(print_error_cb);
    }
    SetWindowsHookExW(WH_CALLWNDPROC, message_cb, NULL, GetCurrentThreadId());
}

static BOOL CALLBACK raise_cb(HWND window, G_GNUC_UNUSED LPARAM unused)
{
    if (GetPropA(window, NB_APP_ID) == NULL) {
        return TRUE;
    }
    if (IsIconic(window)) {
        ShowWindow(window, SW_RESTORE);
    }
    SetForegroundWindow(GetLastActivePopup(window));
    return FALSE;
}

/* There is no session bus. The mutex lasts as long as the process, however that ends. */
gboolean nb_desktop_raise_open_game(void)
{
    is_first_game =
        CreateMutexA(NULL, FALSE, NB_APP_ID) == NULL || GetLastError() != ERROR_ALREADY_EXISTS;
    if (!is_first_game) {
        EnumWindows(raise_cb, 0);
    }
    return !is_first_game;
}

/* The layout was made for 11 points, and Windows has 9. Pango looks for a missing glyph only in
 * the families that are named. */
char *nb_desktop_dup_font(const char *system_font)
{
    enum { MORE_POINTS = 2 };
    const char *size = strrchr(system_font, ' ');

    if (size == NULL || !g_ascii_isdigit(size[1])) {
        return NULL;
    }
    return g_strdup_printf("%.*s,Malgun Gothic,Segoe UI Symbol,Sans, %g", (int)(size - system_font),
                           system_font, g_ascii_strtod(size, NULL) + MORE_POINTS);
}

NbWorkArea nb_desktop_get_work_area(void)
{
    const RECT area = get_work_area();

    return (NbWorkArea){area.right - area.left, area.bottom - area.top};
}

gboolean nb_desktop_has_file_dialog(void)
{
    return TRUE;
}
