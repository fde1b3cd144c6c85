#include "gui/a11y/nb-focusable-bin.h"

G_DEFINE_TYPE(NbFocusableBin, nb_focusable_bin, ADW_TYPE_BIN)

static void nb_focusable_bin_class_init(NbFocusableBinClass *klass)
{
    const GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);

    GTK_WIDGET_CLASS(klass)->focus = plain->focus;
    /* The role of a plain bin takes no name on GTK 4.18. */
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nb_focusable_bin_init(NbFocusableBin *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
