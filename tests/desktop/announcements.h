/* What programs on the private desktop announce: each new description of a focused control. */
#pragma once

#include <glib.h>

typedef struct Announcements Announcements;

/* They come in while a test waits. */
Announcements *announcements_new(void);
void announcements_free(Announcements *self);

/* Whether @part has come since the last one taken. If so, it is now the last one taken. */
gboolean announcements_take(Announcements *self, const char *part);

/* A line for each. */
const char *announcements_get_all(const Announcements *self);
