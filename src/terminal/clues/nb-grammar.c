#include "terminal/clues/nb-grammar.h"

#include <glib/gi18n.h>

/* What could be a guess, after a number that could be its line's; "Inning 2" and "#2" are that. */
#define SEP "(?:[ ,|.-]|\\)[,|]?\\()"
#define START "(?<!^i|^i |#)(?:(?:[dn]" SEP ")?[WV]|[dn](?:" SEP "[dn]){2}|n [dn]|d n)"

/* Before it: any label up to a colon, then one number at most. Other words need a word like "try"
 * among them, or a sign after them. */
#define HEAD                                                                                       \
    "^(?>.*:)?(?![^dn]*+[dn][^dn]*+[dn])"                                                          \
    "(?:[^xzouNaw]*|[^xzo]*[>),|?-]\\W*|(?=.*[gi#])[^xzo]*[^xzouNa])$"

/* Digits with one separator between them. They end at another, or at a named count. */
#define SPACED(more)                                                                               \
    "^d(" SEP ")d(?:\\1d)" more "(?!\\1d(?! ?[Nao]|u)|[,-]d d|[Naou]| [Na](?![:>]?d))"
#define WHOLE "^(?:[dn][,. ]W|[WV]|(?:n [dn]|d n)(?![Nao]| [Na]))(?!u)"

/* "1S 2B" or "S1 B2". Not "1S -> 2B" or "1S (2B)", which may be a correction and an aside. */
#define NUMBER_NAME "[dm] ?[Nao]"
#define NAME_NUMBER "[Nao][ :>~-]*[dm]"
#define ITEM "(?:" NUMBER_NAME "|[zo])"
#define JOIN "(?:\\)[,|]?\\(|[ ,|:!~-])*+"
#define NAMED(more)                                                                                \
    "(?:" ITEM "(?:" JOIN ITEM ")" more "|" NAME_NUMBER "(?:" JOIN NAME_NUMBER ")" more ")"
#define BARE(more) "(?<![,|][,|])d(?:(?:[ ,|:-]|\\)[,|]?\\()d)" more

/* Words could hide a count or take one back. Before an answer they are a label or known; after it
 * only the next clue may come. Beside a whole answer they may be any, if a sign sets them off. */
#define SIGNS "[ ,|()!~>gr-]"
#define LEAD(label) "^(?:|[^dnWVmzo" label "]*:)(?:" SIGNS "|[:?])*+\\K"
#define TAIL                                                                                       \
    "(?=(?!:)(?:" SIGNS "|[:i#Gb]|w(?: ?y)?)*+(?:$|(?:[dn][)!:i](?:" SIGNS "|:)*+)?" START "))"
#define REMARK "(?=$|[,|()!>#-][^dnWVNzox]*$| ?y[^dnWVNzox]*$)"

static const char *const answers[] = {
    LEAD("") NAMED("*+") TAIL,
    LEAD("") "[zo]" REMARK,
    "^[^dnWVmNzox.]*?\\K" NAMED("++") "(?:" TAIL "|" REMARK ")",
};

G_DEFINE_QUARK(nb_clue_error_quark, nb_clue_error)

gboolean nb_clue_refuse(GError **error, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    g_propagate_error(error,
                      g_error_new_valist(NB_CLUE_ERROR, NB_CLUE_ERROR_UNREADABLE, format, values));
    va_end(values);
    return FALSE;
}

gboolean nb_clue_refuse_unclear(GError **error)
{
    g_set_error_literal(error, NB_CLUE_ERROR, NB_CLUE_ERROR_UNCLEAR_GUESS,
                        _("Cannot tell which digits are the guess. Write them together, and number "
                          "lines as in “1)”."));
    return FALSE;
}

gboolean nb_grammar_holds_guess(NbOutline line)
{
    return nb_outline_matches(line, START);
}

gboolean nb_grammar_holds_count(NbOutline line)
{
    return nb_outline_matches(line, NUMBER_NAME "|a[:>]?d|[No][ :>~-]*[dm]");
}

static gboolean read_head(NbOutline head, NbEntry *entry, GError **error)
{
    NbOutline number = {0};
    g_autofree char *text = NULL;

    if (nb_outline_find(head, "[dn]", &number)) {
        entry->number = (int)number.tokens->value;
    }
    entry->has_named_label = nb_outline_matches(head, "N");
    if (nb_outline_matches(head, HEAD) && !nb_outline_matches(head, NUMBER_NAME "|N[:>]?d")) {
        return TRUE;
    }
    text = nb_outline_quote(head);
    return nb_clue_refuse(error,
                          _("Cannot read “%s” before a number that could be a guess. End a label "
                            "with a colon, and remove a line that is no clue."),
                          text);
}

/* Never after the ") /" that parts the guesses in our own CSV. */
static gboolean read_loose_number(NbOutline *line, NbOutline head, NbEntry *entry)
{
    NbOutline number = {0};

    entry->is_loose = TRUE;
    entry->is_like_digit = nb_outline_matches(*line, "^[dn](" SEP ")d\\1d");
    if (nb_outline_matches(head, "\\)\\|$") || !nb_outline_take(line, "^[dn]" SEP, &number)) {
        return FALSE;
    }
    entry->number = (int)number.tokens->value;
    return TRUE;
}

/* A guess of the wrong length is taken too, so that its length is named as the fault. */
static gboolean take_guess(NbOutline *line, guint length, NbOutline *guess, NbEntry *entry)
{
    static const char *const spaced[] = {SPACED("{1}"), SPACED("{2}"), SPACED("{3}")};

    if (nb_outline_take(line, "^[dn](?: [WV](?![,|])|,W(?=,))", guess)) {
        entry->thousands = MAX(guess->tokens->value, 1);
        return TRUE;
    }
    return nb_outline_take(line, WHOLE, guess) ||
           nb_outline_take(line, spaced[length - NB_MIN_LENGTH], guess) ||
           nb_outline_take(line, SPACED("{1,9}"), guess);
}

static void copy_digits(NbOutline guess, NbEntry *entry)
{
    NbOutline piece = {0};

    entry->is_spaced = nb_outline_matches(guess, "d.+d.+d.+d");
    while (nb_outline_take(&guess, "\\w", &piece)) {
        strncat(entry->digits, piece.tokens->text,
                MIN(piece.tokens->size, NB_MOST_DIGITS - strlen(entry->digits)));
    }
}

gboolean nb_grammar_read_guess(NbOutline *line, NbGrammar grammar, NbEntry *entry, GError **error)
{
    NbOutline head = *line;
    NbOutline guess = {0};

    *entry = (NbEntry){.number = NB_NO_NUMBER};
    nb_outline_take(line, "(?=" START ")", &guess);
    head.size -= line->size;
    if (!read_head(head, entry, error)) {
        return FALSE;
    }
    if ((grammar.is_numbered && entry->number == NB_NO_NUMBER &&
         !read_loose_number(line, head, entry)) ||
        !take_guess(line, grammar.length, &guess, entry)) {
        return nb_clue_refuse_unclear(error);
    }
    copy_digits(guess, entry);
    return TRUE;
}

gboolean nb_entry_has(const NbEntry *self, NbName name)
{
    return (self->given & 1U << name) != 0;
}

static gboolean add_count(NbEntry *entry, NbName name, guint count, GError **error)
{
    if (nb_entry_has(entry, name)) {
        return nb_clue_refuse(error, _("The same count is given twice."));
    }
    entry->given |= 1U << name;
    entry->counts[name] = count;
    return TRUE;
}

static gboolean add_item(NbOutline item, gboolean name_leads, NbEntry *entry, GError **error)
{
    const guint first = item.tokens[0].value;
    const guint last = item.tokens[item.size - 1].value;

    if (item.size == 1) {
        entry->is_no_match = TRUE;
        entry->given |= 1U << NB_NAME_COUNT;
        return TRUE;
    }
    if (name_leads) {
        return add_count(entry, (NbName)first, last, error);
    }
    return add_count(entry, (NbName)last, first, error);
}

static gboolean add_named(NbOutline counts, NbEntry *entry, GError **error)
{
    static const char *const items[] = {[FALSE] = ITEM, [TRUE] = NAME_NUMBER};
    const gboolean name_leads = nb_outline_matches(counts, "[dm]$");
    gboolean is_read = TRUE;
    NbOutline item = {0};

    while (is_read && nb_outline_take(&counts, items[name_leads], &item)) {
        is_read = add_item(item, name_leads, entry, error);
    }
    return is_read;
}

static gboolean add_bare(NbOutline counts, NbOrder order, NbEntry *entry, GError **error)
{
    gboolean is_read = TRUE;
    NbOutline count = {0};

    entry->is_bare = TRUE;
    for (guint i = 0; is_read && nb_outline_take(&counts, "d", &count); i++) {
        is_read = add_count(entry, order.names[i], count.tokens->value, error);
    }
    return is_read;
}

gboolean nb_entry_refuse_answer(const NbEntry *self, const char *text, GError **error)
{
    return nb_clue_refuse(error, _("Cannot read “%s” as the answer to %s."), text, self->digits);
}

static gboolean refuse_answer(NbOutline rest, NbOrder order, const NbEntry *entry, GError **error)
{
    NbOutline fault = rest;
    g_autofree char *text = NULL;

    if (nb_outline_matches(rest, "^[^\\w.]*+(?:d[^\\w.]*+)++$")) {
        return nb_clue_refuse(
            error, _("Expected %u counts after the guess. Give each, 0 too, or name them."),
            order.count);
    }
    if (nb_outline_find(rest, "^(?:\\W|[gr]|" ITEM ")*+d ?\\K[uy]", &fault)) {
        text = nb_outline_quote(fault);
        return nb_clue_refuse(error, _("“%s” is not a known name of a count."), text);
    }
    if (nb_outline_find(rest, LEAD("") NAMED("*+") "\\K.+", &fault)) {
        text = nb_outline_quote(fault);
        return nb_clue_refuse(error, _("Cannot tell whether “%s” is part of the answer."), text);
    }
    nb_outline_find(rest, "[^ ,|:>].*", &fault);
    text = nb_outline_quote(fault);
    return nb_entry_refuse_answer(entry, text, error);
}

gboolean nb_grammar_read_answer(NbOutline *line, NbOrder order, NbEntry *entry, GError **error)
{
    static const char *const bare[] = {LEAD("N") BARE("{1}") TAIL, LEAD("N") BARE("{2}") TAIL};
    NbOutline counts = {0};

    for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
        if (nb_outline_take(line, answers[i], &counts)) {
            return add_named(counts, entry, error);
        }
    }
    if (nb_outline_take(line, bare[order.count - 2], &counts)) {
        return add_bare(counts, order, entry, error);
    }
    return nb_outline_matches(*line, "^[ ,|():>?~gr]*+(?:$|[WV](?![Nao]))|^[!-]$") ||
           refuse_answer(*line, order, entry, error);
}

static gboolean rename_count(NbEntry *entry, NbName from, NbName to, GError **error)
{
    return !nb_entry_has(entry, from) || add_count(entry, to, entry->counts[from], error);
}

/* A named count that is left out is 0, but any two bare counts tell the third. */
static void infer_missing(NbEntry *entry, guint length)
{
    const guint sum = entry->counts[NB_STRIKES] + entry->counts[NB_BALLS] + entry->counts[NB_OUTS];

    for (NbName name = NB_STRIKES; entry->is_bare && name < NB_OUTS; name++) {
        if (!nb_entry_has(entry, name)) {
            entry->counts[name] = length - MIN(sum, length);
        }
    }
}

gboolean nb_entry_get_result(NbEntry self, guint length, NbResult *result, GError **error)
{
    static const NbName letter_b[] = {[FALSE] = NB_BALLS, [TRUE] = NB_STRIKES};
    guint hits = 0;

    if (!rename_count(&self, NB_LETTER_B, letter_b[nb_entry_has(&self, NB_COWS)], error) ||
        !rename_count(&self, NB_COWS, NB_BALLS, error)) {
        return FALSE;
    }
    infer_missing(&self, length);
    hits = self.counts[NB_STRIKES] + self.counts[NB_BALLS];
    if (hits > length) {
        return nb_clue_refuse(error, _("Strikes and balls together cannot be more than %u."),
                              length);
    }
    if ((nb_entry_has(&self, NB_OUTS) && hits + self.counts[NB_OUTS] != length) ||
        (self.is_no_match && hits > 0)) {
        return nb_clue_refuse(error, _("Strikes, balls and outs must add up to %u."), length);
    }
    *result = (NbResult){(guint8)self.counts[NB_STRIKES], (guint8)self.counts[NB_BALLS]};
    return TRUE;
}
