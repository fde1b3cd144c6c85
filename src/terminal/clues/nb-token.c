#include "terminal/clues/nb-token.h"

#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

enum { LONGEST_QUOTE = 24 };

NbTokens nb_tokens_of_array(const GArray *array)
{
    return (NbTokens){.items = (const NbToken *)array->data, .count = array->len};
}

NbTokens nb_tokens_before(NbTokens tokens, guint index)
{
    return (NbTokens){.items = tokens.items, .count = index};
}

NbTokens nb_tokens_from(NbTokens tokens, guint index)
{
    return (NbTokens){.items = tokens.items + index, .count = tokens.count - index};
}

guint nb_tokens_find(NbTokens tokens, NbTokenKind kind)
{
    guint index = 0;

    while (index < tokens.count && tokens.items[index].kind != kind) {
        index++;
    }
    return index;
}

guint nb_tokens_skip(NbTokens tokens, NbTokenKind kind)
{
    guint index = 0;

    while (index < tokens.count && tokens.items[index].kind == kind) {
        index++;
    }
    return index;
}

gboolean nb_tokens_hold(NbTokens tokens, NbTokenKind kind)
{
    return nb_tokens_find(tokens, kind) < tokens.count;
}

gboolean nb_tokens_mention(NbTokens tokens, NbTopic topic)
{
    for (guint i = 0; i < tokens.count; i++) {
        if (tokens.items[i].topic == topic) {
            return TRUE;
        }
    }
    return FALSE;
}

gboolean nb_tokens_is(NbTokens tokens, guint index, NbTokenKind kind)
{
    return index < tokens.count && tokens.items[index].kind == kind;
}

gboolean nb_tokens_is_count(NbTokens tokens, guint index)
{
    return index < tokens.count && tokens.items[index].kind <= NB_TOKEN_OUTS;
}

char *nb_tokens_join(NbTokens tokens)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < tokens.count; i++) {
        g_string_append(text, tokens.items[i].text);
    }
    return g_string_free(text, FALSE);
}

static void append_visibly(GString *text, gunichar c)
{
    if (g_unichar_isprint(c)) {
        g_string_append_unichar(text, c);
    } else {
        g_string_append_printf(text, "<U+%04X>", c);
    }
}

gboolean nb_token_refuse(const NbToken *token, GError **error)
{
    g_autoptr(GString) quote = g_string_new(NULL);
    const char *at = token->text;

    for (guint n = 0; *at != '\0' && n < LONGEST_QUOTE; n++, at = g_utf8_next_char(at)) {
        append_visibly(quote, g_utf8_get_char(at));
    }
    return nb_clue_refuse(error, NB_CLUE_ERROR_UNREADABLE,
                          _("Cannot read “%s” here. A clue looks like 123=1S1B."), quote->str);
}

gboolean nb_tokens_check_script(NbTokens tokens, GError **error)
{
    const guint foreign = nb_tokens_find(tokens, NB_TOKEN_FOREIGN);

    return foreign == tokens.count || nb_token_refuse(&tokens.items[foreign], error);
}
