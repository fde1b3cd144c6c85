/* Asks where to save a file, in the system's own dialog where it has one. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    const char *accept_label;
    const char *file_name; /* with its extension */
} NbSaveWords;

typedef void (*NbSaveFunc)(GObject *owner, GFile *file);

/* Opens over the window of @parent. Calls @save only if a file is chosen, and keeps @owner alive
 * until then. */
void nb_save_dialog_ask(GtkWidget *parent, NbSaveWords words, NbSaveFunc save, GObject *owner);
