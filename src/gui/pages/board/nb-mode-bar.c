#include "gui/pages/board/nb-mode-bar.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbModeBar {
    GtkBox parent_instance;
    GtkWidget *caption;
    GtkLabel *headline;
    GtkLabel *text;
    NbShareButton *share;
    GtkButton *choose;
    NbLobby *lobby;
    char *shown;
};

G_DEFINE_FINAL_TYPE(NbModeBar, nb_mode_bar, GTK_TYPE_BOX)

/* Of two lines, the first is a headline. */
static void show_caption(NbModeBar *self, const char *caption)
{
    g_auto(GStrv) lines = g_strsplit(caption, "\n", 2);
    const guint last = g_strv_length(lines) - 1;

    gtk_label_set_text(self->headline, lines[0]);
    gtk_widget_set_visible(GTK_WIDGET(self->headline), last > 0);
    gtk_label_set_text(self->text, lines[last]);
    nb_set_accessible_name(self->caption, caption);
    nb_announce(GTK_WIDGET(self), caption);
}

/* Once the game is over, its ending has the button for sharing. */
static void show_buttons(NbModeBar *self)
{
    g_autoptr(NbGameState) game = nb_match_snapshot(nb_lobby_get_match(self->lobby));
    g_autofree char *share = nb_lobby_dup_share(self->lobby);

    gtk_widget_set_visible(GTK_WIDGET(self->share),
                           share != NULL && game->outcome == NB_OUTCOME_UNFINISHED);
    gtk_widget_set_visible(GTK_WIDGET(self->choose), nb_lobby_offers_choice(self->lobby));
}

static void refresh_cb(NbModeBar *self)
{
    g_autofree char *caption = nb_lobby_dup_caption(self->lobby);

    gtk_widget_set_visible(GTK_WIDGET(self), caption != NULL);
    show_buttons(self);
    if (caption != NULL && g_strcmp0(caption, self->shown) != 0) {
        show_caption(self, caption);
        g_free(self->shown);
        self->shown = g_steal_pointer(&caption);
    }
}

static void finalize(GObject *object)
{
    g_free(NB_MODE_BAR(object)->shown);
    G_OBJECT_CLASS(nb_mode_bar_parent_class)->finalize(object);
}

static void nb_mode_bar_class_init(NbModeBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(NB_TYPE_SHARE_BUTTON);
    g_type_ensure(NB_TYPE_FOCUSABLE_BIN);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/board/nb-mode-bar"));
    gtk_widget_class_bind_template_child(widget_class, NbModeBar, caption);
    gtk_widget_class_bind_template_child(widget_class, NbModeBar, headline);
    gtk_widget_class_bind_template_child(widget_class, NbModeBar, text);
    gtk_widget_class_bind_template_child(widget_class, NbModeBar, share);
    gtk_widget_class_bind_template_child(widget_class, NbModeBar, choose);
}

static void nb_mode_bar_init(NbModeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_mode_bar_attach(NbModeBar *self, NbLobby *lobby)
{
    const NbMode *mode = nb_lobby_get_mode(lobby);

    self->lobby = lobby;
    if (mode->share_label != NULL) {
        nb_share_button_attach(self->share, _(mode->share_label), FALSE);
    }
    if (mode->choice_label != NULL) {
        gtk_button_set_label(self->choose, _(mode->choice_label));
    }
    g_signal_connect_object(nb_lobby_get_match(lobby), "changed", G_CALLBACK(refresh_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(lobby, "career-changed", G_CALLBACK(refresh_cb), self,
                            G_CONNECT_SWAPPED);
    refresh_cb(self);
}
