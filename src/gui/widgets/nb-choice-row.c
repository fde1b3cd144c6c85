#include "gui/widgets/nb-choice-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbChoiceRow {
    GtkListBoxRow parent_instance;
    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *body;
    GtkLabel *tag;
    GtkWidget *tick;
    char *value;
};

G_DEFINE_FINAL_TYPE(NbChoiceRow, nb_choice_row, GTK_TYPE_LIST_BOX_ROW)

static void set_ticked(NbChoiceRow *self, gboolean is_ticked)
{
    g_autoptr(GString) name = g_string_new(gtk_label_get_text(self->title));

    gtk_widget_set_visible(self->tick, is_ticked);
    if (is_ticked) {
        g_string_append_printf(name, ", %s", _("chosen"));
    }
    nb_label_append_to_name(self->tag, name);
    nb_label_append_to_name(self->body, name);
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
}

static void finalize(GObject *object)
{
    g_free(NB_CHOICE_ROW(object)->value);
    G_OBJECT_CLASS(nb_choice_row_parent_class)->finalize(object);
}

static void nb_choice_row_class_init(NbChoiceRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-choice-row"));
    gtk_widget_class_bind_template_child(widget_class, NbChoiceRow, icon);
    gtk_widget_class_bind_template_child(widget_class, NbChoiceRow, title);
    gtk_widget_class_bind_template_child(widget_class, NbChoiceRow, body);
    gtk_widget_class_bind_template_child(widget_class, NbChoiceRow, tag);
    gtk_widget_class_bind_template_child(widget_class, NbChoiceRow, tick);
}

static void nb_choice_row_init(NbChoiceRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

NbChoiceRow *nb_choice_row_add(GtkListBox *list, const NbChoiceText *text)
{
    NbChoiceRow *self = g_object_new(NB_TYPE_CHOICE_ROW, NULL);

    self->value = g_strdup(text->value);
    gtk_image_set_from_icon_name(self->icon, text->icon);
    gtk_widget_set_visible(GTK_WIDGET(self->icon), text->icon != NULL);
    gtk_label_set_text(self->title, text->title);
    nb_label_show_text(self->body, text->body);
    nb_label_show_text(self->tag, text->tag);
    set_ticked(self, FALSE);
    gtk_list_box_append(list, GTK_WIDGET(self));
    return self;
}

const char *nb_choice_row_get_value(const NbChoiceRow *self)
{
    return self->value;
}

GtkWidget *nb_choice_row_tick(GtkListBox *list, const char *value)
{
    GtkWidget *ticked = NULL;

    for (int i = 0; gtk_list_box_get_row_at_index(list, i) != NULL; i++) {
        NbChoiceRow *row = NB_CHOICE_ROW(gtk_list_box_get_row_at_index(list, i));

        if (g_str_equal(row->value, value)) {
            ticked = GTK_WIDGET(row);
        }
        set_ticked(row, ticked == GTK_WIDGET(row));
    }
    return ticked;
}
