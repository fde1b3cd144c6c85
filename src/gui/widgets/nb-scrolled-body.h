/* The body of a dialog: it scrolls, follows the focus, and keeps to a readable width.
 * The property "content" is what it shows. */
#pragma once

#include <adwaita.h>

#define NB_TYPE_SCROLLED_BODY (nb_scrolled_body_get_type())
G_DECLARE_FINAL_TYPE(NbScrolledBody, nb_scrolled_body, NB, SCROLLED_BODY, AdwBin)
