#include "store/nb-sides-text.h"

enum {
    MAX_SIDES = 4,
    SECRET_LETTERS = 4,
    LETTER_BITS = 4,
    LETTER_MASK = 0xf,
    MAX_COUNT_DIGITS = 9
};

static const char mark_signs[] = {
    [NB_MARK_NONE] = '.', [NB_MARK_OUT] = 'x', [NB_MARK_IN] = 'o', '\0'};

/* No cipher, only a veil against a glance: the secret's index is mixed with the start of the id. */
static guint veil_of(const char *id, guint letter)
{
    return (guint)g_ascii_xdigit_value(id[letter]);
}

static void write_secret(GString *text, const NbGameState *game, NbCode secret)
{
    const guint index = nb_code_index(game->rules, secret);

    for (guint letter = 0; nb_code_is_known(secret) && letter < SECRET_LETTERS; letter++) {
        const guint bits = (index >> (letter * LETTER_BITS)) & LETTER_MASK;

        g_string_append_c(text, (char)('a' + (bits ^ veil_of(game->id, letter))));
    }
    g_string_append_c(text, '|');
}

static void write_clues(GString *text, NbClues clues)
{
    for (guint i = 0; i < clues.count; i++) {
        const NbClue clue = clues.items[i];

        if (i > 0) {
            g_string_append_c(text, ' ');
        }
        g_string_append_printf(text, "%s=%u,%u", nb_code_text(clue.guess).str, clue.result.strikes,
                               clue.result.balls);
    }
    g_string_append_c(text, '|');
}

static void write_marks(GString *text, const NbMark marks[NB_DIGIT_COUNT])
{
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        g_string_append_c(text, mark_signs[marks[digit]]);
    }
}

static void write_notes(GString *text, NbRules rules, const NbNotes *notes)
{
    static const NbNotes none = {0};
    const gboolean has_places =
        memcmp(notes->places, none.places, rules.length * sizeof none.places[0]) != 0;

    write_marks(text, notes->marks);
    for (guint place = 0; has_places && place < rules.length; place++) {
        g_string_append_c(text, '/');
        write_marks(text, notes->places[place]);
    }
}

static void write_side(GString *text, const NbGameState *game, const NbSide *side)
{
    write_secret(text, game, side->secret);
    write_clues(text, nb_clues_of_array(side->given));
    write_clues(text, nb_clues_of_array(side->turns));
    write_notes(text, game->rules, &side->notes);
    g_string_append_printf(text, "|%u", side->advice_used);
}

char *nb_sides_text_write(const NbGameState *game)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < game->sides->len; i++) {
        if (i > 0) {
            g_string_append_c(text, '\n');
        }
        write_side(text, game, nb_game_state_get_side(game, i));
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    const char *next;
    const char *id;
    NbRules rules;
} Reader;

static gboolean skip(Reader *reader, char sign)
{
    const gboolean found = *reader->next == sign;

    reader->next += found;
    return found;
}

/* One of the @count characters from @first on, as its distance from @first. */
static gboolean read_one_of(Reader *reader, char first, int count, guint8 *value)
{
    const int distance = *reader->next - first;

    if (distance < 0 || distance >= count) {
        return FALSE;
    }
    *value = (guint8)distance;
    reader->next++;
    return TRUE;
}

static gboolean read_digit(Reader *reader, guint8 *digit)
{
    return read_one_of(reader, '0', NB_DIGIT_COUNT, digit);
}

static gboolean read_secret(Reader *reader, NbCode *secret)
{
    guint index = 0;
    guint8 bits = 0;

    *secret = NB_CODE_UNKNOWN;
    if (skip(reader, '|')) {
        return TRUE;
    }
    for (guint letter = 0; letter < SECRET_LETTERS; letter++) {
        if (!read_one_of(reader, 'a', LETTER_MASK + 1, &bits)) {
            return FALSE;
        }
        index |= (bits ^ veil_of(reader->id, letter)) << (letter * LETTER_BITS);
    }
    if (index >= nb_rules_count_codes(reader->rules)) {
        return FALSE;
    }
    *secret = nb_code_at(reader->rules, index);
    return skip(reader, '|');
}

static gboolean read_clue(Reader *reader, NbClue *clue)
{
    *clue = (NbClue){.guess.length = (guint8)reader->rules.length};
    for (guint place = 0; place < reader->rules.length; place++) {
        if (!read_digit(reader, &clue->guess.digits[place])) {
            return FALSE;
        }
    }
    return skip(reader, '=') && read_digit(reader, &clue->result.strikes) && skip(reader, ',') &&
           read_digit(reader, &clue->result.balls);
}

static gboolean read_clues(Reader *reader, GArray *clues)
{
    NbClue clue;

    g_array_set_size(clues, 0);
    while (!skip(reader, '|')) {
        if ((clues->len > 0 && !skip(reader, ' ')) || !read_clue(reader, &clue)) {
            return FALSE;
        }
        g_array_append_val(clues, clue);
    }
    return TRUE;
}

static gboolean read_mark(Reader *reader, NbMark *mark)
{
    for (*mark = NB_MARK_NONE; mark_signs[*mark] != '\0'; (*mark)++) {
        if (skip(reader, mark_signs[*mark])) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean read_marks(Reader *reader, NbMark marks[NB_DIGIT_COUNT])
{
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        if (!read_mark(reader, &marks[digit])) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_places(Reader *reader, NbNotes *notes)
{
    for (guint place = 0; place < reader->rules.length; place++) {
        if (!skip(reader, '/') || !read_marks(reader, notes->places[place])) {
            return FALSE;
        }
    }
    return skip(reader, '|');
}

static gboolean read_notes(Reader *reader, NbNotes *notes)
{
    *notes = (NbNotes){0};
    return read_marks(reader, notes->marks) && (skip(reader, '|') || read_places(reader, notes));
}

static gboolean read_count(Reader *reader, guint *count)
{
    guint digits = 0;
    guint8 digit = 0;

    for (*count = 0; digits < MAX_COUNT_DIGITS && read_digit(reader, &digit); digits++) {
        *count = *count * 10 + digit;
    }
    return digits > 0;
}

static gboolean read_side(Reader *reader, NbSide *side)
{
    return read_secret(reader, &side->secret) && read_clues(reader, side->given) &&
           read_clues(reader, side->turns) && read_notes(reader, &side->notes) &&
           read_count(reader, &side->advice_used);
}

static NbSide *provide_side(NbGameState *game, guint index)
{
    if (index < game->sides->len) {
        return nb_game_state_get_side(game, index);
    }
    return nb_game_state_add_side(game, NB_CODE_UNKNOWN);
}

gboolean nb_sides_text_read(const char *text, const char *id, NbGameState *game)
{
    Reader reader = {.next = text, .id = id, .rules = game->rules};
    guint count = 0;

    do {
        if (count == MAX_SIDES || !read_side(&reader, provide_side(game, count))) {
            return FALSE;
        }
        count++;
    } while (skip(&reader, '\n'));
    g_ptr_array_set_size(game->sides, (int)count);
    return *reader.next == '\0';
}
