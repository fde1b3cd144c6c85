/* GDK reads letters from the keyboard layout's DLL, and Wine has none. This is a small US one. */
#include <windows.h>

typedef struct {
    BYTE key;
    BYTE follows_caps_lock;
    WCHAR plain;
    WCHAR shifted;
} Key;

enum { FIRST_LETTER = 5, FIRST_DIGIT = FIRST_LETTER + 26 };

static Key keys[64] = {
    {VK_SPACE, 0, ' ', ' '},     {VK_OEM_COMMA, 0, ',', '<'}, {VK_OEM_PERIOD, 0, '.', '>'},
    {VK_OEM_MINUS, 0, '-', '_'}, {VK_OEM_2, 0, '/', '?'},
};

static BYTE bits[] = {VK_SHIFT, 1, VK_CONTROL, 2, VK_MENU, 4, 0, 0};

static struct {
    BYTE *bits;
    WORD highest;
    BYTE levels[2];
} modifiers = {bits, 1, {0, 1}};

static struct {
    Key *keys;
    BYTE levels;
    BYTE size;
} characters[2] = {{keys, 2, sizeof(Key)}};

static void *tables[16] = {&modifiers, characters};

__declspec(dllexport) void *KbdLayerDescriptor(void)
{
    for (int i = 0; i < 26; i++) {
        keys[FIRST_LETTER + i] = (Key){'A' + i, 1, 'a' + i, 'A' + i};
    }
    for (int i = 0; i < 10; i++) {
        keys[FIRST_DIGIT + i] = (Key){'0' + i, 0, '0' + i, ")!@#$%^&*("[i]};
    }
    return tables;
}
