/* Any bytes are either refused with a cause, or read as a book that writes the same bytes again and
 * whose entries obey its rules. A fuzzer cannot guess a checksum, so one is also put on for it. */
#include "solver/book/nb-book.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_entry(NbRules rules, const char *position, const NbBookEntry *entry)
{
    g_autoptr(GArray) array = nb_book_read_position(rules, position, NULL);
    const NbClues clues = nb_clues_of_array(array);

    g_assert_true(nb_code_obeys(entry->guess, rules));
    g_assert_cmpuint(entry->total, >, 0);
    for (guint i = 0; i < clues.count; i++) {
        g_assert_true(nb_code_obeys(clues.items[i].guess, rules));
        g_assert_false(nb_code_equal(clues.items[i].guess, entry->guess));
        g_assert_cmpuint(clues.items[i].result.strikes + clues.items[i].result.balls, <=,
                         rules.length);
    }
}

static void check_book(NbBook *book, NbRules rules, const char *text, gsize size)
{
    g_autoptr(GPtrArray) positions = nb_book_list(book);
    g_autofree char *written = nb_book_write(book, rules);

    g_assert_cmpmem(written, strlen(written), text, size);
    g_assert_nonnull(nb_book_find(book, "-"));
    for (guint i = 0; i < positions->len; i++) {
        check_entry(rules, positions->pdata[i], nb_book_find(book, positions->pdata[i]));
    }
}

static void read_under(NbRules rules, const char *text, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(NbBook) book = nb_book_read(rules, bytes, &error);

    if (book == NULL) {
        g_assert_error(error, NB_BOOK_ERROR, NB_BOOK_ERROR_DAMAGED);
    } else {
        g_assert_no_error(error);
        check_book(book, rules, text, size);
    }
}

static void read_with_and_without_heading(NbRules rules, const guint8 *data, gsize size)
{
    g_autofree char *checksum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, data, size);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "# Opening book for %u of %u digits, SHA-256 %s\n", rules.length,
                    nb_rules_count_digits(rules), checksum);
    g_string_append_len(text, (const char *)data, (gssize)size);
    read_under(rules, text->str, text->len);
    read_under(rules, (const char *)data, size);
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        read_with_and_without_heading((NbRules){.length = length}, data, size);
        read_with_and_without_heading((NbRules){.length = length, .allow_zero = TRUE}, data, size);
    }
    return 0;
}
