#include "platform/nb-system.h"

#include "platform/nb-locale.h"

#include <errno.h>
#include <locale.h>
#include <sys/random.h>

char *nb_system_dup_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);

    if (program == NULL) {
        return NULL;
    }
    return g_path_get_dirname(program);
}

const char *const *nb_system_get_languages(void)
{
    return g_get_language_names();
}

/* Under a locale that is ASCII, or not generated, g_print() turns Hangul into question marks. */
static void set_character_set(void)
{
    if (nb_locale_is_neutral(setlocale(LC_CTYPE, ""))) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
}

/* gettext obeys LANGUAGE under any locale but C, and since glibc 2.39 C.UTF-8 counts as C. This
 * name is for a system with no other: glibc drops the territory to find C.UTF-8's files, and
 * keeps it in the name that gettext looks at. */
#define TRANSLATING_LOCALE "C_KR.UTF-8"

static void allow_translation(void)
{
    static const char *const locales[] = {"ko_KR.UTF-8", "", "en_US.UTF-8", TRANSLATING_LOCALE};

    for (guint i = 0; i < G_N_ELEMENTS(locales); i++) {
        if (!nb_locale_is_neutral(setlocale(LC_MESSAGES, locales[i]))) {
            return;
        }
    }
}

/* The other categories stay C: both languages write 5.2 with a point, as porcelain output must. */
void nb_system_set_locale(gboolean is_korean)
{
    set_character_set();
    setlocale(LC_MESSAGES, "C");
    if (is_korean) {
        allow_translation();
    }
}

const char *nb_system_get_libraries(void)
{
    return NULL;
}

static const char *own_language;

static locale_t get_locale(gboolean is_korean)
{
    static const char *const names[] = {[FALSE] = "C", [TRUE] = TRANSLATING_LOCALE};
    static locale_t locales[2];

    if (locales[is_korean] == NULL) {
        locales[is_korean] =
            newlocale(LC_MESSAGES_MASK, names[is_korean], duplocale(LC_GLOBAL_LOCALE));
    }
    return locales[is_korean];
}

/* In an English program the other threads have the locale C, and so ignore LANGUAGE. It is set
 * already, so glibc swaps one pointer and frees nothing: their getenv() stays safe. */
void nb_system_borrow_language(gboolean is_korean)
{
    own_language = g_intern_string(g_getenv("LANGUAGE"));
    if (is_korean && own_language != NULL) {
        g_setenv("LANGUAGE", "ko", TRUE);
    }
    uselocale(get_locale(is_korean));
}

void nb_system_return_language(void)
{
    uselocale(LC_GLOBAL_LOCALE);
    if (own_language != NULL) {
        g_setenv("LANGUAGE", own_language, TRUE);
    }
}

void nb_system_fill_random(guint8 *bytes, gsize count)
{
    if (getentropy(bytes, count) != 0) {
        g_error("getentropy: %s", g_strerror(errno));
    }
}
