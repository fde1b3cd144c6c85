#include "gui/widgets/nb-choice-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbChoiceRow {
    GtkListBoxRow parent_instance;
};

NB_DEFINE_WIDGET(NbChoiceRow, nb_choice_row, GTK_TYPE_LIST_BOX_ROW)

static void name_cb(GtkWidget *self)
{
    const char *const states[] = {[FALSE] = NULL, [TRUE] = _("chosen")};
    g_autofree char *name = NB_JOIN(
        ", ", nb_property_get_text(self, "title"), states[nb_property_get_flag(self, "ticked")],
        nb_property_get_text(self, "tag"), nb_property_get_text(self, "body"));

    nb_set_accessible_name(self, name);
}

static void nb_choice_row_class_init(NbChoiceRowClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"value", G_TYPE_STRING}, {"title", G_TYPE_STRING},
                          {"body", G_TYPE_STRING}, {"tag", G_TYPE_STRING}, {"icon", G_TYPE_STRING},
                          {"ticked", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-choice-row");
    NB_BIND_CALLBACKS(klass, name_cb);
}

NbChoiceRow *nb_choice_row_add(GtkListBox *list, const NbChoiceText *text)
{
    NbChoiceRow *self =
        g_object_new(NB_TYPE_CHOICE_ROW, "value", text->value, "title", text->title, "body",
                     text->body, "tag", text->tag, "icon", text->icon, NULL);

    gtk_list_box_append(list, GTK_WIDGET(self));
    return self;
}

const char *nb_choice_row_get_value(const NbChoiceRow *self)
{
    return nb_property_get_text(self, "value");
}

GtkWidget *nb_choice_row_tick(GtkListBox *list, const char *value)
{
    GtkWidget *ticked = NULL;

    for (int i = 0; gtk_list_box_get_row_at_index(list, i) != NULL; i++) {
        NbChoiceRow *row = NB_CHOICE_ROW(gtk_list_box_get_row_at_index(list, i));

        if (g_str_equal(nb_choice_row_get_value(row), value)) {
            ticked = GTK_WIDGET(row);
        }
        g_object_set(row, "ticked", ticked == GTK_WIDGET(row), NULL);
    }
    return ticked;
}
