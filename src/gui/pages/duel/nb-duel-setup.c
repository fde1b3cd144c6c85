#include "gui/pages/duel/nb-duel-setup.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/duel/nb-handover.h"
#include "gui/players/nb-seat-dialog.h"
#include "gui/players/nb-shirt.h"
#include "gui/widgets/nb-emblem.h"
#include "gui/widgets/nb-keypad.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-secret-entry.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *button;
    NbShirt *shirt;
    GtkLabel *name;
} Seat;

struct _NbDuelSetup {
    GtkBox parent_instance;
    NbHandover *handover;
    GtkWidget *choice;
    GtkFlowBox *opponents;
    GtkWidget *portrait;
    GtkWidget *seats;
    Seat first;
    Seat second;
    NbDigitEntry *secret;
    NbKeypad *keypad;
    NbDuel *duel;
};

G_DEFINE_FINAL_TYPE(NbDuelSetup, nb_duel_setup, GTK_TYPE_BOX)

static void tile_activated_cb(NbDuelSetup *self, GtkFlowBoxChild *tile)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.play-choice", "s",
                               nb_opponent_at((guint)gtk_flow_box_child_get_index(tile))->name);
}

static void seat_clicked_cb(NbDuelSetup *self, const GtkWidget *button)
{
    nb_dialog_present(
        nb_seat_dialog_new(nb_duel_get_opponent(self->duel), button == self->second.button),
        GTK_WIDGET(self));
}

static void submitted_cb(NbDuelSetup *self)
{
    g_autoptr(GError) error = NULL;

    if (!nb_duel_hide_draft(self->duel, &error)) {
        nb_secret_entry_refuse(self->secret, error->message);
    }
}

static void pick_for_me_cb(NbDuelSetup *self)
{
    nb_duel_hide_random(self->duel);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(NB_DUEL_SETUP(widget)->secret));
}

static char *dup_prompt(NbDuel *duel)
{
    const NbOpponent *opponent = nb_duel_get_opponent(duel);
    const guint length = nb_game_get_rules(NB_GAME(duel)).length;

    if (nb_duel_shares_keyboard(duel)) {
        return g_strdup_printf(_("%1$s, type your %2$u-digit secret while the other looks away"),
                               nb_opponent_name_side(opponent, nb_duel_get_actor(duel)), length);
    }
    return g_strdup_printf(_("Type a %u-digit secret for the computer to find"), length);
}

static void nb_duel_setup_class_init(NbDuelSetupClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    NB_INSTALL_PROPERTIES(klass, {"is-stage", G_TYPE_BOOLEAN}, {"heading", G_TYPE_STRING},
                          {"habit", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/duel/nb-duel-setup", NB_TYPE_PAGE_LAYOUT, NB_TYPE_DIGIT_ENTRY,
                     NB_TYPE_KEYPAD, NB_TYPE_HANDOVER, NB_TYPE_SHIRT, NB_TYPE_EMBLEM);
    NB_BIND_CHILDREN(klass, NbDuelSetup, handover, choice, opponents, portrait, secret, keypad);
    NB_BIND_CHILDREN(klass, NbDuelSetup, seats, first.button, first.shirt, first.name,
                     second.button, second.shirt, second.name);
    NB_BIND_CALLBACKS(klass, tile_activated_cb, seat_clicked_cb, submitted_cb, pick_for_me_cb);
}

static void show_emblem(gpointer emblem, const NbOpponent *opponent)
{
    if (nb_opponent_is_friend(opponent)) {
        g_object_set(emblem, "figure", NB_FIGURE_DISC, "icon", "nb-opponent-friend-symbolic", NULL);
    } else {
        g_object_set(emblem, "figure", opponent->level, "icon", NULL, NULL);
    }
}

static void nb_duel_setup_init(NbDuelSetup *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; nb_opponent_at(i) != NULL; i++) {
        GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        GtkWidget *emblem = g_object_new(NB_TYPE_EMBLEM, NULL);

        show_emblem(emblem, nb_opponent_at(i));
        gtk_box_append(GTK_BOX(tile), emblem);
        gtk_box_append(GTK_BOX(tile), gtk_label_new(_(nb_opponent_at(i)->short_title)));
        gtk_flow_box_append(self->opponents, tile);
    }
}

static void show_opponent(NbDuelSetup *self, const NbOpponent *chosen)
{
    const char *const states[] = {[FALSE] = NULL, [TRUE] = _("chosen")};

    for (guint i = 0; nb_opponent_at(i) != NULL; i++) {
        const NbOpponent *opponent = nb_opponent_at(i);
        const gboolean is_chosen = g_str_equal(opponent->name, chosen->name);
        GtkWidget *tile = GTK_WIDGET(gtk_flow_box_get_child_at_index(self->opponents, (int)i));
        g_autofree char *name =
            NB_JOIN(", ", _(opponent->title), states[is_chosen], _(opponent->blurb));

        nb_widget_set_css_class(tile, "chosen", is_chosen);
        nb_set_accessible_name(tile, name);
    }
    show_emblem(self->portrait, chosen);
    g_object_set(self, "heading", _(chosen->title), "habit", _(chosen->blurb), NULL);
}

static void show_seat(const Seat *seat, const NbOpponent *friends, guint index)
{
    const NbProgress *player = nb_opponent_find_registered(friends, index);
    const char *name = nb_opponent_name_player(friends, index);
    g_autofree char *spoken = g_strjoin(", ", name, _("Who plays?"), NULL);

    if (player == NULL) {
        nb_shirt_show(seat->shirt, (NbPlayerCard){0});
    } else {
        nb_shirt_show(seat->shirt, nb_player_get_card(player));
    }
    gtk_label_set_text(seat->name, name);
    nb_set_accessible_name(seat->button, spoken);
}

static void show_seats(NbDuelSetup *self, const NbOpponent *opponent)
{
    gtk_widget_set_visible(self->seats, nb_opponent_is_friend(opponent));
    if (nb_opponent_is_friend(opponent)) {
        show_seat(&self->first, opponent, 0);
        show_seat(&self->second, opponent, 1);
    }
}

/* Once the first friend has hidden a secret, the handover has the page to itself. */
static void show_turn(NbDuelSetup *self)
{
    const gboolean is_first = nb_duel_get_actor(self->duel) == NB_DUEL_TOP;

    show_opponent(self, nb_duel_get_opponent(self->duel));
    show_seats(self, nb_duel_get_opponent(self->duel));
    nb_handover_show(self->handover, self->duel);
    nb_widget_set_css_class(GTK_WIDGET(self->handover), "alone", !is_first);
    gtk_widget_set_visible(self->choice, is_first);
}

static void announce_opponent(NbDuelSetup *self, const NbOpponent *opponent)
{
    if (nb_property_get_flag(self, "is-stage")) {
        nb_announce(GTK_WIDGET(self), _(opponent->blurb));
        nb_announce(GTK_WIDGET(self), _("Even a loss passes, if you waste no throw."));
    } else {
        nb_announce_printf(GTK_WIDGET(self), _("Opponent: %s"), _(opponent->title));
        nb_announce(GTK_WIDGET(self), _("Shift+Tab leads to the other opponents."));
    }
}

void nb_duel_setup_ask(NbDuelSetup *self, NbDuel *duel)
{
    const NbOpponent *opponent = nb_duel_get_opponent(duel);
    g_autofree char *prompt = dup_prompt(duel);

    if (self->duel == NULL) {
        self->duel = duel;
        nb_secret_entry_install(self->secret, nb_duel_get_draft(duel));
    }
    show_turn(self);
    g_object_set(self->keypad, "allow-zero", nb_game_get_rules(NB_GAME(duel)).allow_zero, NULL);
    g_object_set(self->secret, "length", nb_game_get_rules(NB_GAME(duel)).length, NULL);
    nb_digit_entry_ask(self->secret, prompt, _("Hide"));
    if (nb_duel_get_actor(duel) == NB_DUEL_TOP) {
        announce_opponent(self, opponent);
    }
    nb_announce(GTK_WIDGET(self), prompt);
}
