/* Where digits are typed: a message, the entry and its button.
 *
 * Properties: "length", and the texts of which the message is the first that is set: "refusal",
 * which goes with any change; "remark", which goes with the next typing; "warning"; "prompt", which
 * is also the accessible name. While "steady", the message keeps room for two lines.
 * Signals: "submitted" (const char *text), on Enter or the button; "stepped" (int delta), on Up
 * and Down; "escaped", on Escape, after the text is cleared. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_DIGIT_ENTRY (nb_digit_entry_get_type())
G_DECLARE_FINAL_TYPE(NbDigitEntry, nb_digit_entry, NB, DIGIT_ENTRY, GtkBox)

/* Clears the entry for a new question. With no @button label, it stands small beside @prompt,
 * and shows only when something is typed. */
void nb_digit_entry_ask(NbDigitEntry *self, const char *prompt, const char *button);

/* Shows and speaks @message, and selects the text so that the next digit replaces it. */
void nb_digit_entry_refuse(NbDigitEntry *self, const char *message);

/* Sets "remark" in place of any refusal. */
void nb_digit_entry_remark(NbDigitEntry *self, const char *remark);

/* @type is GtkEntry, as at first, or another with a GtkText inside. */
void nb_digit_entry_set_field_type(NbDigitEntry *self, GType type);
GtkEditable *nb_digit_entry_get_field(const NbDigitEntry *self);

const char *nb_digit_entry_get_text(const NbDigitEntry *self);
void nb_digit_entry_set_text(NbDigitEntry *self, const char *text);

/* For a key on the screen, which unlike typing stops at the length. */
void nb_digit_entry_press(NbDigitEntry *self, guint digit);
