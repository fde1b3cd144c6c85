#include "core/nb-input.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(nb_input_error_quark, nb_input_error)

enum { BYTE_ORDER_MARK = 0xFEFF };

static gboolean refuse(GError **error, NbInputError code, const char *reason)
{
    g_set_error(error, NB_INPUT_ERROR, (int)code, "%s %s", _("That is not a valid input."), reason);
    return FALSE;
}

static gboolean is_white_space(gunichar c)
{
    return g_unichar_isspace(c) || c == '\v' || c == BYTE_ORDER_MARK;
}

static gboolean append_digit(GString *digits, gunichar c)
{
    if (!g_unichar_isdigit(c)) {
        return FALSE;
    }
    g_string_append_c(digits, (char)('0' + g_unichar_digit_value(c)));
    return TRUE;
}

static gboolean collect_digits(GString *digits, const char *text, gssize size)
{
    const char *end = NULL;

    if (!g_utf8_validate(text, size, &end)) {
        return FALSE;
    }
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        if (!is_white_space(g_utf8_get_char(at)) && !append_digit(digits, g_utf8_get_char(at))) {
            return FALSE;
        }
    }
    return TRUE;
}

char *nb_input_read_digits(const char *text, gssize size, GError **error)
{
    g_autoptr(GString) digits = g_string_new(NULL);

    if (!collect_digits(digits, text, size)) {
        refuse(error, NB_INPUT_ERROR_NOT_A_NUMBER, _("Please enter digits only."));
        return NULL;
    }
    if (digits->len == 0) {
        refuse(error, NB_INPUT_ERROR_NOT_A_NUMBER, _("No number was entered."));
        return NULL;
    }
    return g_string_free(g_steal_pointer(&digits), FALSE);
}

static gboolean check_count(NbRules rules, const char *digits, GError **error)
{
    g_autofree char *reason = NULL;

    if (strlen(digits) == rules.length) {
        return TRUE;
    }
    reason = g_strdup_printf(_("Please enter a %u-digit number."), rules.length);
    return refuse(error, NB_INPUT_ERROR_WRONG_DIGIT_COUNT, reason);
}

static gboolean check_range(NbRules rules, const char *digits, GError **error)
{
    if (rules.allow_zero || strchr(digits, '0') == NULL) {
        return TRUE;
    }
    return refuse(error, NB_INPUT_ERROR_WRONG_RANGE, _("Only the digits 1 to 9 can be used."));
}

static gboolean refuse_repeated(char digit, GError **error)
{
    g_autofree char *reason =
        g_strdup_printf(_("Each digit can be used only once. (Repeated: %c)"), digit);

    return refuse(error, NB_INPUT_ERROR_DUPLICATION, reason);
}

static gboolean check_distinct(const char *digits, GError **error)
{
    for (const char *at = digits; *at != '\0'; at++) {
        if (strchr(digits, *at) < at) {
            return refuse_repeated(*at, error);
        }
    }
    return TRUE;
}

static NbCode code_of_digits(const char *digits)
{
    NbCode code = NB_CODE_UNKNOWN;

    for (; digits[code.length] != '\0'; code.length++) {
        code.digits[code.length] = (guint8)(digits[code.length] - '0');
    }
    return code;
}

gboolean nb_input_read_code(NbRules rules, const char *text, gssize size, NbCode *code,
                            GError **error)
{
    g_autofree char *digits = NULL;

    g_return_val_if_fail(nb_rules_are_valid(rules), FALSE);

    digits = nb_input_read_digits(text, size, error);
    if (digits == NULL || !check_count(rules, digits, error) ||
        !check_range(rules, digits, error) || !check_distinct(digits, error)) {
        return FALSE;
    }
    *code = code_of_digits(digits);
    return TRUE;
}

int nb_input_read_choice(const char *text, gssize size)
{
    g_autofree char *digits = nb_input_read_digits(text, size, NULL);

    if (digits == NULL || digits[1] != '\0') {
        return -1;
    }
    return digits[0] - '0';
}

gboolean nb_input_is_blank(const char *text)
{
    g_autoptr(GString) digits = g_string_new(NULL);

    return collect_digits(digits, text, -1) && digits->len == 0;
}
