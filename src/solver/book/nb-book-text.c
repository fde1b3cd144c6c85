#include "solver/book/nb-book-text.h"

#include "core/nb-input.h"
#include "solver/nb-books-resource.h"
#include "solver/nb-frame.h"

enum { MAX_BYTES = 1 << 20, MAX_GUESSES_PER_SECRET = 10 };
enum { FIELD_POSITION, FIELD_GUESS, FIELD_TOTAL, FIELD_STATUS, FIELD_COUNT };

static const char *const statuses[] = {"unproven", "proven"};

G_DEFINE_QUARK(nb_book_error, nb_book_error)

char *nb_book_file_name(NbRules rules)
{
    return g_strdup_printf("%u-of-%u.txt", rules.length, nb_rules_count_digits(rules));
}

static char *write_entries(const NbBook *book)
{
    g_autoptr(GPtrArray) positions = nb_book_list(book);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < positions->len; i++) {
        const char *position = positions->pdata[i];
        const NbBookEntry *entry = nb_book_find(book, position);

        g_string_append_printf(text, "%s\t%s\t%u\t%s\n", position, nb_code_text(entry->guess).str,
                               entry->total, statuses[entry->proven != FALSE]);
    }
    return g_string_free(text, FALSE);
}

char *nb_book_write(const NbBook *book, NbRules rules)
{
    g_autofree char *entries = write_entries(book);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, entries, -1);

    return g_strdup_printf("# Opening book for %u of %u digits, SHA-256 %s\n%s", rules.length,
                           nb_rules_count_digits(rules), checksum, entries);
}

static gboolean refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, NB_BOOK_ERROR, NB_BOOK_ERROR_DAMAGED, reason);
    return FALSE;
}

static gboolean read_code(NbRules rules, const char *text, NbCode *code, GError **error)
{
    return nb_input_read_code(rules, text, -1, code, NULL) ||
           refuse(error, "a guess breaks the rules");
}

static gboolean read_number(const char *text, guint min, guint max, guint64 *number, GError **error)
{
    return g_ascii_string_to_unsigned(text, 10, min, max, number, NULL) ||
           refuse(error, "a number is unreadable or out of range");
}

static gboolean add_clue(NbRules rules, const char *text, GArray *clues, GError **error)
{
    g_auto(GStrv) fields = g_strsplit_set(text, "=,", 3);
    NbClue clue = {0};
    guint64 strikes = 0;
    guint64 balls = 0;

    if (g_strv_length(fields) != 3) {
        return refuse(error, "a clue is not guess=strikes,balls");
    }
    if (!read_code(rules, fields[0], &clue.guess, error) ||
        !read_number(fields[1], 0, rules.length - 1, &strikes, error) ||
        !read_number(fields[2], 0, rules.length - (guint)strikes, &balls, error)) {
        return FALSE;
    }
    clue.result = (NbResult){(guint8)strikes, (guint8)balls};
    g_array_append_val(clues, clue);
    return TRUE;
}

static gboolean check_canonical(NbRules rules, NbClues clues, const char *position, GError **error)
{
    g_autofree char *canonical = nb_frame_describe(rules, clues);

    return g_str_equal(canonical, position) || refuse(error, "the clues are not in canonical form");
}

GArray *nb_book_read_position(NbRules rules, const char *position, GError **error)
{
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});
    g_auto(GStrv) words = g_strsplit(position, " ", NB_FRAME_DEPTH);

    for (guint i = 0; words[i] != NULL && !g_str_equal(position, "-"); i++) {
        if (!add_clue(rules, words[i], clues, error)) {
            return NULL;
        }
    }
    if (!check_canonical(rules, nb_clues_of_array(clues), position, error)) {
        return NULL;
    }
    return g_steal_pointer(&clues);
}

static gboolean read_entry(NbRules rules, GStrv fields, NbBookEntry *entry, GError **error)
{
    const guint max_total = MAX_GUESSES_PER_SECRET * nb_rules_count_codes(rules);
    g_autoptr(GArray) clues = nb_book_read_position(rules, fields[FIELD_POSITION], error);
    guint64 total = 0;

    if (clues == NULL || !read_code(rules, fields[FIELD_GUESS], &entry->guess, error) ||
        !read_number(fields[FIELD_TOTAL], 1, max_total, &total, error)) {
        return FALSE;
    }
    if (nb_clues_find_guess(nb_clues_of_array(clues), entry->guess) >= 0) {
        return refuse(error, "the guess has been made already");
    }
    entry->total = (guint)total;
    entry->proven = g_str_equal(fields[FIELD_STATUS], statuses[TRUE]);
    return entry->proven || g_str_equal(fields[FIELD_STATUS], statuses[FALSE]) ||
           refuse(error, "the status is neither proven nor unproven");
}

static gboolean add_line(NbBook *book, NbRules rules, const char *line, GError **error)
{
    g_auto(GStrv) fields = g_strsplit(line, "\t", FIELD_COUNT);
    NbBookEntry entry = {0};

    if (g_strv_length(fields) != FIELD_COUNT) {
        return refuse(error, "an entry needs four fields");
    }
    if (!read_entry(rules, fields, &entry, error)) {
        return FALSE;
    }
    nb_book_set(book, fields[FIELD_POSITION], entry);
    return TRUE;
}

/* Skips the heading and what follows the last line break; check_whole() covers both. */
static gboolean add_lines(NbBook *book, NbRules rules, const char *text, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const guint count = g_strv_length(lines);

    for (guint i = 1; i + 1 < count; i++) {
        if (!add_line(book, rules, lines[i], error)) {
            g_prefix_error(error, "line %u: ", i + 1);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean check_whole(const NbBook *book, NbRules rules, GBytes *text, GError **error)
{
    g_autofree char *written = nb_book_write(book, rules);
    g_autoptr(GBytes) expected = g_bytes_new_static(written, strlen(written));

    if (nb_book_find(book, "-") == NULL) {
        return refuse(error, "the first guess is missing");
    }
    return g_bytes_equal(text, expected) || refuse(error, "the entries do not match the heading");
}

NbBook *nb_book_read(NbRules rules, GBytes *text, GError **error)
{
    const gsize size = g_bytes_get_size(text);
    g_autoptr(NbBook) book = nb_book_new();
    g_autofree char *string = NULL;

    if (size == 0 || size > MAX_BYTES) {
        refuse(error, "the book is empty or larger than 1 MiB");
        return NULL;
    }
    string = g_strndup(g_bytes_get_data(text, NULL), size);
    if (!add_lines(book, rules, string, error) || !check_whole(book, rules, text, error)) {
        return NULL;
    }
    return g_steal_pointer(&book);
}

NbBook *nb_book_read_built_in(NbRules rules, GError **error)
{
    g_autofree char *name = nb_book_file_name(rules);
    g_autofree char *path = g_strconcat("/org/numberbaseball/NumberBaseball/books/", name, NULL);
    g_autoptr(GBytes) text =
        g_resource_lookup_data(nb_books_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

    if (text == NULL) {
        return NULL;
    }
    return nb_book_read(rules, text, error);
}
