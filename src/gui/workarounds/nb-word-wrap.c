#include "gui/workarounds/nb-word-wrap.h"

/* In bytes. Anything longer, such as a path, must stay breakable to fit a narrow window. */
enum { LONGEST_WORD = 36 };

static void keep_word(PangoAttrList *attributes, gsize start, gsize size)
{
    PangoAttribute *unbroken = pango_attr_allow_breaks_new(FALSE);

    unbroken->start_index = (guint)start;
    unbroken->end_index = (guint)(start + size);
    pango_attr_list_insert(attributes, unbroken);
}

static void keep_words_cb(GtkLabel *label)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    const char *text = gtk_label_get_text(label);
    gsize start = 0;

    while (text[start] != '\0') {
        const gsize size = strcspn(text + start, " \n");

        if (size > 1 && size <= LONGEST_WORD) {
            keep_word(attributes, start, size);
        }
        start += MAX(size, 1);
    }
    gtk_label_set_attributes(label, attributes);
}

/* A label with attributes is either ours already, or has some that we must not replace. */
static gboolean needs_keeping(GObject *widget)
{
    return GTK_IS_LABEL(widget) && gtk_label_get_wrap(GTK_LABEL(widget)) &&
           gtk_label_get_attributes(GTK_LABEL(widget)) == NULL;
}

static gboolean realized_cb(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                            const GValue *values, G_GNUC_UNUSED gpointer data)
{
    GObject *widget = g_value_get_object(&values[0]);

    if (needs_keeping(widget)) {
        keep_words_cb(GTK_LABEL(widget));
        g_signal_connect(widget, "notify::label", G_CALLBACK(keep_words_cb), NULL);
    }
    return TRUE;
}

static guint realize_signal(void)
{
    g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);

    return g_signal_lookup("realize", G_TYPE_FROM_CLASS(widget_class));
}

/* A hook, because the labels inside libadwaita's rows are out of a template's reach. */
gulong nb_word_wrap_install(void)
{
    return g_signal_add_emission_hook(realize_signal(), 0, realized_cb, NULL, NULL);
}

void nb_word_wrap_uninstall(gulong hook)
{
    g_signal_remove_emission_hook(realize_signal(), hook);
}
