#include "modes/nb-secret-draft.h"

#include "core/nb-input.h"

#include <glib/gi18n.h>

gboolean nb_secret_draft_insert(NbSecretDraft *draft, guint position, guint digit)
{
    const guint count = nb_secret_draft_count(draft);
    const guint at = MIN(position, count);

    if (count == sizeof draft->digits - 1) {
        return FALSE;
    }
    memmove(draft->digits + at + 1, draft->digits + at, count - at);
    draft->digits[at] = (char)('0' + digit);
    return TRUE;
}

void nb_secret_draft_cut(NbSecretDraft *draft, guint start, guint end)
{
    NbSecretDraft rest = {0};

    for (guint i = 0; i < nb_secret_draft_count(draft); i++) {
        if (i < start || i >= end) {
            nb_secret_draft_insert(&rest, i, (guint)(draft->digits[i] - '0'));
        }
    }
    *draft = rest;
}

guint nb_secret_draft_count(const NbSecretDraft *draft)
{
    return (guint)strlen(draft->digits);
}

gboolean nb_secret_draft_take(NbSecretDraft *draft, NbRules rules, NbCode *secret, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    const gboolean is_read = nb_input_read_code(rules, draft->digits, -1, secret, &refusal);

    *draft = (NbSecretDraft){0};
    if (g_error_matches(refusal, NB_INPUT_ERROR, NB_INPUT_ERROR_DUPLICATION)) {
        g_set_error(error, NB_INPUT_ERROR, NB_INPUT_ERROR_DUPLICATION, "%s %s",
                    _("That is not a valid input."), _("Each digit can be used only once."));
    } else if (!is_read) {
        g_propagate_error(error, g_steal_pointer(&refusal));
    }
    return is_read;
}
