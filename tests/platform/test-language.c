/* Which language a program speaks: the option, then the setting, then the environment. */
#include "platform/nb-language.h"
#include "support/programs.h"

#include <glib/gi18n.h>

#define KOREAN "숫자를 입력해주세요 : "
#define ENGLISH "Please enter a number : "

static void assert_speaks(const char *prompt, const char *options, const char *environment)
{
    g_autofree char *arguments = g_strconcat("classic ", options, NULL);
    g_auto(GStrv) argv = cli_command_line(arguments);
    g_auto(GStrv) variables = g_strsplit(environment, " ", -1);
    g_autofree char *out = read_output((const char *const *)argv, (const char *const *)variables);

    g_test_message("%s %s", environment, options);
    g_assert_cmpstr(out, ==, prompt);
}

static void test_no_language_named(void)
{
    assert_speaks(KOREAN, "", "");
    assert_speaks(KOREAN, "", "LANG=C");
    assert_speaks(KOREAN, "", "LANG=POSIX");
    assert_speaks(KOREAN, "", "LANG=C.UTF-8");
    assert_speaks(KOREAN, "", "LANG=C.utf8");
    assert_speaks(KOREAN, "", "LANG= LANGUAGE= LC_ALL=");
    assert_speaks(KOREAN, "", "LC_ALL=C LANG=en_US.UTF-8");
}

static void test_korean_asked_for(void)
{
    assert_speaks(KOREAN, "", "LANG=ko_KR.UTF-8");
    assert_speaks(KOREAN, "", "LANG=ko");
    assert_speaks(KOREAN, "", "LC_ALL=ko_KR.UTF-8 LANG=en_US.UTF-8");
    assert_speaks(KOREAN, "", "LC_MESSAGES=ko_KR.UTF-8 LANG=en_US.UTF-8");
    assert_speaks(KOREAN, "", "LANGUAGE=ko LANG=en_US.UTF-8");
    assert_speaks(KOREAN, "", "LANGUAGE=fr:ko_KR:en LC_ALL=C");
}

static void test_other_languages(void)
{
    assert_speaks(ENGLISH, "", "LANG=en_US.UTF-8");
    assert_speaks(ENGLISH, "", "LANG=de_DE.UTF-8");
    assert_speaks(ENGLISH, "", "LANG=kok_IN");
    assert_speaks(ENGLISH, "", "LC_ALL=ja_JP.UTF-8 LANG=ko_KR.UTF-8");
    assert_speaks(ENGLISH, "", "LANGUAGE=en:ko LANG=ko_KR.UTF-8");
    assert_speaks(ENGLISH, "", "LANGUAGE=en LANG=C.UTF-8");
}

static void test_option_decides_first(void)
{
    assert_speaks(KOREAN, "--lang ko", "LANG=en_US.UTF-8 LANGUAGE=en");
    assert_speaks(ENGLISH, "--lang=en", "LANG=ko_KR.UTF-8");
    assert_speaks(ENGLISH, "--lang ko --lang en", "");
}

static void assert_chosen(const char *environment, const char *setting, char *option,
                          const char *nothing)
{
    char *argv[] = {"game", option, NULL};

    g_setenv("LANGUAGE", environment, TRUE);
    nb_language_init(argv, NULL);
    nb_language_init(argv, setting);
    g_assert_cmpstr(_("Nothing"), ==, nothing);
    g_assert_cmpint(nb_language_is_korean(), ==, g_str_equal(nothing, "낫싱"));
}

static void test_setting_decides_second(void)
{
    assert_chosen("en", "ko", NULL, "낫싱");
    assert_chosen("ko", "en", NULL, "Nothing");
    assert_chosen("ko", "auto", NULL, "낫싱");
    assert_chosen("de", "auto", NULL, "Nothing");
    assert_chosen("en", "en", "--lang=ko", "낫싱");
    assert_chosen("ko", "ko", "--lang=en", "Nothing");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language/no-language-named", test_no_language_named);
    g_test_add_func("/language/korean-asked-for", test_korean_asked_for);
    g_test_add_func("/language/other-languages", test_other_languages);
    g_test_add_func("/language/option-decides-first", test_option_decides_first);
    g_test_add_func("/language/setting-decides-second", test_setting_decides_second);
    return g_test_run();
}
