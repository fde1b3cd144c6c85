/* Seeded logs in many styles. None may be misread, and the plain ones must be read. With
 * "-m thorough" there are 50,000. */
#include "terminal/clue-text.h"

#define PICK(self, styles) pick(self, styles, G_N_ELEMENTS(styles))

/* In a style, G is the guess, S and B are the counts, O the outs and # the line's number. A part in
 * <> is left out when its count is 0. "\\" keeps the next letter. A style that begins with '?' is
 * in doubt, and may be refused. */
static const char *const named_answers[] = {
    "S\\S B\\B",
    "B\\BS\\S",
    "Sa Bb",
    "SAB\\B",
    "SHB\\B",
    "SEAT B\\BITE",
    "\\SS \\BB",
    "\\B:B \\S:S",
    "<B볼 ><S스트라이크>",
    "<S스 ><B볼>",
    "<S strikes ><B balls>",
    "S bulls, B cows",
    "S\\B BC",
    "strikes=S, balls=B",
    "S\\S B\\B O\\O",
    "B볼 S스트라이크 O아웃",
    "스트라이크 S개, 볼 B개",
    "S strike(s) and B ball(s)!",
    "(B\\B S\\S)",
    "S hit B blow",
    "?SX B\\B",
    "?S\\S BY",
    "?B white S black",
    "?S\\S <B벌>",
    "?<S\\S ><B\\B >(1\\B 아님)",
    "?<S\\S ><B\\B >-> 1\\S",
    "?S\\S B\\B, 12 left",
    "?+S -B",
    "?S● B○",
    "?S fermi <B pico>",
    "?<B\\B ><S\\S >or 2\\S",
};

static const char *const bare_answers[] = {"S B", "S,B", "S-B", "S/B", "S\tB", "(S, B)", "S.0 B.0"};

/* A is the answer. */
static const char *const lines[] = {
    "G = A",
    "G: A",
    "G -> A",
    "G | A",
    "#) G = A",
    "#. G: A",
    "#회 G → A",
    "[#] G: A",
    "turn #: G = A",
    "- G: A",
    "\"G\"; \"A\"",
    "try G\nA",
    "\\Guess #: G\nResult: A",
    "숫자를 입력해주세요 : G\nA",
    "!Enter a number: 11\nInvalid input\nEnter a number: G\n\nA",
    "?G A",
    "?G\tA",
    "?G,A",
    "?# G A",
    "?#,G,A",
    "?#.G A",
    "?#\tG\tA",
    "?G: A #",
    "?A G",
    "?# G\nA",
};

/* A header, and its row. */
static const char *const tables[][2] = {
    {"guess,strikes,balls", "G,S,B"},
    {"guess,balls,strikes", "G,B,S"},
    {"회차,숫자,볼,스트라이크,메모", "#,G,<B>,S,\"7, 8 없음\""},
    {"B,S,추측", "B,S,G"},
    {"No.,Guess,Cows,Bulls,Left", "#,G,B,S,120"},
    {"\"guess\",\"outs\",\"balls\"", "\"G\",\"O\",\"B\""},
    {"turn,guess,time,number of balls,number of strikes", "#,G,12:30,B,S"},
    {"회,숫자,결과", "#,G,\"S\\S, B\\B\""},
    {"?guess,white,black", "G,B,S"},
    {"?숫자,볼,가", "G,B,S"},
    {"?guess,B/S", "G,B-S"},
    {"?숫자,결과", "G,B,S"},
    {"?guess,result,note", "G,S\\S,B\\B"},
    {"?guess,balls,strikes\nmy notes", "G,B,S"},
    {"?guess,strikes,balls", "#,G,S,B"},
};

static const char *const delimiters[] = {",", ";", "\t", " | ", "? "};
static const char *const digit_gaps[] = {"", "", "", "", "? ", "?-", "?,", "?thousands"};

/* '!' marks what is in doubt only beside bare counts or within a table. */
static const char *const remarks[] = {
    "!My game",
    "!숫자야구 1판째 기록",
    "!3 guesses left",
    "!Use the digits 1-9",
    "!Ball and strike game",
    "!2026-03-02",
    "!7 is the one to watch",
    "?no balls so far, only a strike",
    "?3 strikes win",
    "?볼이 없으니 스트라이크 하나",
    "?504 candidates left",
    "?maybe 456 is 2B",
    "?Score 2 1",
    "?balls strikes",
    "?Guess the balls and strikes",
    "?2 balls would be nice",
    "?정답: 145",
    "?1 2",
    "?Error: try again",
    "?strike 1",
    "?Hit any key",
    "?1 ball is 1 digit in another place",
};

typedef struct {
    GRand *rand;
    NbRules rules;
    const char *digit_gap;
    const char *answer;
    gboolean avoids_doubt;
    gboolean is_plain;
    gboolean has_bare_counts;
    GString *text;
} Writer;

static gboolean one_in(Writer *self, gint32 count)
{
    return g_rand_int_range(self->rand, 0, count) == 0;
}

static const char *take_style(Writer *self, const char *style)
{
    if (*style == '?' || (*style == '!' && self->has_bare_counts)) {
        self->is_plain = FALSE;
    }
    return style + strspn(style, "?!");
}

static const char *pick(Writer *self, const char *const *styles, gsize count)
{
    const char *style = styles[g_rand_int_range(self->rand, 0, (gint32)count)];

    if (*style == '?' && self->avoids_doubt) {
        return pick(self, styles, count);
    }
    return take_style(self, style);
}

static void write_guess(Writer *self, NbCode guess)
{
    const gboolean has_thousands = g_str_equal(self->digit_gap, "thousands");

    for (guint i = 0; i < guess.length; i++) {
        if (i > 0 && !has_thousands) {
            g_string_append(self->text, self->digit_gap);
        } else if (i > 0 && guess.length - i == 3) {
            g_string_append_c(self->text, ',');
        }
        g_string_append_printf(self->text, "%u", guess.digits[i]);
    }
}

/* Returns the last character that it used. */
static const char *write_part(Writer *self, const char *at, NbClue clue, guint number)
{
    const char *const names = "SBO#";
    const guint values[] = {clue.result.strikes, clue.result.balls,
                            nb_result_count_outs(clue.result, clue.guess.length), number};

    if (*at == '\\') {
        g_string_append_c(self->text, *++at);
    } else if (*at == '<' && values[strchr(names, at[1]) - names] == 0) {
        at = strchr(at, '>');
    } else if (strchr(names, *at) != NULL) {
        g_string_append_printf(self->text, "%u", values[strchr(names, *at) - names]);
    } else if (*at == 'G') {
        write_guess(self, clue.guess);
    } else if (*at != '<' && (*at != '>' || at[-1] == '-')) {
        g_string_append_c(self->text, *at);
    }
    return at;
}

static void write_answer(Writer *self, NbClue clue)
{
    if (nb_result_is_nothing(clue.result) && *self->answer == '<') {
        g_string_append(self->text, "낫싱");
        return;
    }
    for (const char *at = self->answer; *at != '\0'; at++) {
        at = write_part(self, at, clue, 0);
    }
}

static void write_style(Writer *self, const char *style, NbClue clue, guint number)
{
    for (const char *at = style; *at != '\0'; at++) {
        if (*at == 'A') {
            write_answer(self, clue);
        } else {
            at = write_part(self, at, clue, number);
        }
    }
    g_string_append_c(self->text, '\n');
}

static void write_remark(Writer *self)
{
    if (one_in(self, 8)) {
        g_string_append_printf(self->text, "%s\n", PICK(self, remarks));
    }
    if (one_in(self, 8)) {
        g_string_append_c(self->text, '\n');
    }
}

static void write_rows(Writer *self, const char *style, NbClues clues)
{
    for (guint i = 0; i < clues.count; i++) {
        write_style(self, style, clues.items[i], i + 1);
        write_remark(self);
    }
}

static void write_lines(Writer *self, NbClues clues)
{
    self->has_bare_counts = one_in(self, 4);
    if (self->has_bare_counts) {
        self->answer = PICK(self, bare_answers);
    } else {
        self->answer = PICK(self, named_answers);
    }
    write_remark(self);
    write_rows(self, PICK(self, lines), clues);
}

static void write_table(Writer *self, NbClues clues)
{
    const char *const *table = tables[g_rand_int_range(self->rand, 0, G_N_ELEMENTS(tables))];
    const char *delimiter = PICK(self, delimiters);
    g_autoptr(GString) header = g_string_new(take_style(self, table[0]));
    g_autoptr(GString) row = g_string_new(table[1]);

    self->has_bare_counts = TRUE;
    g_string_replace(header, ",", delimiter, 0);
    g_string_replace(row, ",", delimiter, 0);
    write_remark(self);
    g_string_append_printf(self->text, "%s\n", header->str);
    write_rows(self, row->str, clues);
}

/* Up to eight guesses, and none after a win. */
static GArray *play(Writer *self)
{
    const NbCode secret = nb_code_draw(self->rules, self->rand);
    GArray *clues = nb_clues_to_array((NbClues){0});
    NbClue clue = {0};

    do {
        clue = nb_clue_judge(secret, nb_code_draw(self->rules, self->rand));
        g_array_append_val(clues, clue);
    } while (clues->len < 8 && !one_in(self, 4) && !nb_code_equal(clue.guess, secret));
    return clues;
}

static void write_log(Writer *self, NbClues clues)
{
    self->digit_gap = PICK(self, digit_gaps);
    if (one_in(self, 4)) {
        g_string_append(self->text, "\uFEFF");
    }
    if (one_in(self, 3)) {
        write_table(self, clues);
    } else {
        write_lines(self, clues);
    }
    if (one_in(self, 3)) {
        g_string_replace(self->text, "\n", "\r\n", 0);
    }
}

typedef struct {
    guint plain;
    guint refused;
} Tally;

static void check_log(GRand *rand, Tally *tally)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const NbRules rules = {(guint)g_rand_int_range(rand, NB_MIN_LENGTH, NB_MAX_LENGTH + 1),
                           g_rand_boolean(rand)};
    Writer writer = {.rand = rand,
                     .rules = rules,
                     .avoids_doubt = g_rand_int_range(rand, 0, 3) == 0,
                     .is_plain = TRUE,
                     .text = text};
    g_autoptr(GArray) clues = play(&writer);
    g_autofree char *expected = format_clues(nb_clues_of_array(clues));
    g_autofree char *outcome = NULL;
    gboolean is_refused = FALSE;

    write_log(&writer, nb_clues_of_array(clues));
    outcome = read_log(text->str, (NbRules){0, rules.allow_zero});
    is_refused = g_str_has_prefix(outcome, REFUSED "Line ");
    tally->plain += (guint)writer.is_plain;
    tally->refused += (guint)is_refused;
    if ((writer.is_plain || !is_refused) && !g_str_equal(outcome, expected)) {
        g_test_fail_printf("a log was misread, or a plain one refused");
        g_test_message("%s\nis %s\nbut gave %s", text->str, expected, outcome);
    }
}

static void test_generated(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    Tally tally = {0};
    guint count = 1500;

    if (g_test_thorough()) {
        count = 50000;
    }
    for (guint i = 0; i < count; i++) {
        check_log(rand, &tally);
    }
    g_test_message("%u logs: %u plain, %u refused", count, tally.plain, tally.refused);
    g_assert_cmpuint(tally.plain, >, count / 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clue-logs/generated", test_generated);
    return g_test_run();
}
