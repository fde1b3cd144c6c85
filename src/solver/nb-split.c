#include "solver/nb-split.h"

#include "core/nb-candidates.h"

#include <glib/gi18n.h>

NbSplit nb_split_find(NbRules rules, NbClues clues, NbCode guess)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);
    NbSplit self = {.guess = guess};

    for (guint i = 0; i < candidates->len; i++) {
        const NbResult result = nb_code_judge(g_array_index(candidates, NbCode, i), guess);
        const guint size = ++self.sizes[result.strikes][result.balls];

        self.groups += size == 1;
        self.matches |= 1U << (result.strikes + result.balls);
        self.largest = MAX(self.largest, size);
    }
    self.can_win = self.sizes[rules.length][0] > 0;
    return self;
}

guint nb_split_count(const NbSplit *self, NbResult result)
{
    return self->sizes[result.strikes][result.balls];
}

static int count_larger(const NbSplit *const *pair, NbResult result)
{
    return (int)MAX(nb_split_count(pair[0], result), nb_split_count(pair[1], result));
}

static int compare_results(gconstpointer a, gconstpointer b, gpointer pair)
{
    return count_larger(pair, *(const NbResult *)b) - count_larger(pair, *(const NbResult *)a);
}

GArray *nb_split_list_results(const NbSplit *one, const NbSplit *other)
{
    const guint kinds = NB_MAX_LENGTH + 1;
    const NbSplit *pair[] = {one, other};
    GArray *results = g_array_new(FALSE, FALSE, sizeof(NbResult));

    for (guint i = 0; i < kinds * kinds; i++) {
        const NbResult result = {(guint8)(i / kinds), (guint8)(i % kinds)};

        if (count_larger(pair, result) > 0) {
            g_array_append_val(results, result);
        }
    }
    g_array_sort_with_data(results, compare_results, pair);
    return results;
}

char *nb_split_describe(const NbSplit *self)
{
    g_autoptr(GArray) results = nb_split_list_results(self, self);
    GString *text = g_string_new(NULL);
    const char *gap = "";

    for (guint i = 0; i < results->len; i++, gap = ", ") {
        const NbResult result = g_array_index(results, NbResult, i);
        g_autofree char *hint = nb_result_describe(result);

        g_string_append(text, gap);
        /* Translators: a hint, and how many candidates it would leave. */
        g_string_append_printf(text, _("%1$s leaves %2$u"), hint, nb_split_count(self, result));
    }
    return g_string_free(text, FALSE);
}

static gboolean has_known_matches(const NbSplit *self)
{
    return (self->matches & (self->matches - 1)) == 0;
}

char *nb_split_explain(const NbSplit *worse, const NbSplit *better)
{
    if (has_known_matches(worse) && !has_known_matches(better)) {
        return g_strdup_printf(_("We knew how many digits of %s are in. Mix in others."),
                               nb_code_text(worse->guess).str);
    }
    if (better->largest < worse->largest) {
        return g_strdup_printf(_("At worst you leave %1$u, the coach %2$u."), worse->largest,
                               better->largest);
    }
    if (better->can_win && !worse->can_win) {
        return g_strdup(_("Only the coach’s could win at once."));
    }
    if (better->groups > worse->groups) {
        return g_strdup_printf(_("Groups: you make %1$u, the coach %2$u."), worse->groups,
                               better->groups);
    }
    return g_strdup(_("The coach’s groups are easier to solve."));
}
