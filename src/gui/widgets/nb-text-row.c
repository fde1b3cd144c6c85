#include "gui/widgets/nb-text-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbTextRow {
    GtkListBoxRow parent_instance;
    GtkLabel *title;
    GtkLabel *body;
    GtkLabel *tag;
};

G_DEFINE_FINAL_TYPE(NbTextRow, nb_text_row, GTK_TYPE_LIST_BOX_ROW)

enum { PROP_TITLE = 1, PROP_BODY, PROP_TAG };

static void update_name(NbTextRow *self)
{
    g_autoptr(GString) name = g_string_new(gtk_label_get_text(self->title));

    nb_label_append_to_name(self->body, name);
    nb_label_append_to_name(self->tag, name);
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    NbTextRow *self = NB_TEXT_ROW(object);
    GtkLabel *const labels[] = {
        [PROP_TITLE] = self->title,
        [PROP_BODY] = self->body,
        [PROP_TAG] = self->tag,
    };

    nb_label_show_text(labels[id], g_value_get_string(value));
    update_name(self);
}

static void install_text(GObjectClass *klass, guint id, const char *name)
{
    g_object_class_install_property(klass, id,
                                    g_param_spec_string(name, NULL, NULL, NULL, G_PARAM_WRITABLE));
}

static void nb_text_row_class_init(NbTextRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = set_property;
    install_text(G_OBJECT_CLASS(klass), PROP_TITLE, "title");
    install_text(G_OBJECT_CLASS(klass), PROP_BODY, "body");
    install_text(G_OBJECT_CLASS(klass), PROP_TAG, "tag");
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-text-row"));
    gtk_widget_class_bind_template_child(widget_class, NbTextRow, title);
    gtk_widget_class_bind_template_child(widget_class, NbTextRow, body);
    gtk_widget_class_bind_template_child(widget_class, NbTextRow, tag);
}

static void nb_text_row_init(NbTextRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *nb_text_row_new(const char *title, const char *body, const char *tag)
{
    return g_object_new(NB_TYPE_TEXT_ROW, "title", title, "body", body, "tag", tag, NULL);
}
