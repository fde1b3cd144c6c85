/* The words of the guests' page that no state holds: its labels, and what it says with no reply. */
#pragma once

#include <glib.h>

/* A floating a{ss}, in gettext's present language. */
GVariant *nb_page_words_new(void);
