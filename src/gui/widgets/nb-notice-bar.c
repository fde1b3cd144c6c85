#include "gui/widgets/nb-notice-bar.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"

struct _NbNoticeBar {
    AdwBin parent_instance;
    NbParagraph *text;
    GtkButton *button;
};

G_DEFINE_FINAL_TYPE(NbNoticeBar, nb_notice_bar, ADW_TYPE_BIN)

static guint clicked_signal;

static void clicked_cb(NbNoticeBar *self)
{
    g_signal_emit(self, clicked_signal, 0);
}

static void nb_notice_bar_class_init(NbNoticeBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_PARAGRAPH);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-notice-bar"));
    gtk_widget_class_bind_template_child(widget_class, NbNoticeBar, text);
    gtk_widget_class_bind_template_child(widget_class, NbNoticeBar, button);
    gtk_widget_class_bind_template_callback(widget_class, clicked_cb);
    clicked_signal = nb_signal_new(NB_TYPE_NOTICE_BAR, "clicked", G_TYPE_NONE);
}

static void nb_notice_bar_init(NbNoticeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_notice_bar_show(NbNoticeBar *self, const char *text, const char *button_label)
{
    nb_paragraph_set_text(self->text, text);
    gtk_button_set_label(self->button, button_label);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    nb_announce(GTK_WIDGET(self), text);
}

void nb_notice_bar_hide(NbNoticeBar *self)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-entry", NULL);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
