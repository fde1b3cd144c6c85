#include "core/nb-name.h"

#define FAMILY "👨‍👩‍👧‍👦"
#define DECOMPOSED_HAN "\u1112\u1161\u11ab"

static char *repeat(const char *character, guint count)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < count; i++) {
        g_string_append(text, character);
    }
    return g_string_free(text, FALSE);
}

static void assert_refused(const char *typed, NbNameError code)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(nb_name_read(typed, &error));
    g_assert_error(error, NB_NAME_ERROR, (int)code);
}

static void assert_read(const char *typed, const char *expected)
{
    g_autofree char *name = nb_name_read(typed, NULL);

    g_assert_cmpstr(name, ==, expected);
}

static const char *const characters[] = {
    "a",
    "한",
    DECOMPOSED_HAN,
    "x\u0301",
    "😀",
    "👍🏽",
    FAMILY,
    "🇰🇷",
    "1️⃣",
    "❤️",
    "กิ",
    "कि",
    "אָ",
    "👩🏻‍❤️‍💋‍👨🏼",
};

static void test_twelve_characters_as_a_reader_counts(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(characters); i++) {
        g_autofree char *longest = repeat(characters[i], NB_LONGEST_NAME);
        g_autofree char *too_long = repeat(characters[i], NB_LONGEST_NAME + 1);
        g_autofree char *composed = g_utf8_normalize(longest, -1, G_NORMALIZE_NFC);

        assert_read(longest, composed);
        assert_refused(too_long, NB_NAME_ERROR_TOO_LONG);
    }
}

static void test_any_text_is_a_name(void)
{
    const char *const names[] = {"\"O'Neil\"", "<b>&amp;", "../..", "=1+1",
                                 "%s%n",       "a_b",      "7",     "김 민수"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        assert_read(names[i], names[i]);
    }
    assert_read("\ufeff \u3000민수\u00a0\u200b\r\n", "민수");
    assert_read(DECOMPOSED_HAN, "한");
}

static void test_refusals(void)
{
    g_autofree char *marks = repeat("\u0301", 200);
    g_autofree char *tower = g_strconcat("x", marks, NULL);
    g_autofree char *spaces = repeat(" ", 100000);

    assert_refused("", NB_NAME_ERROR_EMPTY);
    assert_refused(" \t\u3000\u3164\u200b", NB_NAME_ERROR_EMPTY);
    assert_refused("\u200d\u0301", NB_NAME_ERROR_EMPTY);
    assert_refused("a\nb", NB_NAME_ERROR_NOT_TEXT);
    assert_refused("\033[2J", NB_NAME_ERROR_NOT_TEXT);
    assert_refused("a\u2028b", NB_NAME_ERROR_NOT_TEXT);
    assert_refused("a\xe2\x80\xaez\xe2\x80\xac", NB_NAME_ERROR_NOT_TEXT);
    assert_refused("\xb9\xce\xbc\xf6", NB_NAME_ERROR_NOT_TEXT);
    assert_refused(tower, NB_NAME_ERROR_TOO_LONG);
    assert_refused(spaces, NB_NAME_ERROR_TOO_LONG);
}

static void test_the_same_name(void)
{
    g_assert_true(nb_name_equal("Éva", "e\u0301VA"));
    g_assert_true(nb_name_equal("한", DECOMPOSED_HAN));
    g_assert_true(nb_name_equal("Ｍin", "m\u200bin"));
    g_assert_true(nb_name_equal("STRASSE", "Straße"));
    g_assert_false(nb_name_equal("Eva", "Éva"));
    g_assert_false(nb_name_equal("민수", "민 수"));
    g_assert_false(nb_name_equal("👍", "👍🏽"));
}

static void test_in_a_sentence_and_in_a_file_name(void)
{
    g_autofree char *families = repeat(FAMILY, NB_LONGEST_NAME);
    g_autofree char *long_part = nb_name_dup_for_file(families);
    g_autofree char *part = nb_name_dup_for_file("../민수\\<b>:");

    g_assert_cmpstr(part, ==, "___민수__b__");
    g_assert_cmpuint(strlen(long_part), <, 200);
    g_assert_cmpstr(nb_name_isolate("민수"), ==, "민수");
    g_assert_cmpstr(nb_name_isolate("דן"), ==, "\u200e\u2068דן\u2069");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/name/length", test_twelve_characters_as_a_reader_counts);
    g_test_add_func("/name/any-text", test_any_text_is_a_name);
    g_test_add_func("/name/refusals", test_refusals);
    g_test_add_func("/name/same", test_the_same_name);
    g_test_add_func("/name/elsewhere", test_in_a_sentence_and_in_a_file_name);
    return g_test_run();
}
