#include "terminal/clues/nb-log.h"

#include "terminal/clues/nb-clue-error.h"
#include "terminal/clues/nb-heading.h"
#include "terminal/clues/nb-log-line.h"

#include <glib/gi18n.h>

/* A guess whose answer may come on a later line. */
typedef struct {
    guint line; /* 0: none waits */
    NbCode guess;
    NbGuessReader after;  /* the reader once this guess counts */
    GError *fault;        /* why it can be no guess */
    gboolean is_spaced;   /* its last numbers may be meant as the answer */
    gboolean is_optional; /* it may as well be a title, or the secret */
} Waiting;

typedef struct {
    NbClueList *list;
    guint clues_before;
    guint line;        /* the one being read, from 1 */
    guint previous;    /* the last one before it that is not blank */
    guint first_digit; /* the first that holds a digit, or 0 */
    guint first_clue;
    guint game_end; /* the first after a clue that speaks of a game's number or end, or 0 */
    NbHeading heading;
    Waiting waiting;
    GError *fault; /* of the previous line; forgotten if the game refused that line too */
} Log;

static gboolean blame(guint line, GError **error)
{
    g_prefix_error(error, _("Line %u: "), line);
    return FALSE;
}

static void warn(const Log *self, guint line, const char *warning)
{
    g_autofree char *title = g_strdup_printf(_("Line %u: "), line);

    g_ptr_array_add(self->list->warnings, g_strconcat(title, warning, NULL));
}

static guint count_clues(const Log *self)
{
    return self->list->clues->len - self->clues_before;
}

static void forget_waiting(Log *self)
{
    g_clear_error(&self->waiting.fault);
    self->waiting = (Waiting){0};
}

static gboolean refuse_waiting(Waiting *waiting, GError **error)
{
    if (waiting->is_spaced) {
        nb_clue_refuse_unclear_guess(error);
    } else if (waiting->fault != NULL) {
        g_propagate_error(error, g_steal_pointer(&waiting->fault));
    } else {
        nb_clue_refuse_missing_answer(error);
    }
    return blame(waiting->line, error);
}

/* No answer will come for the guess that waits, if one does. */
static gboolean close_waiting(Log *self, GError **error)
{
    if (self->waiting.line > 0 && !self->waiting.is_optional) {
        return refuse_waiting(&self->waiting, error);
    }
    if (self->waiting.line > 0) {
        warn(self, self->waiting.line, _("Skipped, since its number has no answer."));
    }
    forget_waiting(self);
    return TRUE;
}

static void read_guess(Log *self, const NbLogLine *line)
{
    Waiting *waiting = &self->waiting;
    const gboolean has_word = nb_tokens_hold(nb_tokens_of_array(line->tokens), NB_TOKEN_WORD);

    *waiting = (Waiting){.line = self->line,
                         .after = self->list->guesses,
                         .is_spaced = line->parts.guess.count > NB_MIN_LENGTH};
    nb_guess_reader_read(&waiting->after, &line->parts, line->lead, &waiting->guess,
                         &waiting->fault);
    waiting->is_optional =
        (has_word && waiting->fault != NULL) || nb_log_line_mentions(line, NB_TOPIC_SECRET);
}

static gboolean check_order(Log *self, const NbLogLine *line, GError **error)
{
    NbOrder order = NB_ORDER_CLEAR;

    if (nb_result_reader_is_bare(line->parts.answer)) {
        order = nb_heading_judge_order(&self->heading, line->text, line->parts.label.count > 0);
    }
    if (order == NB_ORDER_ASSUMED) {
        warn(
            self, self->heading.line,
            _("This header names neither strikes nor balls, so strikes were taken to come first."));
    }
    if (order == NB_ORDER_HALF_KNOWN) {
        nb_clue_refuse(error, NB_CLUE_ERROR_AMBIGUOUS,
                       _("Only part of this header was understood. Name both counts, as in "
                         "“guess,strikes,balls”."));
        return blame(self->heading.line, error);
    }
    return TRUE;
}

static gboolean check_same_game(Log *self, GError **error)
{
    if (self->game_end == 0) {
        return TRUE;
    }
    nb_clue_refuse(error, NB_CLUE_ERROR_AMBIGUOUS,
                   _("Another game seems to begin after this line. Give one game at a time."));
    return blame(self->game_end, error);
}

/* What is wrong with the line itself waits in @self->fault. */
static void note_outcome(Log *self, gboolean readable)
{
    if (!readable) {
        blame(self->line, &self->fault);
    } else if (self->first_clue == 0) {
        self->first_clue = self->line;
    }
}

static gboolean read_clues(Log *self, const NbLogLine *line, GError **error)
{
    if (!close_waiting(self, error)) {
        return FALSE;
    }
    note_outcome(self, nb_clue_list_add_line(self->list, line->parts, line->lead, &self->fault));
    return self->fault != NULL || (check_same_game(self, error) && check_order(self, line, error));
}

/* A program's dialogue goes on to the next game after a win. A table may be in any order. */
static void note_win(Log *self)
{
    const NbClues clues = nb_clues_of_array(self->list->clues);
    const NbClue last = clues.items[clues.count - 1];

    if (nb_result_is_win(last.result, last.guess.length)) {
        self->game_end = self->line;
    }
}

static gboolean answer_waiting(Log *self, const NbLogLine *line, GError **error)
{
    if (!check_same_game(self, error) || !check_order(self, line, error)) {
        return FALSE;
    }
    if (self->waiting.fault != NULL) {
        g_propagate_error(error, g_steal_pointer(&self->waiting.fault));
        return blame(self->waiting.line, error);
    }
    if (!nb_clue_line_check_label(&line->parts, error) ||
        !nb_clue_list_add_answer(self->list, self->waiting.guess, line->parts.answer, error)) {
        return blame(self->line, error);
    }
    self->list->guesses = self->waiting.after;
    note_outcome(self, TRUE);
    note_win(self);
    forget_waiting(self);
    return TRUE;
}

static gboolean read_text(Log *self, const NbLogLine *line, G_GNUC_UNUSED GError **error)
{
    if (line->has_digit && count_clues(self) > 0 && self->game_end == 0 &&
        nb_log_line_mentions(line, NB_TOPIC_GAME)) {
        self->game_end = self->line;
    }
    nb_heading_offer(&self->heading, line->text, self->line, &self->list->columns);
    return TRUE;
}

static gboolean read_answer(Log *self, const NbLogLine *line, GError **error)
{
    if (self->waiting.line > 0) {
        return answer_waiting(self, line, error);
    }
    if (nb_log_line_could_be_title(line) && (count_clues(self) == 0 || !line->has_digit)) {
        return read_text(self, line, error);
    }
    note_outcome(self, nb_clue_list_refuse_line(&line->parts, &self->fault));
    return TRUE;
}

static gboolean read_lone_guess(Log *self, const NbLogLine *line, GError **error)
{
    if (!close_waiting(self, error)) {
        return FALSE;
    }
    read_guess(self, line);
    return !self->waiting.is_optional || read_text(self, line, error);
}

static gboolean read_refusal(Log *self, const NbLogLine *line, GError **error)
{
    if (self->waiting.line == self->previous) {
        forget_waiting(self);
    }
    return line->has_digit || read_text(self, line, error);
}

static gboolean read_broken(Log *self, const NbLogLine *line, G_GNUC_UNUSED GError **error)
{
    self->fault = g_error_copy(line->fault);
    note_outcome(self, FALSE);
    return TRUE;
}

static gboolean check_previous(Log *self, GError **error)
{
    if (self->fault == NULL) {
        return TRUE;
    }
    g_propagate_error(error, g_steal_pointer(&self->fault));
    return FALSE;
}

static gboolean read_line(Log *self, const char *text, GError **error)
{
    static gboolean (*const readers[])(Log * self, const NbLogLine *line, GError **error) = {
        [NB_LINE_CLUES] = read_clues,   [NB_LINE_GUESS] = read_lone_guess,
        [NB_LINE_ANSWER] = read_answer, [NB_LINE_REFUSAL] = read_refusal,
        [NB_LINE_TEXT] = read_text,     [NB_LINE_BROKEN] = read_broken,
    };
    g_auto(NbLogLine) line = nb_log_line_read(text, &self->heading.header, self->list);
    gboolean readable = TRUE;

    if (line.kind == NB_LINE_BLANK) {
        return TRUE;
    }
    if (line.kind == NB_LINE_REFUSAL) {
        g_clear_error(&self->fault);
    }
    if (line.has_digit && self->first_digit == 0) {
        self->first_digit = self->line;
    }
    readable = check_previous(self, error) && readers[line.kind](self, &line, error);
    self->previous = self->line;
    return readable;
}

/* Text with digits but no clue is something else than a log. */
static gboolean check_has_clue(const Log *self, GError **error)
{
    if (self->first_digit == 0 || count_clues(self) > 0) {
        return TRUE;
    }
    nb_clue_list_refuse_line(&(NbClueLine){0}, error);
    return blame(self->first_digit, error);
}

/* The length of the line at @text, with its ending. */
static gsize measure_line(const char *text)
{
    const char *end = text + strcspn(text, "\r\n");

    return (gsize)(end - text) + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
}

static gboolean read_lines(Log *self, const char *text, GError **error)
{
    gboolean readable = TRUE;

    for (; readable && *text != '\0'; text += measure_line(text)) {
        g_autofree char *line = g_strndup(text, strcspn(text, "\r\n"));

        self->line++;
        readable = read_line(self, line, error);
    }
    return readable && check_previous(self, error) && close_waiting(self, error) &&
           check_has_clue(self, error);
}

gboolean nb_log_read(const char *text, NbClueList *list, GError **error)
{
    Log log = {.list = list, .clues_before = list->clues->len};
    const gboolean length_is_known = list->guesses.rules.length > 0;
    gboolean readable = FALSE;

    nb_clue_list_begin_source(list);
    readable = read_lines(&log, text, error) &&
               (length_is_known || nb_clue_list_check_numbering(list, error) ||
                blame(log.first_clue, error));
    forget_waiting(&log);
    g_clear_error(&log.fault);
    return readable;
}

guint nb_log_count_lines(const char *text)
{
    guint count = 1;

    for (; text[strcspn(text, "\r\n")] != '\0'; text += measure_line(text)) {
        count++;
    }
    return count;
}
