#include "modes/sheet/nb-sheet.h"

#include "modes/challenge/nb-challenge-code.h"
#include "modes/nb-stable-hash.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(nb_sheet_error_quark, nb_sheet_error)

/* The seeds that 30 bits have beyond SEEDS are left to later releases. */
enum { RULE_SETS = 6, LEVELS = NB_SHEET_MIXED + 1, SEEDS = 400000, SEAL = 0x5EE75 };

static guint32 pack(NbSheet sheet)
{
    const guint rules =
        (sheet.rules.length - NB_MIN_LENGTH) * 2 + (sheet.rules.allow_zero != FALSE);
    const guint32 size = sheet.seed * NB_SHEET_MOST_PUZZLES + sheet.count - 1;

    return (size * LEVELS + sheet.level) * RULE_SETS + rules;
}

static NbSheet unpack(guint32 bits)
{
    const guint rules = bits % RULE_SETS;
    const guint32 size = bits / RULE_SETS / LEVELS;

    return (NbSheet){
        .rules = {NB_MIN_LENGTH + rules / 2, rules % 2 == 1},
        .level = (NbSheetLevel)(bits / RULE_SETS % LEVELS),
        .count = size % NB_SHEET_MOST_PUZZLES + 1,
        .seed = size / NB_SHEET_MOST_PUZZLES,
    };
}

NbBase32Text nb_sheet_get_name(NbSheet sheet)
{
    NbBase32Text number = {0};

    if (!sheet.is_numbered) {
        return nb_base32_group(nb_base32_write(pack(sheet), SEAL));
    }
    g_snprintf(number.str, sizeof number.str, "%u", sheet.seed);
    return number;
}

/* With two letters in each half, neither a slip nor half a code reads as a plain number. */
static gboolean has_letters(NbSheet sheet)
{
    return g_regex_match_simple("[A-Z].*[A-Z].*-.*[A-Z].*[A-Z]", nb_sheet_get_name(sheet).str,
                                G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

NbSheet nb_sheet_make(NbSheet wish)
{
    NbSheet sheet = {.rules = wish.rules, .level = wish.level, .count = wish.count};
    g_autofree char *text = g_strdup_printf("number-baseball:sheet:%u:%u", pack(sheet), wish.seed);

    sheet.seed = (guint32)(nb_stable_hash(text) % SEEDS);
    while (!has_letters(sheet)) {
        sheet.seed = (sheet.seed + 1) % SEEDS;
    }
    return sheet;
}

static gboolean refuse(GError **error, NbSheetError code)
{
    static const char *const messages[] = {
        [NB_SHEET_ERROR_EMPTY] = N_("Please type the code from the foot of the worksheet."),
        [NB_SHEET_ERROR_SYMBOL] = N_("A worksheet code has only Latin letters and digits."),
        [NB_SHEET_ERROR_LENGTH] =
            N_("A worksheet code has ten letters and digits, as in XXXXX-XXXXX."),
        [NB_SHEET_ERROR_MISTYPED] =
            N_("This worksheet code is mistyped. Please check it letter by letter."),
        [NB_SHEET_ERROR_CHALLENGE] = N_("That is the code of a challenge, not of a worksheet."),
        [NB_SHEET_ERROR_TOO_NEW] =
            N_("This worksheet code needs a newer version of Number Baseball."),
        [NB_SHEET_ERROR_MIXED_NUMBER] =
            N_("A worksheet with a plain number has one level: easy, normal or hard."),
    };

    g_set_error_literal(error, NB_SHEET_ERROR, (int)code, _(messages[code]));
    return FALSE;
}

static gboolean read_code(const char *bare, NbSheet *sheet, GError **error)
{
    NbBase32 symbols = {0};
    guint32 bits = 0;

    if (strchr(bare, '.') != NULL) {
        return refuse(error, NB_SHEET_ERROR_SYMBOL);
    }
    if (!nb_base32_gather(bare, &symbols)) {
        return refuse(error, NB_SHEET_ERROR_LENGTH);
    }
    if (!nb_base32_read(symbols, SEAL, &bits)) {
        return refuse(error, NB_SHEET_ERROR_MISTYPED);
    }
    if (unpack(bits).seed >= SEEDS) {
        return refuse(error, NB_SHEET_ERROR_TOO_NEW);
    }
    *sheet = unpack(bits);
    return TRUE;
}

static char *dup_bare(const char *text)
{
    g_autofree char *simple = nb_base32_simplify(text);
    g_auto(GStrv) groups = g_strsplit_set(simple, "- ", -1);

    return g_strjoinv("", groups);
}

gboolean nb_sheet_read(const char *text, NbSheet *sheet, GError **error)
{
    g_autofree char *bare = dup_bare(text);
    guint64 number = 0;

    if (bare[0] == '\0') {
        return refuse(error, NB_SHEET_ERROR_EMPTY);
    }
    if (nb_challenge_find(text, &(NbChallenge){0}, NULL)) {
        return refuse(error, NB_SHEET_ERROR_CHALLENGE);
    }
    if (!g_ascii_string_to_unsigned(bare, 10, 0, G_MAXUINT32, &number, NULL)) {
        return read_code(bare, sheet, error);
    }
    if (sheet->level == NB_SHEET_MIXED) {
        return refuse(error, NB_SHEET_ERROR_MIXED_NUMBER);
    }
    sheet->seed = (guint32)number;
    sheet->is_numbered = TRUE;
    return TRUE;
}

char *nb_sheet_dup_label(NbSheet sheet)
{
    if (sheet.is_numbered) {
        return g_strdup_printf(_("Worksheet no. %u"), sheet.seed);
    }
    return g_strdup_printf(_("Worksheet code %s"), nb_sheet_get_name(sheet).str);
}

char *nb_sheet_describe(NbSheet sheet)
{
    g_autofree char *rules = nb_rules_describe(sheet.rules);

    if (sheet.level == NB_SHEET_MIXED) {
        return g_strdup_printf(_("%s · Mixed levels"), rules);
    }
    return g_strdup_printf(_("%1$s · Level: %2$s"), rules,
                           nb_puzzle_level_get_title((NbPuzzleLevel)sheet.level));
}

gboolean nb_sheet_check_number(NbSheet sheet, guint number, GError **error)
{
    guint last = sheet.count;

    if (sheet.is_numbered) {
        last = MAX(last, NB_SHEET_MOST_PUZZLES);
    }
    if (number < 1 || number > last) {
        g_set_error(error, NB_SHEET_ERROR, NB_SHEET_ERROR_NO_SUCH_PUZZLE,
                    _("The puzzles of this worksheet have the numbers 1 to %u."), last);
        return FALSE;
    }
    return TRUE;
}

NbPuzzleLevel nb_sheet_get_level(NbSheet sheet, guint number)
{
    if (sheet.level == NB_SHEET_MIXED) {
        return (NbPuzzleLevel)((number - 1) * NB_PUZZLE_LEVEL_COUNT / sheet.count);
    }
    return (NbPuzzleLevel)sheet.level;
}

/* Number 0 draws the secrets, and each puzzle's own number its clues. */
static GRand *new_rand(NbSheet sheet, guint32 number)
{
    if (sheet.is_numbered) {
        return g_rand_new_with_seed(sheet.seed);
    }
    return g_rand_new_with_seed_array((const guint32[]){pack(sheet), number}, 2);
}

static void clear_puzzle(gpointer puzzle)
{
    g_clear_pointer(&((NbGradedPuzzle *)puzzle)->clues, g_array_unref);
}

NbSheetDraft *nb_sheet_draft_new(NbSheet sheet, guint first)
{
    NbSheetDraft *self = g_new(NbSheetDraft, 1);

    *self = (NbSheetDraft){sheet, first, g_array_new(FALSE, FALSE, sizeof(NbGradedPuzzle)),
                           new_rand(sheet, 0)};
    g_array_set_clear_func(self->puzzles, clear_puzzle);
    return self;
}

void nb_sheet_draft_free(NbSheetDraft *self)
{
    g_array_unref(self->puzzles);
    g_rand_free(self->rand);
    g_free(self);
}

/* Only a list that is longer than there are secrets begins on them again. */
static gboolean is_used(const NbSheetDraft *self, NbCode secret)
{
    const guint made = self->puzzles->len;

    for (guint i = made - made % nb_rules_count_codes(self->sheet.rules); i < made; i++) {
        if (nb_code_equal(g_array_index(self->puzzles, NbGradedPuzzle, i).secret, secret)) {
            return TRUE;
        }
    }
    return FALSE;
}

static NbGradedPuzzle make_coded(NbSheetDraft *self, guint number)
{
    const NbSheet sheet = self->sheet;
    g_autoptr(GRand) rand = new_rand(sheet, number);
    NbGradedPuzzle puzzle = {nb_code_draw(sheet.rules, self->rand), NULL};

    while (is_used(self, puzzle.secret)) {
        puzzle.secret = nb_code_draw(sheet.rules, self->rand);
    }
    if (number >= self->first) {
        puzzle.clues =
            nb_puzzle_make(sheet.rules, puzzle.secret, nb_sheet_get_level(sheet, number), rand);
    }
    return puzzle;
}

/* A numbered sheet draws everything from one stream, so none of its puzzles can be skipped. */
static NbGradedPuzzle make_next(NbSheetDraft *self)
{
    const NbSheet sheet = self->sheet;
    const guint number = self->puzzles->len + 1;
    NbCode secret;

    if (!sheet.is_numbered) {
        return make_coded(self, number);
    }
    secret = nb_code_draw(sheet.rules, self->rand);
    return (NbGradedPuzzle){
        secret, nb_puzzle_make(sheet.rules, secret, nb_sheet_get_level(sheet, number), self->rand)};
}

const NbGradedPuzzle *nb_sheet_draft_reach(NbSheetDraft *self, guint number)
{
    while (self->puzzles->len < number) {
        const NbGradedPuzzle puzzle = make_next(self);

        g_array_append_val(self->puzzles, puzzle);
    }
    return &g_array_index(self->puzzles, NbGradedPuzzle, number - 1);
}
