#include "terminal/clues/nb-log-line.h"

#include "terminal/clues/nb-row.h"
#include "terminal/clues/nb-scanner.h"

/* Of any script: a line in digits that we do not read is refused, never skipped. */
static gboolean has_digit(const char *line)
{
    while (*line != '\0' && !g_unichar_isdigit(g_utf8_get_char(line))) {
        line = g_utf8_next_char(line);
    }
    return *line != '\0';
}

static guint count_kinds(NbTokens tokens, NbTokenKind first, NbTokenKind last)
{
    guint count = 0;

    for (guint i = 0; i < tokens.count; i++) {
        count += tokens.items[i].kind >= first && tokens.items[i].kind <= last;
    }
    return count;
}

static gboolean is_set_off(const NbClueLine *parts)
{
    const NbTokens label = parts->label;

    return label.count == 0 || nb_tokens_is(label, label.count - 1, NB_TOKEN_MARK) ||
           nb_tokens_is(label, label.count - 1, NB_TOKEN_FILLER) ||
           (parts->answer.items[0].gap & NB_GAP_BRACKET) != 0;
}

/* "Out" and "원볼", but neither "Strike out" nor the header "out,ball,strike". */
static gboolean is_answer_in_words(const NbClueLine *parts)
{
    return is_set_off(parts) && (nb_tokens_is(parts->answer, 0, NB_TOKEN_NUMBER_WORD) ||
                                 count_kinds(parts->answer, NB_TOKEN_STRIKES, NB_TOKEN_BALLS) == 0);
}

static gboolean holds_answer(const NbLogLine *self)
{
    return self->parts.has_answer && (self->has_digit || is_answer_in_words(&self->parts));
}

/* The menu's "Enter the number of digits (3, 4, 5)". */
static gboolean lists_lengths(const NbLogLine *self)
{
    return nb_log_line_mentions(self, NB_TOPIC_LENGTH) && strstr(self->text, "(3, 4, 5)") != NULL;
}

static NbLineKind classify(const NbLogLine *self)
{
    const NbClueLine *parts = &self->parts;

    if (self->tokens->len == 0) {
        return NB_LINE_BLANK;
    }
    if (parts->guess.count > 0 && (parts->has_answer || parts->rest.count > 0)) {
        return NB_LINE_CLUES;
    }
    if (holds_answer(self)) {
        return NB_LINE_ANSWER;
    }
    if (nb_log_line_mentions(self, NB_TOPIC_REFUSAL)) {
        return NB_LINE_REFUSAL;
    }
    if (parts->guess.count > 0 && !lists_lengths(self)) {
        return NB_LINE_GUESS;
    }
    return NB_LINE_TEXT;
}

/* Several numbers with no word among them are a damaged clue rather than a title. */
static gboolean check_text(const NbLogLine *self, GError **error)
{
    const NbTokens tokens = nb_tokens_of_array(self->tokens);

    return self->kind != NB_LINE_TEXT || nb_tokens_hold(tokens, NB_TOKEN_WORD) ||
           count_kinds(tokens, NB_TOKEN_NUMBER, NB_TOKEN_NUMBER) <= 1 ||
           nb_clue_list_refuse_line(&self->parts, error);
}

static gboolean cut(NbLogLine *self, const NbClueList *list, GError **error)
{
    const NbTokens tokens = nb_tokens_of_array(self->tokens);

    if ((self->has_digit && !nb_tokens_check_script(tokens, error)) ||
        !nb_clue_list_cut(list, tokens, &self->parts, error)) {
        return FALSE;
    }
    self->kind = classify(self);
    return check_text(self, error);
}

static GArray *scan_row(const char *text, const NbHeader *header, NbLead *lead)
{
    g_autofree char *plain = nb_row_rewrite(text, header, lead);

    return nb_scanner_scan(plain);
}

NbLogLine nb_log_line_read(const char *text, const NbHeader *header, const NbClueList *list)
{
    NbLogLine self = {.text = text, .has_digit = has_digit(text)};

    if (self.has_digit) {
        self.tokens = scan_row(text, header, &self.lead);
    } else {
        self.tokens = nb_scanner_scan(text);
    }
    if (!cut(&self, list, &self.fault)) {
        self.kind = NB_LINE_BROKEN;
    }
    return self;
}

void nb_log_line_clear(NbLogLine *self)
{
    g_array_unref(self->tokens);
    g_clear_error(&self->fault);
}

gboolean nb_log_line_mentions(const NbLogLine *self, NbTopic topic)
{
    return nb_tokens_mention(nb_tokens_of_array(self->tokens), topic);
}

gboolean nb_log_line_could_be_title(const NbLogLine *self)
{
    const NbClueLine *parts = &self->parts;

    if (!self->has_digit) {
        return !nb_tokens_hold(parts->label, NB_TOKEN_MARK) ||
               nb_tokens_hold(parts->answer, NB_TOKEN_WORD);
    }
    return nb_tokens_hold(parts->answer, NB_TOKEN_WORD) &&
           !nb_tokens_hold(parts->label, NB_TOKEN_NUMBER);
}
