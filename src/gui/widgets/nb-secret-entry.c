#include "gui/widgets/nb-secret-entry.h"

#include "core/nb-input.h"
#include "gui/a11y/nb-announcer.h"

#include <glib/gi18n.h>

#define DOT "●"

static void speak_count(GtkWidget *field, const NbSecretDraft *draft)
{
    const guint count = nb_secret_draft_count(draft);

    nb_announce_printf(field, ngettext("%u digit typed", "%u digits typed", count), count);
}

/* What is pasted, or comes from an on-screen keyboard, never enters the widget either. */
static void insert_text_cb(GtkWidget *field, const char *text, int size, int *position,
                           NbSecretDraft *draft)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *digits = nb_input_read_digits(text, size, &error);

    g_signal_stop_emission_by_name(field, "insert-text");
    if (digits == NULL && text[0] != '\0') {
        g_object_set(gtk_widget_get_ancestor(field, NB_TYPE_DIGIT_ENTRY), "refusal", error->message,
                     NULL);
        nb_announce(field, error->message);
    }
    if (digits == NULL) {
        return;
    }
    g_signal_handlers_block_by_func(field, insert_text_cb, draft);
    for (const char *at = digits; *at != '\0'; at++) {
        if (nb_secret_draft_insert(draft, (guint)*position, (guint)(*at - '0'))) {
            gtk_editable_insert_text(GTK_EDITABLE(field), DOT, -1, position);
        }
    }
    g_signal_handlers_unblock_by_func(field, insert_text_cb, draft);
    speak_count(field, draft);
}

static void delete_text_cb(GtkWidget *field, int start, int end, NbSecretDraft *draft)
{
    const guint count = nb_secret_draft_count(draft);

    nb_secret_draft_cut(draft, (guint)start, (guint)end);
    if (nb_secret_draft_count(draft) < count) {
        speak_count(field, draft);
    }
}

/* It is a password entry so that a screen reader does not echo the keys. */
void nb_secret_entry_install(NbDigitEntry *entry, NbSecretDraft *draft)
{
    GtkEditable *field = NULL;

    *draft = (NbSecretDraft){0};
    nb_digit_entry_set_field_type(entry, GTK_TYPE_PASSWORD_ENTRY);
    field = nb_digit_entry_get_field(entry);
    g_object_set(field, "input-purpose", GTK_INPUT_PURPOSE_PIN, "invisible-char",
                 g_utf8_get_char(DOT), NULL);
    g_signal_connect(field, "insert-text", G_CALLBACK(insert_text_cb), draft);
    g_signal_connect(field, "delete-text", G_CALLBACK(delete_text_cb), draft);
}

void nb_secret_entry_refuse(NbDigitEntry *entry, const char *message)
{
    nb_digit_entry_set_text(entry, "");
    nb_digit_entry_refuse(entry, message);
}
