#include "core/nb-input.h"
#include "support/games.h"

static void assert_refused(const char *text, gssize size, NbInputError code, const char *reason)
{
    g_autofree char *message = g_strconcat("That is not a valid input. ", reason, NULL);
    g_autoptr(GError) error = NULL;
    NbCode untouched = NB_CODE_UNKNOWN;

    g_assert_false(nb_input_read_code(rules_of("123"), text, size, &untouched, &error));
    g_assert_error(error, NB_INPUT_ERROR, (int)code);
    g_assert_cmpstr(error->message, ==, message);
    g_assert_false(nb_code_is_known(untouched));
}

static void assert_all_refused(const char *texts, NbInputError code, const char *reason)
{
    g_auto(GStrv) list = g_strsplit(texts, "|", -1);

    for (guint i = 0; list[i] != NULL; i++) {
        assert_refused(list[i], -1, code, reason);
    }
}

static void test_white_space_and_any_digits_are_accepted(void)
{
    const char *texts[] = {"123",          " 123",      "1 2 3",        "１２３", "123\r", "1\t23",
                           "1\u00a02 3\n", "\ufeff123", "1\u30002３\v", "۱۲۳",    "١٢٣",   "१2๓"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        NbCode code = NB_CODE_UNKNOWN;

        g_assert_true(nb_input_read_code(rules_of("123"), texts[i], -1, &code, NULL));
        g_assert_true(nb_code_equal(code, (NbCode){3, {1, 2, 3}}));
    }
}

static void test_empty(void)
{
    assert_all_refused("| |\r\n|\u3000", NB_INPUT_ERROR_NOT_A_NUMBER, "No number was entered.");
}

static void test_not_a_number(void)
{
    const char *reason = "Please enter digits only.";

    assert_all_refused("12a|-12|+123|+12|1e3|1.2|1,2,3|ㄱㄴㄷ|12\xff|12\xe3\x80|①②③|1²3|00000a",
                       NB_INPUT_ERROR_NOT_A_NUMBER, reason);
    assert_refused("123\0", 4, NB_INPUT_ERROR_NOT_A_NUMBER, reason);
    assert_refused("\0", 1, NB_INPUT_ERROR_NOT_A_NUMBER, reason);
}

static void test_wrong_digit_count(void)
{
    const char *reason = "Please enter a 3-digit number.";
    g_autofree char *eighty = g_strnfill(80, '7');

    assert_all_refused("12|1234|0123|11", NB_INPUT_ERROR_WRONG_DIGIT_COUNT, reason);
    assert_refused(eighty, -1, NB_INPUT_ERROR_WRONG_DIGIT_COUNT, reason);
}

static void test_wrong_range(void)
{
    assert_all_refused("102|012|000|１０２", NB_INPUT_ERROR_WRONG_RANGE,
                       "Only the digits 1 to 9 can be used.");
}

static void test_duplication_names_the_first_digit_seen_twice(void)
{
    g_autoptr(GError) error = NULL;
    NbCode code;

    assert_all_refused("445|454|544", NB_INPUT_ERROR_DUPLICATION,
                       "Each digit can be used only once. (Repeated: 4)");
    g_assert_false(nb_input_read_code(rules_of("1234"), "4554", -1, &code, &error));
    g_assert_true(g_str_has_suffix(error->message, "(Repeated: 5)"));
}

static void test_choice_is_one_digit(void)
{
    g_assert_cmpint(nb_input_read_choice(" １\r", -1), ==, 1);
    g_assert_cmpint(nb_input_read_choice("0", -1), ==, 0);
    g_assert_cmpint(nb_input_read_choice("01", -1), ==, -1);
    g_assert_cmpint(nb_input_read_choice("+1", -1), ==, -1);
    g_assert_cmpint(nb_input_read_choice("", -1), ==, -1);
    g_assert_true(nb_input_is_blank(" \u3000"));
    g_assert_false(nb_input_is_blank("a"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/input/white-space-and-any-digits-are-accepted",
                    test_white_space_and_any_digits_are_accepted);
    g_test_add_func("/input/empty", test_empty);
    g_test_add_func("/input/not-a-number", test_not_a_number);
    g_test_add_func("/input/wrong-digit-count", test_wrong_digit_count);
    g_test_add_func("/input/wrong-range", test_wrong_range);
    g_test_add_func("/input/duplication-names-the-first-digit-seen-twice",
                    test_duplication_names_the_first_digit_seen_twice);
    g_test_add_func("/input/choice-is-one-digit", test_choice_is_one_digit);
    return g_test_run();
}
