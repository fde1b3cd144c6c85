#include "modes/nb-answer.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(nb_answer_error_quark, nb_answer_error)

static gboolean refuse(GError **error, NbAnswerError code, const char *reason)
{
    g_set_error(error, NB_ANSWER_ERROR, (int)code, "%s %s", _("That answer is impossible."),
                reason);
    return FALSE;
}

gboolean nb_answer_check(NbRules rules, NbResult result, GError **error)
{
    const guint hits = (guint)result.strikes + result.balls;

    if (hits > rules.length) {
        return refuse(error, NB_ANSWER_ERROR_TOO_MANY,
                      _("There are more strikes and balls than digits."));
    }
    if (result.strikes == rules.length - 1 && result.balls == 1) {
        return refuse(error, NB_ANSWER_ERROR_LONE_BALL,
                      _("With all the other digits in place, the last cannot be a ball."));
    }
    if (hits + nb_rules_count_digits(rules) < 2 * rules.length) {
        return refuse(error, NB_ANSWER_ERROR_TOO_FEW,
                      _("Any two numbers of five digits from 1 to 9 share at least one."));
    }
    return TRUE;
}
