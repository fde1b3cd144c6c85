#include "terminal/clues/nb-log.h"

#include <glib/gi18n.h>

#define GAME_NUMBER "G[ #]*d|d ?i? ?G"
#define ONE_ITEM "^\\W*[Nao]:d\\W*$"

/* Our own dialogues, where their words would be mistaken. */
#define OWN_REFUSAL "^\\s*(That is not a valid input\\.|Please enter a valid number!)"
#define OWN_TEXT "(digits|입력하세요) \\(3, 4, 5\\)\\s*$|: (Attempts|시도 횟수) - \\d+\\s*$"

typedef struct {
    NbScorecard card;
    guint text_line;   /* the last text before the first guess */
    gboolean is_apart; /* a blank line follows it */
    guint tally_line;  /* a lone number before the first guess */
    guint tally;
    guint mention_line; /* text that names a count */
    gboolean is_open;   /* the answer may go on, as "Bulls: 1" does with "Cows: 2" */
} Log;

/* In a dialogue a win ends the game. The answer's line may repeat the number of the guess's. */
static gboolean read_lone_answer(Log *self, NbOutline line, GError **error)
{
    NbOutline number = {0};
    NbOutline rest = line;

    if (self->is_open && nb_outline_matches(line, ONE_ITEM)) {
        g_array_remove_index(self->card.reading->clues, self->card.reading->clues->len - 1);
    } else if (!self->card.is_waiting) {
        return nb_clue_refuse(error, _("This could be an answer, but no guess of 3, 4 or 5 digits "
                                       "waits for one. An answer takes one line."));
    }
    if (nb_outline_take(&rest, "^[^dnWVN]*\\K[dn](?=[)!:i])", &number) &&
        (int)number.tokens->value == self->card.entry.number) {
        line = rest;
    }
    if (!nb_scorecard_read_answer(&self->card, &line, FALSE, error)) {
        return FALSE;
    }
    if (nb_code_is_known(self->card.secret)) {
        self->card.is_over = TRUE;
    }
    return TRUE;
}

/* What is left of a clue whose guess cannot be read must not be skipped as text. English prose is
 * no answer, though: "out of ideas", or a title such as "Get 3 strikes to win". */
static gboolean holds_answer(const Log *self, NbOutline line, const char *text)
{
    const gboolean is_english = g_str_is_ascii(text);
    NbOutline last = {0};

    if (nb_grammar_holds_count(line)) {
        return !is_english || self->card.guesses > 0 ||
               !nb_outline_matches(line, "^[^dn]*[dm] N [a-z][^dn]*$");
    }
    if (nb_outline_matches(line, "^[^Nzo]*+[zo][^N]*+$")) {
        return !is_english || !nb_outline_matches(line, "[zo][ ~]+[a-z]");
    }
    /* Two numbers alone; two small ones at the end, unlike "digits 1-9"; or "and a ball". */
    return nb_outline_matches(line, "^\\W*+(?:[dn]\\W*+){2}$") ||
           (nb_outline_find(line, "d\\W++\\Kd(?=\\W*+$)", &last) &&
            last.tokens->value <= NB_MAX_LENGTH) ||
           (self->card.guesses > 0 && nb_outline_matches(line, "^[\\Wam]*+N[\\WamN]*+$"));
}

static void note_text_above(Log *self, NbOutline line, const char *text)
{
    if (nb_outline_matches(line, "^[dnW]$")) {
        self->tally_line = self->card.line;
        self->tally = line.tokens->value;
    } else if (nb_outline_matches(line, "\\w")) {
        self->card.table = nb_table_read_header(text);
        self->text_line = self->card.line;
        self->is_apart = FALSE;
    }
}

static void note_text(Log *self, NbOutline line, const char *text)
{
    if (self->card.guesses == 0) {
        note_text_above(self, line, text);
    } else if (nb_outline_matches(line, GAME_NUMBER "|^(?=.*G).*b")) {
        self->card.is_over = TRUE;
    }
    if (self->card.is_waiting && self->card.unread == NULL) {
        self->card.unread = nb_outline_quote(line);
        self->card.unread_line = self->card.line;
    }
    if (nb_outline_matches(line, "N")) {
        self->mention_line = self->card.line;
        self->card.reading->has_cows |= nb_text_matches(text, "(?i)\\bcows?\\b");
    }
}

static gboolean read_other(Log *self, NbOutline line, const char *text, GError **error)
{
    const NbTable table = nb_table_read_header(text);
    const gboolean is_header = table.is_header && (table.order.count > 0 || table.delimiter != ' ');

    if (!is_header && holds_answer(self, line, text)) {
        return read_lone_answer(self, line, error);
    }
    note_text(self, line, text);
    if (self->card.guesses > 0 && is_header) {
        self->card.is_over = TRUE;
    }
    /* Between a guess and its answer, "a ball, and" or "1 white" would be lost. */
    return !self->card.is_waiting || !nb_outline_matches(line, "N|d ?[uy]") ||
           nb_scorecard_check_answered(&self->card, error);
}

/* From the hundredth line on, a line's number is as long as a guess. */
static void mark_long_number(const Log *self, NbOutline line)
{
    NbOutline number = {0};

    if (nb_outline_find(line, "^[^dnWV]*+\\K[WV](?=.*[dWV])", &number) &&
        (int)number.tokens->value == self->card.entry.number + 1 && number.tokens->value >= 100) {
        *number.kinds = 'n';
    }
}

static gboolean read_row_or_line(Log *self, NbOutline line, const char *text, GError **error)
{
    const gboolean holds_guess = nb_grammar_holds_guess(line);
    const gboolean may_be_row =
        holds_guess || (self->card.table.delimiter != ' ' && nb_outline_matches(line, "[dn]"));
    g_autofree char *clue = NULL;

    if (self->card.table.is_header && may_be_row &&
        !nb_table_read_row(&self->card.table, text, &clue, error)) {
        return FALSE;
    }
    if (clue != NULL) {
        g_auto(NbLine) row = nb_line_scan(clue);

        return nb_scorecard_read_clues(&self->card, row, TRUE, error);
    }
    if (!holds_guess) {
        return read_other(self, line, text, error);
    }
    self->card.is_over |=
        self->card.guesses > 0 && nb_outline_matches(line, "^\\W*(?:" GAME_NUMBER ")");
    return nb_scorecard_read_clues(&self->card, line, FALSE, error);
}

static gboolean is_refusal(const char *text)
{
    g_auto(NbLine) line = nb_line_scan(text);

    return nb_text_matches(text, OWN_REFUSAL) || nb_outline_matches(line, "^[\\Wy]*+e(?!.*:$)");
}

/* What the game refused is dropped, unless it is a clue: that may have been typed, or be true. */
static gboolean drop_refused(Log *self, NbOutline line, const char *text, GError **error)
{
    if (!nb_grammar_holds_guess(line)) {
        return !self->card.is_waiting || read_other(self, line, text, error);
    }
    if (self->card.table.is_header || nb_grammar_holds_count(line) ||
        nb_outline_matches(line, "[zo]|[WV]\\W+d|d(?:\\W+d){4}")) {
        return nb_clue_refuse(error, _("This could be a clue, but an error message follows it."));
    }
    return TRUE;
}

static gboolean read_line(Log *self, const char *text, const char *next, GError **error)
{
    g_auto(NbLine) line = nb_line_scan(text);
    const gboolean is_tally = self->card.line == 1 && nb_outline_matches(line, "^W$") &&
                              nb_text_matches(next, "^\\d{3,5}\\W+\\d");
    gboolean is_read = TRUE;

    mark_long_number(self, line);
    if (is_tally || nb_text_matches(text, OWN_TEXT)) {
        note_text(self, line, text);
    } else if (is_refusal(next)) {
        is_read = drop_refused(self, line, text, error);
    } else {
        is_read = read_row_or_line(self, line, text, error);
    }
    self->is_open =
        !self->card.is_waiting && nb_outline_matches(line, ONE_ITEM) && !is_refusal(next);
    return is_read;
}

/* Text directly above bare counts may be their header. After a blank line it is a title, unless it
 * has a cell for each column. */
static guint find_doubtful_text(const Log *self)
{
    const gsize cells = strlen(self->card.table.columns);
    const gsize columns = 3 + (gsize)(self->card.first_number != NB_NO_NUMBER);
    const gboolean is_title =
        self->is_apart && ((self->card.table.delimiter == ' ' && cells != columns) ||
                           nb_text_matches(self->card.table.columns, "^.-*$"));

    if (self->text_line > 0 && !is_title) {
        return self->text_line;
    }
    if (self->tally_line > 0 && self->tally != self->card.guesses) {
        return self->tally_line;
    }
    return self->mention_line;
}

/* One or two lines such as "5 6 7 8 1S" are numbered only if the numbers start at the start. A lone
 * number as long as a guess must count the clues. */
static gboolean check_end(Log *self, GError **error)
{
    NbScorecard *card = &self->card;

    if (card->entry.is_like_digit && card->guesses < 3 &&
        MIN(card->first_number, card->entry.number) > 1) {
        card->blamed = card->entry_line;
        return nb_clue_refuse_unclear(error);
    }
    if (self->tally >= 100 && self->tally != card->guesses) {
        card->blamed = self->tally_line;
        return nb_clue_refuse(error, _("%u could be a guess, but has no answer."), self->tally);
    }
    if (card->guesses == 0 && !card->table.is_header) {
        card->blamed = MAX(self->text_line, self->tally_line);
        return card->blamed == 0 || nb_clue_refuse(error, _("There is no guess."));
    }
    card->blamed = find_doubtful_text(self);
    return !card->needs_order || card->blamed == 0 || nb_scorecard_refuse_order(error);
}

static gboolean is_blank(const char *line)
{
    return line[strspn(line, " \t,;")] == '\0';
}

static const char *find_next_text(char **lines)
{
    while (*lines != NULL && is_blank(*lines)) {
        lines++;
    }
    if (*lines == NULL) {
        return "";
    }
    return *lines;
}

gboolean nb_log_read(GStrv lines, NbReading *reading, GError **error)
{
    Log self = {.card.reading = reading};
    gboolean is_read = TRUE;

    for (; is_read && *lines != NULL; lines++) {
        self.card.blamed = ++self.card.line;
        if (!is_blank(*lines)) {
            is_read = read_line(&self, *lines, find_next_text(lines + 1), error);
        } else {
            self.is_apart |= self.card.guesses == 0;
        }
    }
    is_read = is_read && nb_scorecard_check_answered(&self.card, error) && check_end(&self, error);
    if (!is_read) {
        g_prefix_error(error, _("Line %u: "), self.card.blamed);
    }
    g_free(self.card.unread);
    return is_read;
}

gboolean nb_log_read_argument(const char *text, NbReading *reading, GError **error)
{
    g_auto(NbLine) line = nb_line_scan(text);
    NbScorecard self = {.reading = reading, .is_argument = TRUE};
    g_autofree char *quoted = nb_outline_quote(line);

    if ((nb_grammar_holds_guess(line) ||
         nb_clue_refuse(error, _("There is no guess of 3, 4 or 5 digits in “%s”."), quoted)) &&
        nb_scorecard_read_clues(&self, line, FALSE, error) &&
        nb_scorecard_check_answered(&self, error)) {
        return TRUE;
    }
    g_prefix_error(error, _("Clue %u: "), MIN(reading->clues->len, NB_MAX_CLUES) + 1);
    return FALSE;
}
