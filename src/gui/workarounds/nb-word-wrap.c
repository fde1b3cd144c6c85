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

PangoAttrList *nb_word_wrap_keep_words(const char *text)
{
    PangoAttrList *attributes = pango_attr_list_new();
    gsize start = 0;

    while (text[start] != '\0') {
        const gsize size = strcspn(text + start, " \n");

        if (size > 1 && size <= LONGEST_WORD) {
            keep_word(attributes, start, size);
        }
        start += MAX(size, 1);
    }
    return attributes;
}

static void keep_words_cb(GtkLabel *label)
{
    g_autoptr(PangoAttrList) attributes = nb_word_wrap_keep_words(gtk_label_get_text(label));

    gtk_label_set_attributes(label, attributes);
}

static void (*label_root)(GtkWidget *widget);

/* A label with attributes is either ours already, or has some that we must not replace. */
static void root(GtkWidget *widget)
{
    GtkLabel *label = GTK_LABEL(widget);

    label_root(widget);
    if (gtk_label_get_wrap(label) && gtk_label_get_attributes(label) == NULL) {
        keep_words_cb(label);
        g_signal_connect(label, "notify::label", G_CALLBACK(keep_words_cb), NULL);
    }
}

/* In the class, because the labels inside libadwaita's rows are out of a template's reach. As a
 * label joins its window, because realizing can fall within a layout. */
void nb_word_wrap_install(void)
{
    if (label_root == NULL) {
        GtkWidgetClass *label_class = g_type_class_ref(GTK_TYPE_LABEL);

        label_root = label_class->root;
        label_class->root = root;
    }
}
