/* The options, the settings and the renderer. */
#include "platform/nb-options.h"
#include "platform/nb-renderer.h"
#include "platform/nb-settings.h"
#include "support/games.h"
#include "support/programs.h"

static gboolean parse(NbOptions *options, const char *arguments, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_auto(GStrv) words = cli_command_line(arguments);
    g_autofree char **borrowed = g_memdup2(words, (g_strv_length(words) + 1) * sizeof *words);

    return nb_options_parse(options, context, &borrowed, error) &&
           nb_options_refuse_arguments(borrowed, error);
}

static void test_no_options(void)
{
    g_auto(NbOptions) options = {0};
    const NbRules settings = {4, TRUE};

    g_assert_true(parse(&options, "", NULL));
    g_assert_null(options.secrets);
    g_assert_null(options.lang);
    g_assert_true(nb_rules_equal(nb_options_apply(&options, settings), settings));
}

static void assert_secret(const NbOptions *options, guint index, const char *digits)
{
    g_assert_true(nb_code_equal(g_array_index(options->secrets, NbCode, index), code_of(digits)));
}

static void test_all_options(void)
{
    g_auto(NbOptions) options = {0};

    g_assert_true(parse(&options, "--secret '135, 0123' --digits=5 --secret 98765 --zero", NULL));
    g_assert_true(
        nb_rules_equal(nb_options_apply(&options, (NbRules){3, FALSE}), (NbRules){5, TRUE}));
    g_assert_cmpuint(options.secrets->len, ==, 3);
    assert_secret(&options, 0, "135");
    assert_secret(&options, 1, "0123");
    assert_secret(&options, 2, "98765");
}

static void assert_bad_values(const char *option, const char *const *values)
{
    for (const char *const *value = values; *value != NULL; value++) {
        g_autofree char *arguments = g_strdup_printf("%s '%s'", option, *value);
        g_autoptr(GError) error = NULL;
        g_auto(NbOptions) options = {0};

        g_assert_false(parse(&options, arguments, &error));
        g_assert_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE);
        g_assert_true(g_str_has_prefix(error->message, option));
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
    }
}

static void test_bad_values(void)
{
    assert_bad_values("--digits", WORDS("", "0", "2", "6", "-3", "+3", "03", "3.0", "4294967299"));
    assert_bad_values("--lang", WORDS("", "auto", "KO", "ko_KR", "\xff"));
    assert_bad_values("--secret", WORDS("", "12", "123456", "112", "12a", "012", "135,", ",135"));
}

static void test_settings_from_build_folder(void)
{
    g_autoptr(GSettings) settings = nb_settings_open(NULL);
    g_autofree char *language = g_settings_get_string(settings, "language");

    g_assert_cmpint(g_settings_get_int(settings, "digits"), ==, 3);
    g_assert_false(g_settings_get_boolean(settings, "allow-zero"));
    g_assert_false(g_settings_get_boolean(settings, "keep-records"));
    g_assert_cmpstr(language, ==, "auto");
}

static void forget_renderer(void)
{
    g_unsetenv("GSK_RENDERER");
    g_unsetenv("GDK_DEBUG");
    g_unsetenv("GDK_DISABLE");
}

static void assert_renderer(guint minor, const char *name, const char *debug, const char *disable)
{
    nb_renderer_prefer_light(minor);
    g_assert_cmpstr(g_getenv("GSK_RENDERER"), ==, name);
    g_assert_cmpstr(g_getenv("GDK_DEBUG"), ==, debug);
    g_assert_cmpstr(g_getenv("GDK_DISABLE"), ==, disable);
    forget_renderer();
}

static void test_renderer(void)
{
    forget_renderer();
    assert_renderer(8, "cairo", "gl-disable", NULL);
    assert_renderer(18, "cairo", NULL, "gl,vulkan");
    g_setenv("GSK_RENDERER", "gl", TRUE);
    assert_renderer(8, "gl", NULL, NULL);
    g_setenv("GDK_DEBUG", "events", TRUE);
    assert_renderer(8, "cairo", "events", NULL);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/start-up/no-options", test_no_options);
    g_test_add_func("/start-up/all-options", test_all_options);
    g_test_add_func("/start-up/bad-values", test_bad_values);
    g_test_add_func("/start-up/renderer", test_renderer);
    g_test_add_func("/start-up/settings-from-build-folder", test_settings_from_build_folder);
    return g_test_run();
}
