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

NB_DEFINE_WIDGET(NbNoticeBar, nb_notice_bar, ADW_TYPE_BIN)

static guint clicked_signal;

static void clicked_cb(NbNoticeBar *self)
{
    g_signal_emit(self, clicked_signal, 0);
}

static void nb_notice_bar_class_init(NbNoticeBarClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "widgets/nb-notice-bar", NB_TYPE_PARAGRAPH);
    NB_BIND_CHILDREN(klass, NbNoticeBar, text, button);
    NB_BIND_CALLBACKS(klass, clicked_cb);
    clicked_signal = nb_signal_new(NB_TYPE_NOTICE_BAR, "clicked", G_TYPE_NONE);
}

void nb_notice_bar_show(NbNoticeBar *self, const char *text, const char *button_label)
{
    g_object_set(self->text, "label", text, NULL);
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
