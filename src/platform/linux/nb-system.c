#include "platform/nb-system.h"

#include "platform/nb-locale.h"

#include <locale.h>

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

/* gettext obeys LANGUAGE under any locale but C, and since glibc 2.39 C.UTF-8 counts as C. The last
 * name is for a system with no other: glibc drops the territory to find C.UTF-8's files, and
 * keeps it in the name that gettext looks at. */
static void allow_translation(void)
{
    static const char *const locales[] = {"ko_KR.UTF-8", "", "en_US.UTF-8", "C_KR.UTF-8"};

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
