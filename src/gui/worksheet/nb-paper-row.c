#include "gui/worksheet/nb-paper-row.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbPaperRow {
    GtkBox parent_instance;
    GtkButton *save;
    GtkButton *print;
};

NB_DEFINE_WIDGET(NbPaperRow, nb_paper_row, GTK_TYPE_BOX)

static void name_button(NbPaperRow *self, GtkButton *button)
{
    g_autofree char *name =
        NB_JOIN(" ", nb_property_get_text(self, "title"), gtk_button_get_label(button));

    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    nb_set_accessible_name(GTK_WIDGET(button), name);
}

static void title_cb(NbPaperRow *self)
{
    name_button(self, self->save);
    name_button(self, self->print);
}

static void save_cb(NbPaperRow *self)
{
    g_signal_emit_by_name(self, "save");
}

static void print_cb(NbPaperRow *self)
{
    g_signal_emit_by_name(self, "print");
}

static void nb_paper_row_class_init(NbPaperRowClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"title", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "worksheet/nb-paper-row");
    NB_BIND_CHILDREN(klass, NbPaperRow, save, print);
    NB_BIND_CALLBACKS(klass, title_cb, save_cb, print_cb);
    nb_signal_new(NB_TYPE_PAPER_ROW, "save", G_TYPE_NONE);
    nb_signal_new(NB_TYPE_PAPER_ROW, "print", G_TYPE_NONE);
}
