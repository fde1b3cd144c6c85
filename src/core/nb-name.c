#include "core/nb-name.h"

#include <glib/gi18n.h>

enum { MOST_TYPED_BYTES = 4096, MOST_POINTS_IN_A_FILE_NAME = 36 };
enum { JOINER = 0x200d };

G_DEFINE_QUARK(nb_name_error_quark, nb_name_error)

/* Spaces, marks of direction, and the fillers of Hangul, which pass for letters. */
#define BLANKS                                                                                     \
    "[\\s\\x{115F}\\x{1160}\\x{200B}\\x{200E}\\x{200F}\\x{2060}\\x{3164}\\x{FEFF}\\x{FFA0}]+"
#define CONTROLS "[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]"
#define RIGHT_TO_LEFT                                                                              \
    "[\\x{590}-\\x{8FF}\\x{FB1D}-\\x{FDFF}\\x{FE70}-\\x{FEFC}\\x{1E800}-\\x{1EFFF}]"

/* Not \X, which before PCRE2 10.43 takes a whole row of emoji for one character. Flags come in
 * pairs; marks, old jamo and skin tones cling, and so does a symbol after a joiner. */
static gboolean clings(gunichar point, gunichar previous, guint points_before)
{
    const GUnicodeBreakType type = g_unichar_break_type(point);

    if (type == G_UNICODE_BREAK_REGIONAL_INDICATOR) {
        return points_before == 1 && g_unichar_break_type(previous) == type;
    }
    return g_unichar_iszerowidth(point) || g_unichar_ismark(point) ||
           type == G_UNICODE_BREAK_EMOJI_MODIFIER ||
           (previous == JOINER && !g_unichar_isalnum(point));
}

/* A tower of marks counts as several characters. */
static guint count_characters(const char *name)
{
    guint count = 0;
    guint points = 0;
    gunichar previous = 0;

    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
        if (!clings(g_utf8_get_char(at), previous, points) ||
            (count > 0 && points == NB_MOST_POINTS_IN_A_CHARACTER)) {
            count++;
            points = 0;
        }
        points++;
        previous = g_utf8_get_char(at);
    }
    return count;
}

static char *replace(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

    return g_regex_replace_literal(regex, text, -1, 0, replacement, G_REGEX_MATCH_DEFAULT, NULL);
}

static gboolean holds(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static char *refuse(NbNameError code, GError **error)
{
    const char *const reasons[] = {
        [NB_NAME_ERROR_EMPTY] = _("Please type a name."),
        [NB_NAME_ERROR_TOO_LONG] = _("A name can have up to 12 characters."),
        [NB_NAME_ERROR_NOT_TEXT] = _("A name cannot hold line breaks or control characters."),
    };

    g_set_error_literal(error, NB_NAME_ERROR, (int)code, reasons[code]);
    return NULL;
}

static char *dup_checked(const char *name, GError **error)
{
    if (holds(name, CONTROLS)) {
        return refuse(NB_NAME_ERROR_NOT_TEXT, error);
    }
    if (count_characters(name) == 0) {
        return refuse(NB_NAME_ERROR_EMPTY, error);
    }
    if (count_characters(name) > NB_LONGEST_NAME ||
        g_utf8_strlen(name, -1) > (glong)NB_LONGEST_NAME * NB_MOST_POINTS_IN_A_CHARACTER) {
        return refuse(NB_NAME_ERROR_TOO_LONG, error);
    }
    return g_strdup(name);
}

char *nb_name_read(const char *typed, GError **error)
{
    g_autofree char *composed = NULL;
    g_autofree char *name = NULL;

    if (strlen(typed) > MOST_TYPED_BYTES) {
        return refuse(NB_NAME_ERROR_TOO_LONG, error);
    }
    if (!g_utf8_validate(typed, -1, NULL)) {
        return refuse(NB_NAME_ERROR_NOT_TEXT, error);
    }
    composed = g_utf8_normalize(typed, -1, G_NORMALIZE_NFC);
    name = replace(composed, "^" BLANKS "|" BLANKS "$", "");
    return dup_checked(name, error);
}

char *nb_name_dup_key(const char *name)
{
    g_autofree char *seen = replace(name, "[\\x{AD}\\x{200B}-\\x{200F}\\x{FE0F}\\x{FEFF}]", "");
    g_autofree char *plain = g_utf8_normalize(seen, -1, G_NORMALIZE_NFKD);
    g_autofree char *folded = g_utf8_casefold(plain, -1);

    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
}

gboolean nb_name_equal(const char *a, const char *b)
{
    g_autofree char *key_a = nb_name_dup_key(a);
    g_autofree char *key_b = nb_name_dup_key(b);

    return g_str_equal(key_a, key_b);
}

/* Pango takes a paragraph's direction from its first letter, isolated or not: hence the mark. */
const char *nb_name_isolate(const char *name)
{
    g_autofree char *isolated = g_strconcat("\u200e\u2068", name, "\u2069", NULL);

    if (holds(name, RIGHT_TO_LEFT)) {
        return g_intern_string(isolated);
    }
    return g_intern_string(name);
}

char *nb_name_dup_for_file(const char *name)
{
    g_autofree char *start =
        g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MOST_POINTS_IN_A_FILE_NAME));

    return g_strdelimit(g_steal_pointer(&start), "/\\:*?\"<>|%.", '_');
}
