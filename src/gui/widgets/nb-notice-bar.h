/* A line of news above the page, with one button. It takes no focus, so play goes on under it.
 * Signal: "clicked". */
#pragma once

#include <adwaita.h>

#define NB_TYPE_NOTICE_BAR (nb_notice_bar_get_type())
G_DECLARE_FINAL_TYPE(NbNoticeBar, nb_notice_bar, NB, NOTICE_BAR, AdwBin)

/* Also has @text spoken. */
void nb_notice_bar_show(NbNoticeBar *self, const char *text, const char *button_label);

/* If it had the focus, that goes back to the digit entry. */
void nb_notice_bar_hide(NbNoticeBar *self);
