/* Where the coach speaks: a few lines and up to three buttons. It knows nothing of any game.
 * Its text is one Tab stop, and each button another.
 *
 * Property: "spoken", its accessible name.
 * Signal: "chosen" (guint id), when a button is pressed. */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"

enum { NB_COACH_BUTTON_COUNT = 3 };

typedef struct {
    const char *label; /* NULL: no such button */
    guint id;
    const char *keys; /* its tooltip; may be NULL */
} NbCoachButton;

/* Plain text, and any of it may be NULL. */
typedef struct {
    const char *caption; /* small, on top */
    const char *text;
    const char *point;                            /* bold: the question or the conclusion */
    const char *instruction;                      /* small, below: how to answer */
    const char *unseen;                           /* only ends the accessible name */
    NbCoachButton buttons[NB_COACH_BUTTON_COUNT]; /* each has a third of the line */
} NbCoachWords;

#define NB_TYPE_COACH_PANEL (nb_coach_panel_get_type())
G_DECLARE_FINAL_TYPE(NbCoachPanel, nb_coach_panel, NB, COACH_PANEL, NbFocusableBin)

/* It speaks nothing. */
void nb_coach_panel_show(NbCoachPanel *self, const NbCoachWords *words);
