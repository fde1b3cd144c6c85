#include "platform/nb-desktop.h"

#include "nb-config.h"

#include <glib/gi18n.h>
#include <windows.h>

#define GTK_WINDOW_CLASS "gdkSurfaceToplevel"

/* How long a launch waits for a game that is still starting or just quitting. */
enum { HAND_OVER_MS = 20000, HAND_OVER_STEP_MS = 100 };

/* Set in the game that later launches go to. Its window bears NB_APP_ID as a property, and it takes
 * their messages through a window of that class. */
static NbLaunchFunc take_launch;

/* The window whose name field has the focus, or NULL. */
static HWND ime_window;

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
    if (take_launch != NULL) {
        SetPropA(window, NB_APP_ID, window);
    }
}

/* GTK drops every key that an IME takes, so only a name field has one. The system's dialogs, where
 * a file is named, keep theirs. */
static void prepare_window(HWND window)
{
    if (window != ime_window) {
        ImmAssociateContext(window, NULL);
    }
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

void nb_desktop_allow_ime(gboolean is_allowed)
{
    if (ime_window != NULL) {
        ImmAssociateContext(ime_window, NULL);
        ime_window = NULL;
    }
    if (is_allowed && is_gtk_window(GetActiveWindow())) {
        ime_window = GetActiveWindow();
        ImmAssociateContextEx(ime_window, NULL, IACE_DEFAULT);
    }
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

static void take_launch_cb(gpointer argv)
{
    take_launch(argv);
    g_strfreev(argv);
}

/* A sent message can arrive in the middle of any call to Windows. */
static void queue_launch(const COPYDATASTRUCT *data)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data->lpData, data->cbData);
    g_autoptr(GVariant) words =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING_ARRAY, bytes, FALSE));

    g_idle_add_once(take_launch_cb, g_variant_dup_bytestring_array(words, NULL));
}

static LRESULT CALLBACK launch_message_cb(HWND window, UINT message, WPARAM sender, LPARAM details)
{
    if (message != WM_COPYDATA) {
        return DefWindowProcA(window, message, sender, details);
    }
    queue_launch((const COPYDATASTRUCT *)details);
    return TRUE;
}

static void await_launches(NbLaunchFunc take)
{
    take_launch = take;
    RegisterClassA(&(WNDCLASSA){.lpfnWndProc = launch_message_cb, .lpszClassName = NB_APP_ID});
    CreateWindowA(NB_APP_ID, "", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
}

/* Only the program that the player has just started may bring a window to the front. */
static gboolean send_launch(HWND game, char **argv)
{
    g_autoptr(GVariant) words =
        g_variant_ref_sink(g_variant_new_bytestring_array((const char *const *)argv, -1));
    g_autofree void *bytes = g_memdup2(g_variant_get_data(words), g_variant_get_size(words));
    COPYDATASTRUCT data = {.cbData = (DWORD)g_variant_get_size(words), .lpData = bytes};
    DWORD_PTR is_taken = FALSE;

    EnumWindows(raise_cb, 0);
    return SendMessageTimeoutA(game, WM_COPYDATA, 0, (LPARAM)&data, SMTO_NORMAL, HAND_OVER_MS,
                               &is_taken) != 0 &&
           is_taken != FALSE;
}

/* There is no session bus. The open game owns the mutex until its process ends, however it does. */
gboolean nb_desktop_hand_over(char **argv, NbLaunchFunc take)
{
    const gint64 deadline = g_get_monotonic_time() + HAND_OVER_MS * G_TIME_SPAN_MILLISECOND;
    HANDLE mutex = CreateMutexA(NULL, FALSE, NB_APP_ID);

    while (WaitForSingleObject(mutex, HAND_OVER_STEP_MS) == WAIT_TIMEOUT) {
        HWND game = FindWindowExA(HWND_MESSAGE, NULL, NB_APP_ID, NULL);

        if (game != NULL && send_launch(game, argv)) {
            return TRUE;
        }
        if (g_get_monotonic_time() > deadline) {
            return FALSE;
        }
    }
    await_launches(take);
    return FALSE;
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

void nb_desktop_stay_awake(gboolean is_wanted)
{
    if (is_wanted) {
        SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
    } else {
        SetThreadExecutionState(ES_CONTINUOUS);
    }
}
