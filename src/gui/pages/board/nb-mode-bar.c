#include "gui/pages/board/nb-mode-bar.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/pages/board/nb-level-selector.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>

struct _NbModeBar {
    GtkBox parent_instance;
    GtkWidget *caption;
    GtkLabel *headline;
    GtkLabel *text;
    NbShareButton *share;
    GtkButton *choose;
    GtkWidget *levels; /* or NULL */
    NbGameManager *manager;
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

/* Once play has begun, a low window keeps only the headline and gives the rest to the hints. */
static void fit_cb(NbModeBar *self)
{
    gboolean is_brief = FALSE;

    if (self->manager == NULL) {
        return;
    }
    is_brief = nb_zoom_is(GTK_WIDGET(self), "low") &&
               nb_game_count_turns(nb_game_manager_get_game(self->manager)) > 0;
    gtk_widget_set_visible(GTK_WIDGET(self->text), !is_brief);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           nb_property_get_text(self->manager, "caption") != NULL &&
                               (!is_brief || gtk_widget_get_visible(GTK_WIDGET(self->headline))));
}

static void caption_changed_cb(NbModeBar *self)
{
    const char *caption = nb_property_get_text(self->manager, "caption");

    if (caption != NULL) {
        show_caption(self, caption);
    }
    fit_cb(self);
}

/* Once the game is over, its ending has the button for sharing. */
static void show_share_cb(NbModeBar *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->share),
                           nb_property_get_text(self->manager, "share-text") != NULL &&
                               !nb_game_is_over(nb_game_manager_get_game(self->manager)));
}

static void make_room_for_levels_cb(NbModeBar *self)
{
    const gboolean is_small =
        nb_zoom_is(GTK_WIDGET(self), "narrow") || nb_zoom_is(GTK_WIDGET(self), "low");

    if (self->levels != NULL) {
        gtk_widget_set_visible(self->caption, !is_small);
        gtk_widget_set_hexpand(self->levels, is_small);
        gtk_box_set_homogeneous(GTK_BOX(self->levels), is_small);
    }
}

static void nb_mode_bar_class_init(NbModeBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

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
    nb_zoom_watch(GTK_WIDGET(self), G_CALLBACK(fit_cb));
    nb_zoom_watch(GTK_WIDGET(self), G_CALLBACK(make_room_for_levels_cb));
}

static void add_levels(NbModeBar *self)
{
    self->levels = nb_level_selector_new(self->manager);
    gtk_box_append(GTK_BOX(self), self->levels);
    make_room_for_levels_cb(self);
}

void nb_mode_bar_attach(NbModeBar *self, NbGameManager *manager)
{
    const NbMode *mode = nb_game_manager_get_mode(manager);

    self->manager = manager;
    if (mode->game->share_label != NULL) {
        nb_share_button_attach(self->share, _(mode->game->share_label), FALSE);
    }
    if (mode->game->choice == NB_CHOICE_LEVEL) {
        add_levels(self);
    }
    if (mode->game->choice_label != NULL) {
        gtk_button_set_label(self->choose, _(mode->game->choice_label));
    }
    g_object_bind_property(manager, "offers-choice", self->choose, "visible",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_object(manager, "notify::caption", G_CALLBACK(caption_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(nb_game_manager_get_game(manager), "notify::outcome",
                            G_CALLBACK(show_share_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(nb_game_manager_get_game(manager), "changed", G_CALLBACK(fit_cb), self,
                            G_CONNECT_SWAPPED);
    caption_changed_cb(self);
    show_share_cb(self);
}
