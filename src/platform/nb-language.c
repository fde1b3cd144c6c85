#include "platform/nb-language.h"

#include "nb-config.h"
#include "platform/nb-locale.h"
#include "platform/nb-own-files.h"
#include "platform/nb-process.h"
#include "platform/nb-system.h"

#include <libintl.h>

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

static const char *find_in_environment(void)
{
    const char *otherwise = KOREAN;

    for (const char *const *name = nb_system_get_languages(); *name != NULL; name++) {
        if (nb_language_is_known(*name)) {
            return g_intern_string(*name);
        }
        if (!nb_locale_is_neutral(*name)) {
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

static void bind_domain(void)
{
    g_autofree char *folder = nb_own_files_find(NB_OWN_TRANSLATIONS);

    bindtextdomain(NB_GETTEXT_DOMAIN, folder);
    bind_textdomain_codeset(NB_GETTEXT_DOMAIN, "UTF-8");
    textdomain(NB_GETTEXT_DOMAIN);
}

void nb_language_init(char **argv, const char *setting)
{
    g_setenv("LANGUAGE", choose(argv, setting), TRUE);
    nb_system_set_locale(nb_language_is_korean());
    bind_domain();
}

void nb_language_apply_setting(char **argv, const char *setting)
{
    const char *language = choose(argv, setting);

    if (g_strcmp0(language, g_getenv("LANGUAGE")) != 0) {
        nb_process_restart_with(argv, "LANGUAGE", language);
        nb_language_init(argv, setting);
    }
}

NbLanguageLoan nb_language_borrow(const char *language)
{
    const gboolean is_korean = g_strcmp0(language, KOREAN) == 0;
    const NbLanguageLoan loan = {language != NULL && is_korean != nb_language_is_korean()};

    if (loan.is_foreign) {
        nb_system_borrow_language(is_korean);
    }
    return loan;
}

void nb_language_return(NbLanguageLoan *loan)
{
    if (loan->is_foreign) {
        nb_system_return_language();
    }
}
