#include "windows/user.h"

enum { PATIENCE_MS = 90000, PAUSE_MS = 100 };

void user_pause(gint64 since, const char *what)
{
    if (g_get_monotonic_time() - since > PATIENCE_MS * G_TIME_SPAN_MILLISECOND) {
        g_error("Waited in vain for %s", what);
    }
    Sleep(PAUSE_MS);
}

void user_hide_locale(void)
{
    g_unsetenv("LANG");
    g_unsetenv("LC_ALL");
}

void user_show_locale(void)
{
    g_setenv("LANG", "ko_KR.UTF-8", TRUE);
}

HANDLE user_start(const char *program, const char *arguments)
{
    g_autofree char *line = g_strdup_printf("\"%s\" %s", program, arguments);
    g_autofree wchar_t *wide = g_utf8_to_utf16(line, -1, NULL, NULL, NULL);
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started = {0};

    user_hide_locale();
    CreateProcessW(NULL, wide, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &start, &started);
    user_show_locale();
    g_assert_nonnull(started.hProcess);
    CloseHandle(started.hThread);
    return started.hProcess;
}

guint user_wait_for_end(HANDLE process)
{
    DWORD status = 0;

    g_assert_cmpuint(WaitForSingleObject(process, PATIENCE_MS), ==, WAIT_OBJECT_0);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status;
}

HWND user_find_front_window(HANDLE process, const char *class_name)
{
    HWND window = GetForegroundWindow();
    char name[64] = "";
    DWORD owner = 0;

    GetWindowThreadProcessId(window, &owner);
    GetClassNameA(window, name, sizeof name);
    if (owner != GetProcessId(process) || !g_str_equal(name, class_name) ||
        !IsWindowVisible(window) || IsIconic(window)) {
        return NULL;
    }
    return window;
}

static void move_key(BYTE key, DWORD flags)
{
    keybd_event(key, (BYTE)MapVirtualKeyA(key, MAPVK_VK_TO_VSC), flags, 0);
    Sleep(PAUSE_MS);
}

void user_type(const char *keys)
{
    for (const char *key = keys; *key != '\0'; key++) {
        move_key((BYTE)*key, 0);
        move_key((BYTE)*key, KEYEVENTF_KEYUP);
    }
}

void user_press_control(char key)
{
    move_key(VK_LCONTROL, 0);
    user_type((const char[]){key, '\0'});
    move_key(VK_LCONTROL, KEYEVENTF_KEYUP);
}

static BOOL CALLBACK end_session_cb(HWND window, LPARAM process_id)
{
    DWORD owner = 0;

    GetWindowThreadProcessId(window, &owner);
    if (owner == (DWORD)process_id && SendMessageA(window, WM_QUERYENDSESSION, 0, 0)) {
        SendMessageA(window, WM_ENDSESSION, TRUE, 0);
    }
    return TRUE;
}

void user_sign_out(HANDLE process)
{
    EnumWindows(end_session_cb, GetProcessId(process));
}
