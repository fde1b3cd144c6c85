#include "platform/nb-options.h"

#include "core/nb-input.h"
#include "nb-config.h"
#include "platform/nb-language.h"

#include <glib/gi18n.h>

/* Values as they were typed. They are read as file names, that is as bytes, so that even one in a
 * broken encoding is refused with its option named. */
typedef struct {
    char *digits;
    char **secret_lists;
} Typed;

static void typed_clear(Typed *typed)
{
    g_free(typed->digits);
    g_strfreev(typed->secret_lists);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

void nb_options_clear(NbOptions *options)
{
    g_clear_pointer(&options->lang, g_free);
    g_clear_pointer(&options->secrets, g_array_unref);
    g_clear_pointer(&options->mode, g_free);
    g_clear_pointer(&options->player, g_free);
    g_clear_pointer(&options->address, g_free);
    g_clear_pointer(&options->port, g_free);
}

static void add_entries(GOptionContext *context, NbOptions *options, Typed *typed)
{
    const int rule_flags = G_OPTION_FLAG_HIDDEN * (options->scope == NB_OPTIONS_NO_RULES);
    const int secret_flags = G_OPTION_FLAG_HIDDEN * (options->scope != NB_OPTIONS_ALL);
    const GOptionEntry entries[] = {
        {"digits", 0, rule_flags, G_OPTION_ARG_FILENAME, &typed->digits,
         N_("How many digits the secret has"), "3|4|5"},
        {"zero", 0, rule_flags, G_OPTION_ARG_NONE, &options->zero, N_("Allow 0 as a digit"), NULL},
        {"lang", 0, 0, G_OPTION_ARG_FILENAME, &options->lang, N_("Speak Korean or English"),
         "ko|en"},
        {"secret", 0, secret_flags, G_OPTION_ARG_FILENAME_ARRAY, &typed->secret_lists,
         N_("Use these secrets in order, then random ones"), "135,589"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(context, entries, NB_GETTEXT_DOMAIN);
}

static gboolean read_digits(NbOptions *options, const char *text, GError **error)
{
    int digits = 0;

    if (text == NULL) {
        return TRUE;
    }
    digits = nb_input_read_choice(text, -1);
    if (digits < NB_MIN_LENGTH || digits > NB_MAX_LENGTH) {
        return nb_options_refuse("--digits", text, _("The number of digits must be 3, 4 or 5."),
                                 error);
    }
    options->digits = (guint)digits;
    return TRUE;
}

static gboolean check_language(const char *name, GError **error)
{
    if (name == NULL || nb_language_is_known(name)) {
        return TRUE;
    }
    return nb_options_refuse("--lang", name, _("The language must be ko or en."), error);
}

/* A secret sets its own length. Returns what is wrong with it, or NULL. */
static const char *read_code(const char *text, gboolean allow_zero, NbCode *code)
{
    g_autofree char *digits = nb_input_read_digits(text, -1, NULL);
    NbRules rules = {.allow_zero = TRUE};

    if (digits != NULL) {
        rules.length = (guint)strlen(digits);
    }
    if (!nb_rules_are_valid(rules) || !nb_input_read_code(rules, text, -1, code, NULL)) {
        return _("A secret is 3, 4 or 5 digits, all different.");
    }
    rules.allow_zero = allow_zero;
    if (!nb_code_obeys(*code, rules)) {
        return _("A secret with a 0 in it needs --zero.");
    }
    return NULL;
}

static gboolean read_secret(NbOptions *options, const char *text, GError **error)
{
    NbCode secret = NB_CODE_UNKNOWN;
    const char *fault = read_code(text, options->zero, &secret);

    if (fault != NULL) {
        return nb_options_refuse("--secret", text, fault, error);
    }
    g_array_append_val(options->secrets, secret);
    return TRUE;
}

static gboolean read_secret_list(NbOptions *options, const char *list, GError **error)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);

    if (items[0] == NULL) {
        return read_secret(options, "", error);
    }
    for (char **item = items; *item != NULL; item++) {
        if (!read_secret(options, *item, error)) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_secrets(NbOptions *options, char **lists, GError **error)
{
    g_autofree char *list = NULL;

    if (lists == NULL) {
        return TRUE;
    }
    list = g_strjoinv(",", lists);
    options->secrets = g_array_new(FALSE, FALSE, sizeof(NbCode));
    return read_secret_list(options, list, error);
}

/* Ignoring --secret would turn the first guess of a review into its secret. */
static gboolean check_scope(const NbOptions *options, const Typed *typed, GError **error)
{
    const gboolean has_secret = typed->secret_lists != NULL;
    const gboolean has_rules = has_secret || typed->digits != NULL || options->zero;

    if (options->scope == NB_OPTIONS_NO_RULES && has_rules) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("This command takes no --digits, --zero or --secret."));
        return FALSE;
    }
    if (options->scope == NB_OPTIONS_NO_SECRET && has_secret) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("--secret is only for playing a game."));
        return FALSE;
    }
    return TRUE;
}

gboolean nb_options_parse(NbOptions *options, GOptionContext *context, char ***argv, GError **error)
{
    g_auto(Typed) typed = {0};
    int argc = (int)g_strv_length(*argv);

    add_entries(context, options, &typed);
    return g_option_context_parse(context, &argc, argv, error) &&
           check_scope(options, &typed, error) && read_digits(options, typed.digits, error) &&
           check_language(options->lang, error) && read_secrets(options, typed.secret_lists, error);
}

gboolean nb_options_refuse_arguments(char **argv, GError **error)
{
    g_autofree char *shown = NULL;

    if (argv[0] == NULL || argv[1] == NULL) {
        return TRUE;
    }
    shown = g_utf8_make_valid(argv[1], -1);
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("Unexpected argument: %s"), shown);
    return FALSE;
}

NbRules nb_options_apply(const NbOptions *options, NbRules defaults)
{
    if (options->digits != 0) {
        defaults.length = options->digits;
    }
    defaults.allow_zero = defaults.allow_zero || options->zero;
    return defaults;
}

void nb_options_print_version(const char *program)
{
    g_print("%s %s\n", program, NB_VERSION);
}

int nb_options_report(const GError *error)
{
    g_autofree char *message = g_utf8_make_valid(error->message, -1);

    g_printerr("%s\n%s\n", message, _("Run it with --help to see how it is used."));
    return NB_EXIT_USAGE;
}
