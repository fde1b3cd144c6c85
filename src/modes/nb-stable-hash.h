/* A hash that is the same on every computer and in every release. */
#pragma once

#include <glib.h>

/* The first eight bytes of the SHA-256 of @text, as a big-endian number. */
guint64 nb_stable_hash(const char *text);
