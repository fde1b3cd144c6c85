#include "gui/widgets/nb-share-button.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { CONFIRMATION_MS = 2500 };

struct _NbShareButton {
    GtkButton parent_instance;
    GtkImage *icon;
    GtkLabel *words;
    const char *label;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(NbShareButton, nb_share_button, GTK_TYPE_BUTTON)

static void show_offer_cb(NbShareButton *self)
{
    self->timeout = 0;
    gtk_image_set_from_icon_name(self->icon, "edit-copy-symbolic");
    gtk_label_set_text(self->words, self->label);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&NB_SHARE_BUTTON(object)->timeout, g_source_remove);
    G_OBJECT_CLASS(nb_share_button_parent_class)->dispose(object);
}

static void nb_share_button_class_init(NbShareButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("widgets/nb-share-button"));
    gtk_widget_class_bind_template_child(widget_class, NbShareButton, icon);
    gtk_widget_class_bind_template_child(widget_class, NbShareButton, words);
}

static void nb_share_button_init(NbShareButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_share_button_offer(NbShareButton *self, const char *label, gboolean is_labelled)
{
    g_autofree char *tooltip = g_strdup_printf("%s (Ctrl+C)", label);

    self->label = label;
    show_offer_cb(self);
    gtk_widget_set_visible(GTK_WIDGET(self->words), is_labelled);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tooltip);
    nb_set_accessible_name(GTK_WIDGET(self), label);
}

void nb_share_button_confirm(NbShareButton *self)
{
    gtk_image_set_from_icon_name(self->icon, "object-select-symbolic");
    gtk_label_set_text(self->words, _("Copied"));
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->timeout = g_timeout_add_once(CONFIRMATION_MS, (GSourceOnceFunc)show_offer_cb, self);
}

void nb_share_button_attach(NbShareButton *self, const char *label, gboolean is_labelled)
{
    GActionMap *window = G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(self)));

    nb_share_button_offer(self, label, is_labelled);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "win.share");
    g_signal_connect_object(g_action_map_lookup_action(window, "share"), "activate",
                            G_CALLBACK(nb_share_button_confirm), self, G_CONNECT_SWAPPED);
}

void nb_share_text(GtkWidget *widget, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    nb_announce(widget, _("Copied. You can paste it into a chat."));
}
