/* Text as editors and spreadsheets save it: UTF-8, UTF-16, UTF-32 or CP949. */
#pragma once

#include <glib.h>

/* The same text in UTF-8, a BOM included. Where no encoding explains all of @bytes, @complete
 * becomes FALSE and the text stops at the first byte that cannot be read. */
char *nb_encoding_decode(const char *bytes, gsize size, gboolean *complete);
