/* Takes an answer in two presses: by key the strikes and then the balls, by button in any order.
 *
 * Signals: "answered" (guint strikes, guint balls); "stepped" (int delta), on Up and Down;
 * "escaped", on Escape with nothing held, and by the button that ends a correction. */
#pragma once

#include "core/nb-rules.h"

#include <gtk/gtk.h>

/* In the order of the keys, and of the pad's rows. */
typedef enum { NB_COUNT_STRIKES, NB_COUNT_BALLS, NB_COUNT_KINDS } NbCountKind;

/* "2 Balls", or "0 Strikes". */
char *nb_answer_describe_count(NbCountKind kind, guint count);

#define NB_TYPE_ANSWER_PAD (nb_answer_pad_get_type())
G_DECLARE_FINAL_TYPE(NbAnswerPad, nb_answer_pad, NB, ANSWER_PAD, GtkBox)

/* Starts over, for a new answer or for the correction of an earlier one. */
void nb_answer_pad_ask(NbAnswerPad *self, const char *prompt, guint length, gboolean is_correction);

/* Starts over, and shows and speaks @message. */
void nb_answer_pad_refuse(NbAnswerPad *self, const char *message);

void nb_answer_pad_type(NbAnswerPad *self, guint digit);
