/* make-book: writes the opening book of one rule set. For those who work on the program, so its
 * messages are not translated. */
#include "solver/generator/nb-generator.h"

enum { EXIT_USAGE = 2 };

static const char summary[] = "Writes an opening book to DIRECTORY. Stop it at any time:\n"
                              "it resumes from the journal that it keeps there.";

typedef struct {
    int digits;
    gboolean zero;
    gboolean prove;
    int common;
    const char *directory;
} Options;

static gboolean check_options(const Options *options, char **argv, GError **error)
{
    const char *fault = NULL;

    if (options->digits < NB_MIN_LENGTH || options->digits > NB_MAX_LENGTH) {
        fault = "--digits must be 3, 4 or 5";
    } else if (options->common < 0) {
        fault = "--common must be 0 or more";
    } else if (g_strv_length(argv) != 2 || !g_file_test(argv[1], G_FILE_TEST_IS_DIR)) {
        fault = "name one existing directory for the book";
    }
    if (fault != NULL) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, fault);
    }
    return fault == NULL;
}

static gboolean parse_options(Options *options, int argc, char **argv, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new("DIRECTORY");
    const GOptionEntry entries[] = {
        {"digits", 0, 0, G_OPTION_ARG_INT, &options->digits, "Length of a secret", "3|4|5"},
        {"zero", 0, 0, G_OPTION_ARG_NONE, &options->zero, "Allow the digit 0", NULL},
        {"prove", 0, 0, G_OPTION_ARG_NONE, &options->prove,
         "Give the proof of each second guess all cores and 256 MiB", NULL},
        {"common", 0, 0, G_OPTION_ARG_INT, &options->common,
         "Add the slow third guesses that come up once in N five-digit games", "N"},
        {NULL},
    };

    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, error) ||
        !check_options(options, argv, error)) {
        return FALSE;
    }
    options->directory = argv[1];
    return TRUE;
}

static gboolean save_book(NbBook *book, NbRules rules, const char *path, GError **error)
{
    g_autofree char *text = nb_book_write(book, rules);

    if (!g_file_set_contents(path, text, -1, error)) {
        return FALSE;
    }
    g_print("%s: %u entries, total %u\n", path, nb_book_count(book),
            nb_book_find(book, "-")->total);
    return TRUE;
}

static gboolean make_book(const Options *options, GError **error)
{
    const NbRules rules = {(guint)options->digits, options->zero};
    g_autofree char *name = nb_book_file_name(rules);
    g_autofree char *path = g_build_filename(options->directory, name, NULL);
    g_autofree char *journal = g_strconcat(path, ".journal", NULL);
    g_autoptr(NbBook) book = nb_generator_make_book(
        &(NbBookOrder){rules, options->prove, (guint)options->common, journal}, error);

    return book != NULL && save_book(book, rules, path, error);
}

int main(int argc, char **argv)
{
    Options options = {0};
    g_autoptr(GError) error = NULL;

    if (!parse_options(&options, argc, argv, &error)) {
        g_printerr("make-book: %s\n", error->message);
        return EXIT_USAGE;
    }
    if (!make_book(&options, &error)) {
        g_printerr("make-book: %s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
