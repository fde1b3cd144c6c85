/* Each line marked BREACH must be reported by check.sh. */
#include <adwaita.h> /* BREACH GTK below the window */
#include <glib.h>
#include <stdlib.h>
#include <unistd.h> /* BREACH POSIX outside the platform layer */

#include "platform/nb-language.h" /* BREACH against the arrows */

#define PICK(flag) ((flag) ? 1 : 2) /* BREACH ternary in our own macro */

static int too_deep(int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 1) {
            if (i == 3) { /* BREACH depth 3 */
                return i;
            }
        }
    }
    return 0;
}

static int choose(int value)
{
    int first = value ? 1 : 2;         /* BREACH ternary */
    int second = value ?: 2;           /* BREACH GNU ternary */
    return MAX(first ? 1 : 2, second); /* BREACH ternary in a macro argument */
}

static void leave(int value)
{
    if (value == 1) /* BREACH no braces */
        return;
    if (value == 2) {
        goto out; /* BREACH goto */
    }
    exit(1); /* BREACH exit */
out:
    g_abort(); /* BREACH abort behind a macro */
}

static void too_long(void) /* BREACH over 25 lines */
{
    g_print("0");
    g_print("1");
    g_print("2");
    g_print("3");
    g_print("4");
    g_print("5");
    g_print("6");
    g_print("7");
    g_print("8");
    g_print("9");
    g_print("10");
    g_print("11");
    g_print("12");
    g_print("13");
    g_print("14");
    g_print("15");
    g_print("16");
    g_print("17");
    g_print("18");
    g_print("19");
    g_print("20");
    g_print("21");
    g_print("22");
    g_print("23");
    g_print("24");
}

int main(int argc, char **argv)
{
    guint8 narrow = argc; /* BREACH narrowing */
    too_long();
    leave(too_deep(narrow) + choose(PICK(argv)));
    return   0; /* BREACH formatting */
}
