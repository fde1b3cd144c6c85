#include "gui/widgets/nb-text-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbTextRow {
    GtkListBoxRow parent_instance;
};

NB_DEFINE_WIDGET(NbTextRow, nb_text_row, GTK_TYPE_LIST_BOX_ROW)

static void name_cb(GtkWidget *self)
{
    g_autofree char *name =
        NB_JOIN(", ", nb_property_get_text(self, "title"), nb_property_get_text(self, "body"),
                nb_property_get_text(self, "tag"));

    nb_set_accessible_name(self, name);
}

static void nb_text_row_class_init(NbTextRowClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"title", G_TYPE_STRING}, {"body", G_TYPE_STRING},
                          {"tag", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-text-row");
    NB_BIND_CALLBACKS(klass, name_cb);
}
