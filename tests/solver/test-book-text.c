#include "solver/book/nb-book.h"
#include "support/games.h"
#include "support/programs.h"

static const NbRules three = {.length = 3};

static void assert_refused(NbRules rules, const char *text, const char *cause)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;

    g_assert_null(nb_book_read(rules, bytes, &error));
    g_assert_error(error, NB_BOOK_ERROR, NB_BOOK_ERROR_DAMAGED);
    assert_contains(error->message, cause);
}

static char *write_small_book(void)
{
    g_autoptr(NbBook) book = nb_book_new();

    nb_book_set(book, "123=0,1", (NbBookEntry){code_of("245"), 700});
    nb_book_set(book, "-", (NbBookEntry){code_of("123"), 2337});
    return nb_book_write(book, three);
}

static void test_round_trip(void)
{
    g_autofree char *text = write_small_book();
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(NbBook) book = nb_book_read(three, bytes, NULL);
    const NbBookEntry *entry = nb_book_find(book, "123=0,1");

    g_assert_true(g_str_has_prefix(text, "# Opening book for 3 of 9 digits, SHA-256 "));
    g_assert_cmpstr(strchr(text, '\n'), ==, "\n-\t123\t2337\tproven\n123=0,1\t245\t700\tproven\n");
    g_assert_cmpuint(nb_book_count(book), ==, 2);
    g_assert_cmpstr(nb_code_text(entry->guess).str, ==, "245");
    g_assert_cmpuint(entry->total, ==, 700);
}

static void test_bad_lines(void)
{
    static const char *const cases[][2] = {
        {"-\t123\t2337", "line 2: an entry needs four fields"},
        {"-\t120\t2337\tproven", "a guess breaks the rules"},
        {"-\t123\t0\tproven", "out of range"},
        {"-\t123\tmany\tproven", "unreadable"},
        {"-\t123\t2337\tsure", "do not match the heading"},
        {"123=1\t145\t9\tproven", "not guess=strikes,balls"},
        {"123=3,0\t145\t9\tproven", "out of range"},
        {"123=2,2\t145\t9\tproven", "out of range"},
        {"456=0,1\t145\t9\tproven", "not in canonical form"},
        {"\t145\t9\tproven", "not in canonical form"},
        {"123=0,1\t123\t9\tproven", "made already"},
        {"123=0,1\t145\t9\tproven", "the first guess is missing"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("# heading\n%s\n", cases[i][0]);

        assert_refused(three, text, cases[i][1]);
    }
}

static void test_damage_is_noticed(void)
{
    g_autofree char *text = write_small_book();
    g_autofree char *cut = g_strndup(text, strlen(text) - 1);
    g_autofree char *huge = g_strnfill((1 << 20) + 1, '\n');

    assert_refused(three, "", "empty");
    assert_refused(three, huge, "larger than 1 MiB");
    assert_refused(three, cut, "do not match the heading");
    *strstr(text, "700\t") = '6';
    assert_refused(three, text, "do not match the heading");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/book-text/round-trip", test_round_trip);
    g_test_add_func("/book-text/bad-lines", test_bad_lines);
    g_test_add_func("/book-text/damage-is-noticed", test_damage_is_noticed);
    return g_test_run();
}
