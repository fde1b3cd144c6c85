#include "platform/nb-language.h"

#include "nb-config.h"
#include "platform/nb-own-files.h"

#include <libintl.h>
#include <locale.h>

#define KOREAN "ko"
#define ENGLISH "en"

gboolean nb_language_is_known(const char *name)
{
    return g_strcmp0(name, KOREAN) == 0 || g_strcmp0(name, ENGLISH) == 0;
}

gboolean nb_language_is_korean(void)
{
    return g_strcmp0(g_getenv("LANGUAGE"), KOREAN) == 0;
}

/* Ahead of GOption, since its help and its refusals must already be in that language. */
static const char *find_in_arguments(char **argv)
{
    const char *found = NULL;

    for (char **at = argv; *at != NULL && !g_str_equal(*at, "--"); at++) {
        if (g_str_equal(*at, "--lang")) {
            found = at[1];
        } else if (g_str_has_prefix(*at, "--lang=")) {
            found = strchr(*at, '=') + 1;
        }
    }
    return found;
}

static gboolean names_no_language(const char *locale)
{
    return locale == NULL || g_str_equal(locale, "C") || g_str_equal(locale, "POSIX") ||
           g_str_has_prefix(locale, "C.");
}

static const char *find_in_environment(void)
{
    const char *otherwise = KOREAN;

    for (const char *const *name = g_get_language_names(); *name != NULL; name++) {
        if (nb_language_is_known(*name)) {
            return g_intern_string(*name);
        }
        if (!names_no_language(*name)) {
            otherwise = ENGLISH;
        }
    }
    return otherwise;
}

static const char *choose(char **argv, const char *setting)
{
    const char *option = find_in_arguments(argv);

    if (nb_language_is_known(option)) {
        return option;
    }
    if (nb_language_is_known(setting)) {
        return setting;
    }
    return find_in_environment();
}

/* Under a locale that is ASCII, or not generated, g_print() turns Hangul into question marks. */
static void set_character_set(void)
{
    if (names_no_language(setlocale(LC_CTYPE, ""))) {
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
        if (!names_no_language(setlocale(LC_MESSAGES, locales[i]))) {
            return;
        }
    }
}

static void bind_domain(void)
{
    g_autofree char *folder = nb_own_files_find(NB_OWN_TRANSLATIONS);

    bindtextdomain(NB_GETTEXT_DOMAIN, folder);
    bind_textdomain_codeset(NB_GETTEXT_DOMAIN, "UTF-8");
    textdomain(NB_GETTEXT_DOMAIN);
}

/* The other categories stay C: both languages write 5.2 with a point, as porcelain output must. */
void nb_language_init(char **argv, const char *setting)
{
    g_setenv("LANGUAGE", choose(argv, setting), TRUE);
    set_character_set();
    setlocale(LC_MESSAGES, "C");
    if (nb_language_is_korean()) {
        allow_translation();
    }
    bind_domain();
}
