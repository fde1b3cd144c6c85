#include "gui/pages/board/nb-mode-bar.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "gui/widgets/nb-action.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"
#include "modes/nb-puzzle.h"
#include "play/nb-game-manager.h"

struct _NbModeBar {
    GtkBox parent_instance;
    GtkWidget *reading;
    GtkLabel *headline;
    GtkLabel *text;
    GtkWidget *levels;
    GSimpleAction *choose_level;
};

G_DEFINE_FINAL_TYPE(NbModeBar, nb_mode_bar, GTK_TYPE_BOX)

/* Once play has begun, a low window keeps only the headline and gives the rest to the hints. In a
 * small one the levels need the whole bar. */
static void fit_cb(NbModeBar *self)
{
    const NbShape shape = nb_zoom_get_shape(self);
    const gboolean is_brief = shape.is_low && nb_property_get_number(self, "turn-count") > 0;
    const gboolean is_full =
        gtk_widget_get_visible(self->levels) && (shape.is_narrow || shape.is_low);

    gtk_widget_set_visible(GTK_WIDGET(self->text), !is_brief);
    gtk_widget_set_visible(self->reading, !is_full);
    g_object_set(self->levels, "hexpand", is_full, "homogeneous", is_full, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           nb_property_get_text(self, "caption") != NULL &&
                               (!is_brief || gtk_widget_get_visible(GTK_WIDGET(self->headline))));
}

/* Of two lines, the first is a headline. */
static void caption_cb(NbModeBar *self)
{
    const char *caption = nb_property_get_text(self, "caption");

    if (caption != NULL) {
        g_auto(GStrv) lines = g_strsplit(caption, "\n", 2);

        g_object_set(self->headline, "label", lines[0], "visible", lines[1] != NULL, NULL);
        gtk_label_set_text(self->text, lines[g_strv_length(lines) - 1]);
        nb_announce(GTK_WIDGET(self), caption);
    }
    fit_cb(self);
}

/* Once the game is over, its ending has the button for sharing. */
static gboolean can_share(G_GNUC_UNUSED NbModeBar *self, const char *text, NbOutcome outcome)
{
    return text != NULL && outcome == NB_OUTCOME_UNFINISHED;
}

static gboolean has_levels(const NbGameManager *manager)
{
    const NbGameKind *kind = nb_game_manager_get_mode(manager)->game;

    return kind != NULL && kind->choice == NB_CHOICE_LEVEL &&
           !nb_game_manager_is_in_season(manager);
}

/* A printed puzzle needs the room to say which it is. */
static void add_levels_cb(NbModeBar *self)
{
    const NbGameManager *manager = nb_property_get_pointer(self, "manager");
    const gboolean is_printed = nb_puzzle_is_printed(nb_property_get_text(self, "level"));

    gtk_widget_set_visible(self->levels, manager != NULL && !is_printed && has_levels(manager));
    fit_cb(self);
}

/* The buttons show the level of the puzzle in hand, never a wish. */
static void show_level_cb(NbModeBar *self)
{
    if (nb_property_get_text(self, "level") != NULL) {
        g_simple_action_set_state(self->choose_level,
                                  g_variant_new_string(nb_property_get_text(self, "level")));
    }
    add_levels_cb(self);
}

static void choose_level_cb(GtkWidget *self, GVariant *level)
{
    gtk_widget_activate_action_variant(self, "win.play-choice", level);
}

static void nb_mode_bar_class_init(NbModeBarClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"manager", NB_TYPE_GAME_MANAGER}, {"caption", G_TYPE_STRING},
                          {"turn-count", G_TYPE_UINT}, {"level", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/board/nb-mode-bar", NB_TYPE_SHARE_BUTTON, NB_TYPE_FOCUSABLE_BIN);
    NB_BIND_CHILDREN(klass, NbModeBar, reading, headline, text, levels);
    NB_BIND_CALLBACKS(klass, fit_cb, caption_cb, can_share, add_levels_cb, show_level_cb);
}

static void nb_mode_bar_init(NbModeBar *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    self->choose_level = nb_action_add(
        G_ACTION_MAP(actions),
        g_simple_action_new_stateful("choose", G_VARIANT_TYPE_STRING, g_variant_new_string("")),
        G_CALLBACK(choose_level_cb), G_OBJECT(self));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "level", G_ACTION_GROUP(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_zoom_watch(self, G_CALLBACK(fit_cb));
}
