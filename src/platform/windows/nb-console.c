#include "platform/nb-console.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

enum { CONTROL_Z = 0x1a };

static UINT former_code_page;

/* The console outlives the program. */
static void restore_code_page(void)
{
    SetConsoleOutputCP(former_code_page);
}

static BOOL WINAPI interrupted_cb(G_GNUC_UNUSED DWORD event)
{
    restore_code_page();
    return FALSE;
}

/* Not _isatty(), which takes NUL for a console too. */
static gboolean is_input_typed(void)
{
    DWORD mode = 0;

    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

/* In text mode the C library would convert the bytes, and unbuffered it may split a character.
 * GLib flushes whatever it prints. */
static void pass_bytes(FILE *stream)
{
    enum { BUFFER_SIZE = 65536 };

    _setmode(_fileno(stream), _O_BINARY);
    (void)setvbuf(stream, NULL, _IOFBF, BUFFER_SIZE);
}

void nb_console_prepare(void)
{
    former_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    (void)atexit(restore_code_page);
    SetConsoleCtrlHandler(interrupted_cb, TRUE);
    pass_bytes(stdin);
    pass_bytes(stdout);
    pass_bytes(stderr);
}

/* As UTF-16, since a console gives bytes in its own code page. Ctrl+Z ends the input. */
static gboolean read_typed_text(GString *typed)
{
    enum { MOST_UNITS = 4096 };
    wchar_t units[MOST_UNITS];
    char text[MOST_UNITS * 3];
    DWORD count = 0;

    if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), units, MOST_UNITS, &count, NULL) ||
        count == 0 || units[0] == CONTROL_Z) {
        return FALSE;
    }
    g_string_append_len(
        typed, text,
        WideCharToMultiByte(CP_UTF8, 0, units, (int)count, text, sizeof text, NULL, NULL));
    g_string_replace(typed, "\r", "", 0);
    return TRUE;
}

static gsize read_typed(char *bytes, gsize size)
{
    static GString *typed;
    gboolean has_more = TRUE;

    if (typed == NULL) {
        typed = g_string_new(NULL);
    }
    while (has_more && typed->len < size) {
        has_more = read_typed_text(typed);
    }
    size = MIN(size, typed->len);
    memcpy(bytes, typed->str, size);
    g_string_erase(typed, 0, (gssize)size);
    return size;
}

gsize nb_console_read(char *bytes, gsize size)
{
    static enum { UNKNOWN, TYPED, REDIRECTED } input;

    if (input == TYPED || (input == UNKNOWN && is_input_typed())) {
        input = TYPED;
        return read_typed(bytes, size);
    }
    input = REDIRECTED;
    return fread(bytes, 1, size, stdin);
}
