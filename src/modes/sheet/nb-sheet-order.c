#include "modes/sheet/nb-sheet-order.h"

#include "core/nb-bad-option.h"

#include <glib/gi18n.h>

typedef struct {
    const char *option;
    guint least;
    guint most;
} Range;

typedef struct {
    const char *option;
    const char *words[5];
    const char *reason;
} Choice;

static const Choice levels = {"--level",
                              {"easy", "normal", "hard", "mixed", NULL},
                              N_("The level must be easy, normal, hard or mixed.")};
static const Choice parts = {"--part",
                             {"both", "puzzles", "key", "score", NULL},
                             N_("The part must be puzzles, key, both or score.")};

void nb_sheet_options_clear(NbSheetOptions *options)
{
    g_free(options->level);
    g_free(options->count);
    g_free(options->seed);
    g_free(options->sheet);
    g_free(options->part);
    g_free(options->problem);
}

gboolean nb_sheet_options_name_one(const NbSheetOptions *options)
{
    return options->seed != NULL || options->sheet != NULL;
}

static gboolean read_number(const char *text, Range range, guint *number, GError **error)
{
    guint64 value = *number;
    g_autofree char *reason = NULL;

    if (text == NULL ||
        g_ascii_string_to_unsigned(text, 10, range.least, range.most, &value, NULL)) {
        *number = (guint)value;
        return TRUE;
    }
    reason = g_strdup_printf(_("The value must be a whole number from %u to %u."), range.least,
                             range.most);
    return nb_options_refuse(range.option, text, reason, error);
}

static gboolean read_choice(const char *text, const Choice *choice, guint *index, GError **error)
{
    for (guint i = 0; text != NULL && choice->words[i] != NULL; i++) {
        if (g_str_equal(text, choice->words[i])) {
            *index = i;
            return TRUE;
        }
    }
    return text == NULL || nb_options_refuse(choice->option, text, _(choice->reason), error);
}

static gboolean read_wishes(const NbSheetOptions *options, NbSheetFrame frame, NbSheetOrder *order,
                            GError **error)
{
    NbSheet wish = {.rules = frame.rules, .count = frame.usual_count, .seed = g_random_int()};
    guint level = NB_SHEET_NORMAL;
    guint part = NB_PART_BOTH;
    const gboolean is_read =
        read_choice(options->level, &levels, &level, error) &&
        read_choice(options->part, &parts, &part, error) &&
        read_number(options->count, (Range){"--count", 1, frame.most_count}, &wish.count, error) &&
        read_number(options->seed, (Range){"--seed", 0, G_MAXUINT32}, &wish.seed, error);

    wish.rules.length = MAX(wish.rules.length, NB_MIN_LENGTH);
    wish.level = (NbSheetLevel)level;
    *order = (NbSheetOrder){.sheet = wish, .part = (NbSheetPart)part};
    return is_read;
}

/* An option that agrees with the code does no harm. */
static gboolean contradicts(const NbSheetOptions *options, NbRules rules, NbSheet wish,
                            NbSheet sheet)
{
    return options->seed != NULL || (options->level != NULL && wish.level != sheet.level) ||
           (options->count != NULL && wish.count != sheet.count) ||
           (rules.length != 0 && rules.length != sheet.rules.length) ||
           (rules.allow_zero && !sheet.rules.allow_zero);
}

static gboolean read_name(const NbSheetOptions *options, NbRules rules, NbSheet *sheet,
                          GError **error)
{
    const NbSheet wish = *sheet;
    g_autoptr(GError) cause = NULL;

    if (!nb_sheet_read(options->sheet, sheet, &cause)) {
        return nb_options_refuse("--sheet", options->sheet, cause->message, error);
    }
    return !contradicts(options, rules, wish, *sheet) ||
           nb_options_refuse(
               "--sheet", options->sheet,
               _("A code holds its sheet’s rules, level, count and seed. Leave those options out."),
               error);
}

/* No numbered sheet has mixed levels, so there a seed only fixes which code it gets. */
static gboolean read_sheet(const NbSheetOptions *options, NbRules rules, NbSheet *sheet,
                           GError **error)
{
    if (options->sheet != NULL) {
        return read_name(options, rules, sheet, error);
    }
    sheet->is_numbered = options->seed != NULL && sheet->level != NB_SHEET_MIXED;
    if (!sheet->is_numbered) {
        *sheet = nb_sheet_make(*sheet);
    }
    return TRUE;
}

static gboolean read_problem(const char *text, NbSheetOrder *order, GError **error)
{
    g_autoptr(GError) cause = NULL;
    guint64 number = 0;

    if (text == NULL) {
        return TRUE;
    }
    g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT, &number, NULL);
    order->problem = (guint)number;
    return nb_sheet_check_number(order->sheet, order->problem, &cause) ||
           nb_options_refuse("--problem", text, cause->message, error);
}

/* The key to a new sheet would fit no paper. */
static gboolean check_named(const NbSheetOptions *options, NbSheetPart part, GError **error)
{
    const char *reason = _("Say which worksheet, with --sheet and its code.");

    if (nb_sheet_options_name_one(options)) {
        return TRUE;
    }
    if (part == NB_PART_KEY) {
        return nb_options_refuse("--part", options->part, reason, error);
    }
    return options->problem == NULL ||
           nb_options_refuse("--problem", options->problem, reason, error);
}

gboolean nb_sheet_options_read(const NbSheetOptions *options, NbSheetFrame frame,
                               NbSheetOrder *order, GError **error)
{
    return read_wishes(options, frame, order, error) && check_named(options, order->part, error) &&
           read_sheet(options, frame.rules, &order->sheet, error) &&
           read_problem(options->problem, order, error);
}
