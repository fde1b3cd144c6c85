#include "platform/nb-system.h"

#include <libintl.h>
#include <windows.h>

#include <bcrypt.h>

char *nb_system_dup_program_folder(void)
{
    enum { LONGEST_PATH = 32768 };
    g_autofree wchar_t *wide = g_new0(wchar_t, LONGEST_PATH);
    g_autofree char *program = NULL;

    if (GetModuleFileNameW(NULL, wide, LONGEST_PATH) > 0) {
        program = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
    }
    if (program == NULL) {
        return NULL;
    }
    return g_path_get_dirname(program);
}

/* With no variable set GLib reads the thread's locale, which starts as the regional format. */
const char *const *nb_system_get_languages(void)
{
    SetThreadLocale(MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT));
    return g_get_language_names();
}

/* gettext, GLib and Pango all read LANG here. The C library's locale stays C. */
void nb_system_set_locale(gboolean is_korean)
{
    static const char *const locales[] = {[FALSE] = "en_US.UTF-8", [TRUE] = "ko_KR.UTF-8"};

    g_unsetenv("LC_ALL");
    g_unsetenv("LC_MESSAGES");
    g_setenv("LANG", locales[is_korean], TRUE);
}

const char *nb_system_get_libraries(void)
{
    return NB_LIBRARIES;
}

static const char *own_language;

/* Naming the domain again makes gettext forget what it has looked up. */
static void speak(const char *language)
{
    g_setenv("LANGUAGE", language, TRUE);
    textdomain(textdomain(NULL));
}

void nb_system_borrow_language(gboolean is_korean)
{
    static const char *const languages[] = {[FALSE] = "en", [TRUE] = "ko"};

    own_language = g_intern_string(g_getenv("LANGUAGE"));
    if (own_language != NULL) {
        speak(languages[is_korean]);
    }
}

void nb_system_return_language(void)
{
    if (own_language != NULL) {
        speak(own_language);
    }
}

void nb_system_fill_random(guint8 *bytes, gsize count)
{
    if (BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
        g_error("BCryptGenRandom failed");
    }
}
