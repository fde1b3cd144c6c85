#include "gui/pages/season/nb-certificate-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/dialogs/nb-save-dialog.h"
#include "gui/pages/season/nb-certificate.h"
#include "gui/widgets/nb-template.h"
#include "gui/worksheet/nb-pen.h"
#include "gui/worksheet/nb-printer.h"

#include <glib/gi18n.h>

struct _NbCertificateDialog {
    NbDialog parent_instance;
    GtkWidget *reading;
    GtkDrawingArea *preview;
    NbPrintout *certificate;
};

NB_DEFINE_WIDGET(NbCertificateDialog, nb_certificate_dialog, NB_TYPE_DIALOG)

static void draw_cb(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                    gpointer certificate)
{
    nb_printout_fit_paper(cr, width, height);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, NB_PAPER_WIDTH, NB_PAPER_HEIGHT);
    cairo_fill(cr);
    nb_printout_draw_page(certificate, 0, cr);
}

static void print_cb(NbCertificateDialog *self)
{
    nb_printer_ask(GTK_WINDOW(self), self->certificate, NULL);
}

static void file_chosen_cb(GObject *self, GFile *file)
{
    nb_printer_save(NB_CERTIFICATE_DIALOG(self)->certificate, file);
}

static void save_cb(NbCertificateDialog *self)
{
    const NbSaveWords words = {_("Save as PDF"), _("Save"), _("number-baseball-certificate.pdf")};

    nb_save_dialog_ask(GTK_WIDGET(self), words, file_chosen_cb, G_OBJECT(self));
}

static void finalize(GObject *object)
{
    nb_printout_unref(NB_CERTIFICATE_DIALOG(object)->certificate);
    G_OBJECT_CLASS(nb_certificate_dialog_parent_class)->finalize(object);
}

static void nb_certificate_dialog_class_init(NbCertificateDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_LOAD_TEMPLATE(klass, "pages/season/nb-certificate-dialog", NB_TYPE_FOCUSABLE_BIN);
    NB_BIND_CHILDREN(klass, NbCertificateDialog, reading, preview);
    NB_BIND_CALLBACKS(klass, print_cb, save_cb);
}

NbDialog *nb_certificate_dialog_new(const NbGameManager *manager, guint length)
{
    NbCertificateDialog *self = g_object_new(NB_TYPE_CERTIFICATE_DIALOG, NULL);
    g_autofree char *words = NULL;

    self->certificate = nb_certificate_new(nb_game_manager_get_context(manager), length, &words);
    gtk_drawing_area_set_draw_func(self->preview, draw_cb, self->certificate, NULL);
    nb_set_accessible_name(self->reading, words);
    gtk_root_set_focus(GTK_ROOT(self), self->reading);
    return NB_DIALOG(self);
}
