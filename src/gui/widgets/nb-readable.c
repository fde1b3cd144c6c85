#include "gui/widgets/nb-readable.h"

G_DEFINE_TYPE(NbReadable, nb_readable, ADW_TYPE_BIN)

static void nb_readable_class_init(NbReadableClass *klass)
{
    const GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);

    GTK_WIDGET_CLASS(klass)->focus = plain->focus;
    /* The role of a plain bin takes no name on GTK 4.18. */
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nb_readable_init(NbReadable *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
