#include "gui/widgets/nb-readable.h"

G_DEFINE_TYPE(NbReadable, nb_readable, ADW_TYPE_BIN)

static void nb_readable_class_init(NbReadableClass *klass)
{
    const GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);

    GTK_WIDGET_CLASS(klass)->focus = plain->focus;
}

static void nb_readable_init(NbReadable *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
