/* One of several things to choose from. Moving the focus to it chooses nothing; activating does. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *value;
    const char *title;
    const char *body; /* this and the next two may be NULL */
    const char *tag;
    const char *icon;
} NbChoiceText;

#define NB_TYPE_CHOICE_ROW (nb_choice_row_get_type())
G_DECLARE_FINAL_TYPE(NbChoiceRow, nb_choice_row, NB, CHOICE_ROW, GtkListBoxRow)

/* Appends a row to @list. */
NbChoiceRow *nb_choice_row_add(GtkListBox *list, const NbChoiceText *text);
const char *nb_choice_row_get_value(const NbChoiceRow *self);

/* Ticks the row of @list that has @value, and no other. Returns it, or NULL. */
GtkWidget *nb_choice_row_tick(GtkListBox *list, const char *value);
