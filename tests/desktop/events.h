/* What programs on the private desktop tell a screen reader unasked: where the focus goes, and
 * announcements, which are new descriptions and names of the focused control. */
#pragma once

#include "desktop/tree.h"

typedef struct Events Events;

/* They come in while a test waits. */
Events *events_new(void);
void events_free(Events *self);

/* Whether @part has come since the last one taken. If so, it is now the last one taken. */
gboolean events_take_announcement(Events *self, const char *part);

/* A line for each. */
const char *events_get_announcements(const Events *self);

/* The last control to get the focus, or NULL. */
AtspiAccessible *events_get_focus(const Events *self);
