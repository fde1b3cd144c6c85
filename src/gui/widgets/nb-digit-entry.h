/* Where digits are typed: a prompt, the entry, its button, and a refusal beside them.
 *
 * Signals: "submitted" (const char *text), on Enter or the button; "stepped" (int delta), on Up
 * and Down; "escaped", on Escape, after the text is cleared. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_DIGIT_ENTRY (nb_digit_entry_get_type())
G_DECLARE_FINAL_TYPE(NbDigitEntry, nb_digit_entry, NB, DIGIT_ENTRY, GtkBox)

/* Clears the entry for a new question. @prompt is also its accessible name.
 * With no @button label, the entry stands small beside the prompt. */
void nb_digit_entry_ask(NbDigitEntry *self, const char *prompt, const char *button);

/* How many slots a question with a button has. */
void nb_digit_entry_set_length(NbDigitEntry *self, guint length);

/* Shows and speaks @message, and selects the text so that the next digit replaces it. */
void nb_digit_entry_refuse(NbDigitEntry *self, const char *message);
/* For when the player does something else. Typing, stepping and leaving the entry do it too. */
void nb_digit_entry_drop_refusal(NbDigitEntry *self);

/* Shows @remark in place of the prompt until the text changes, or until it is NULL. */
void nb_digit_entry_remark(NbDigitEntry *self, const char *remark);

/* Sets @text, selected so that the next digit replaces it. */
void nb_digit_entry_suggest(NbDigitEntry *self, const char *text);

GtkText *nb_digit_entry_get_field(const NbDigitEntry *self);
const char *nb_digit_entry_get_text(const NbDigitEntry *self);
void nb_digit_entry_set_text(NbDigitEntry *self, const char *text);

/* As the keys would do it, whether or not the entry has the focus. */
void nb_digit_entry_type(NbDigitEntry *self, guint digit);
void nb_digit_entry_erase(NbDigitEntry *self);
