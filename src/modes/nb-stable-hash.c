#include "modes/nb-stable-hash.h"

guint64 nb_stable_hash(const char *text)
{
    g_autofree char *hex = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    hex[2 * sizeof(guint64)] = '\0';
    return g_ascii_strtoull(hex, NULL, 16);
}
