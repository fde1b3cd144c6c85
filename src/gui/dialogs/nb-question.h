/* A question with a safe answer, which is the default, and one or two others.
 *
 * Signal: "answered", once, after the dialog has closed, with the detail "cancel" (also on
 * Escape), "accept" or "other". */
#pragma once

#include "gui/dialogs/nb-dialog.h"

typedef struct {
    const char *heading; /* the whole question: a screen reader may speak nothing else */
    const char *body;    /* may be NULL */
    const char *cancel;
    const char *accept; /* NULL makes it a notice with one button */
    const char *other;  /* may be NULL */
    gboolean is_destructive;
    gboolean is_usual; /* most will accept */
} NbQuestionText;

#define NB_TYPE_QUESTION (nb_question_get_type())
G_DECLARE_FINAL_TYPE(NbQuestion, nb_question, NB, QUESTION, NbDialog)

NbQuestion *nb_question_ask(GtkWidget *parent, const NbQuestionText *text);

/* A notice with only "OK". @body may be NULL. */
void nb_question_tell(GtkWidget *parent, const char *heading, const char *body);
