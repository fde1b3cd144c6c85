#include "gui/widgets/nb-share-button.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { CONFIRMATION_MS = 2500 };

struct _NbShareButton {
    GtkButton parent_instance;
    guint timeout;
};

NB_DEFINE_WIDGET(NbShareButton, nb_share_button, GTK_TYPE_BUTTON)

static void show_offer_cb(NbShareButton *self)
{
    self->timeout = 0;
    g_object_set(self, "copied", FALSE, NULL);
}

static char *dup_icon(G_GNUC_UNUSED NbShareButton *self, gboolean is_copied)
{
    if (is_copied) {
        return g_strdup("object-select-symbolic");
    }
    return g_strdup("edit-copy-symbolic");
}

static char *dup_words(G_GNUC_UNUSED NbShareButton *self, const char *offer, gboolean is_copied)
{
    if (is_copied) {
        return g_strdup(_("Copied"));
    }
    return g_strdup(offer);
}

static void offer_cb(NbShareButton *self)
{
    nb_property_take_text(self, "tooltip-text",
                          NB_JOIN(" ", nb_property_get_text(self, "offer"), "(Ctrl+C)"));
}

static void realize_cb(GtkWidget *self)
{
    GtkRoot *window = gtk_widget_get_root(self);

    if (gtk_actionable_get_action_name(GTK_ACTIONABLE(self)) != NULL) {
        g_signal_connect_object(g_action_map_lookup_action(G_ACTION_MAP(window), "share"),
                                "activate", G_CALLBACK(nb_share_button_confirm), self,
                                G_CONNECT_SWAPPED);
    }
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&NB_SHARE_BUTTON(object)->timeout, g_source_remove);
    G_OBJECT_CLASS(nb_share_button_parent_class)->dispose(object);
}

static void nb_share_button_class_init(NbShareButtonClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_INSTALL_PROPERTIES(klass, {"offer", G_TYPE_STRING}, {"labelled", G_TYPE_BOOLEAN},
                          {"copied", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-share-button");
    NB_BIND_CALLBACKS(klass, dup_icon, dup_words, offer_cb, realize_cb);
}

void nb_share_button_confirm(NbShareButton *self)
{
    g_object_set(self, "copied", TRUE, NULL);
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->timeout = g_timeout_add_once(CONFIRMATION_MS, (GSourceOnceFunc)show_offer_cb, self);
}

void nb_share_text(GtkWidget *widget, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    nb_announce(widget, _("Copied. You can paste it into a chat."));
}
