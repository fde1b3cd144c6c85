#include "gui/modes/nb-pasted-code.h"

#include "modes/nb-mode.h"

typedef struct {
    GtkWidget *entry; /* weak */
    char *text;
} PendingCode;

static gboolean follow_cb(PendingCode *pending)
{
    GtkWidget *entry = pending->entry;

    g_clear_weak_pointer(&pending->entry);
    if (entry != NULL && gtk_widget_get_root(entry) != NULL) {
        nb_digit_entry_set_text(NB_DIGIT_ENTRY(entry), "");
        gtk_widget_activate_action(GTK_WIDGET(gtk_widget_get_root(entry)), "win.invitation", "s",
                                   pending->text);
    }
    g_free(pending->text);
    g_free(pending);
    return G_SOURCE_REMOVE;
}

/* Not at once: the page goes, and with it the entry that is still busy with the text. */
static void follow_soon(NbDigitEntry *entry, const char *text)
{
    PendingCode *pending = g_new0(PendingCode, 1);

    g_set_weak_pointer(&pending->entry, GTK_WIDGET(entry));
    pending->text = g_strdup(text);
    g_idle_add_full(G_PRIORITY_HIGH, G_SOURCE_FUNC(follow_cb), pending, NULL);
}

static void submitted_cb(NbDigitEntry *entry, const char *text)
{
    g_autofree char *choice = NULL;
    g_autoptr(GError) error = NULL;

    if (nb_mode_find_invitation(text, &choice, &error) != NULL) {
        follow_soon(entry, text);
    } else if (error != NULL) {
        nb_digit_entry_refuse(entry, error->message);
    }
    if (choice != NULL || error != NULL) {
        g_signal_stop_emission_by_name(entry, "submitted");
    }
}

static void insert_text_cb(GtkText *field, const char *text, int size, G_GNUC_UNUSED int *position,
                           NbDigitEntry *entry)
{
    g_autofree char *whole = g_strndup(text, MIN((gsize)size, strlen(text)));
    g_autofree char *choice = NULL;

    if (nb_mode_find_invitation(whole, &choice, NULL) != NULL) {
        follow_soon(entry, whole);
        g_signal_stop_emission_by_name(field, "insert-text");
    }
}

void nb_pasted_code_watch(NbDigitEntry *entry)
{
    g_signal_connect(nb_digit_entry_get_field(entry), "insert-text", G_CALLBACK(insert_text_cb),
                     entry);
    g_signal_connect(entry, "submitted", G_CALLBACK(submitted_cb), NULL);
}
