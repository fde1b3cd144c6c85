#include "gui/widgets/nb-paragraph.h"

#include "gui/widgets/nb-template.h"

struct _NbParagraph {
    NbFocusableBin parent_instance;
};

NB_DEFINE_WIDGET(NbParagraph, nb_paragraph, NB_TYPE_FOCUSABLE_BIN)

static void centre_cb(GtkLabel *label)
{
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
}

static void nb_paragraph_class_init(NbParagraphClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"label", G_TYPE_STRING}, {"centered", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-paragraph");
    NB_BIND_CALLBACKS(klass, centre_cb);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LABEL);
}
