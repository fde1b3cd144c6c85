/* Any bytes are either refused with a cause, or read as a code that obeys the rules and that holds
 * every ASCII digit typed, in order. */
#include "core/nb-input.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_digits_kept(NbCode code, const char *text, gsize size)
{
    const NbCodeText digits = nb_code_text(code);
    const char *rest = digits.str;

    for (gsize i = 0; i < size; i++) {
        if (g_ascii_isdigit(text[i])) {
            rest = strchr(rest, text[i]);
            g_assert_nonnull(rest);
            rest++;
        }
    }
}

static void read_under(NbRules rules, const char *text, gsize size)
{
    g_autoptr(GError) error = NULL;
    NbCode code = NB_CODE_UNKNOWN;

    if (nb_input_read_code(rules, text, (gssize)size, &code, &error)) {
        g_assert_no_error(error);
        g_assert_true(nb_code_obeys(code, rules));
        check_digits_kept(code, text, size);
    } else {
        g_assert_true(error->domain == NB_INPUT_ERROR);
        g_assert_false(nb_code_is_known(code));
    }
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    const int choice = nb_input_read_choice((const char *)data, (gssize)size);

    g_assert_true(choice >= -1 && choice < NB_DIGIT_COUNT);
    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        read_under((NbRules){.length = length}, (const char *)data, size);
        read_under((NbRules){.length = length, .allow_zero = TRUE}, (const char *)data, size);
    }
    return 0;
}
