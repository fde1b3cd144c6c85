#include "reasoning/nb-sentence.h"

enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS_PER_VOWEL = 28 };

/* A digit counts as it is read in Korean. */
static gboolean ends_in_consonant(const GString *text)
{
    const char *last = g_utf8_find_prev_char(text->str, text->str + text->len);
    gunichar sound = 0;

    if (last == NULL) {
        return FALSE;
    }
    sound = g_utf8_get_char(last);
    if (sound >= FIRST_SYLLABLE && sound <= LAST_SYLLABLE) {
        return (sound - FIRST_SYLLABLE) % FINALS_PER_VOWEL != 0;
    }
    return strchr("013678", *last) != NULL;
}

/* @part follows an opening brace. */
static void append_part(GString *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit_set(part, "/}", 3);

    g_return_if_fail(g_strv_length(pieces) == 3);
    g_string_append(text, pieces[!ends_in_consonant(text)]);
    g_string_append(text, pieces[2]);
}

G_GNUC_PRINTF(1, 0) static char *format_phrase(const char *format, va_list arguments)
{
    g_autofree char *filled = g_strdup_vprintf(format, arguments);
    g_auto(GStrv) parts = g_strsplit(filled, "{", -1);
    GString *text = g_string_new(parts[0]);

    for (guint i = 1; i < g_strv_length(parts); i++) {
        append_part(text, parts[i]);
    }
    return g_string_free(text, FALSE);
}

char *nb_phrase_format(const char *format, ...)
{
    va_list arguments;
    char *phrase = NULL;

    va_start(arguments, format);
    phrase = format_phrase(format, arguments);
    va_end(arguments);
    return phrase;
}

void nb_sentence_add(GString *text, const char *format, ...)
{
    va_list arguments;
    g_autofree char *sentence = NULL;

    va_start(arguments, format);
    sentence = format_phrase(format, arguments);
    va_end(arguments);
    sentence[0] = g_ascii_toupper(sentence[0]);
    if (text->len > 0) {
        g_string_append_c(text, ' ');
    }
    g_string_append(text, sentence);
}
