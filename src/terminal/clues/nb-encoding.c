#include "terminal/clues/nb-encoding.h"

typedef struct {
    const char *bytes;
    gsize size;
    const char *encoding;
} ByteOrderMark;

/* UTF-32LE comes first: its mark begins like that of UTF-16LE. */
static const ByteOrderMark marks[] = {
    {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},     {"\xEF\xBB\xBF", 3, "UTF-8"},
};

static const char *find_marked_encoding(const char *bytes, gsize size)
{
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (size >= marks[i].size && memcmp(bytes, marks[i].bytes, marks[i].size) == 0) {
            return marks[i].encoding;
        }
    }
    return NULL;
}

/* Clues are largely ASCII, whose high byte in UTF-16 is 0. One stray NUL is not enough. */
static gboolean has_high_bytes_at(const char *bytes, gsize size, gsize offset)
{
    gsize zeros = 0;

    for (gsize i = offset; i < size; i += 2) {
        zeros += bytes[i] == '\0';
    }
    return zeros > 1 && zeros * 8 >= size;
}

static const char *find_declared_encoding(const char *bytes, gsize size)
{
    const char *marked = find_marked_encoding(bytes, size);

    if (marked != NULL) {
        return marked;
    }
    if (has_high_bytes_at(bytes, size, 1)) {
        return "UTF-16LE";
    }
    if (has_high_bytes_at(bytes, size, 0)) {
        return "UTF-16BE";
    }
    return NULL;
}

static char *convert(const char *bytes, gsize size, const char *encoding, gboolean *complete)
{
    gsize read = 0;
    gsize written = 0;
    const char *end = NULL;
    g_autofree char *text =
        g_convert(bytes, (gssize)size, "UTF-8", encoding, &read, &written, NULL);

    if (text == NULL) {
        text = g_convert(bytes, (gssize)read, "UTF-8", encoding, NULL, &written, NULL);
    }
    if (text == NULL) {
        *complete = FALSE;
        return g_strdup("");
    }
    *complete = g_utf8_validate_len(text, written, &end) && read == size;
    return g_strndup(text, (gsize)(end - text));
}

static char *decode_undeclared(const char *bytes, gsize size, gboolean *complete)
{
    g_autofree char *unicode = convert(bytes, size, "UTF-8", complete);
    g_autofree char *korean = NULL;

    if (*complete) {
        return g_steal_pointer(&unicode);
    }
    korean = convert(bytes, size, "CP949", complete);
    if (*complete || g_str_is_ascii(unicode)) {
        return g_steal_pointer(&korean);
    }
    return g_steal_pointer(&unicode);
}

char *nb_encoding_decode(const char *bytes, gsize size, gboolean *complete)
{
    const char *encoding = find_declared_encoding(bytes, size);

    if (encoding == NULL) {
        return decode_undeclared(bytes, size, complete);
    }
    return convert(bytes, size, encoding, complete);
}
