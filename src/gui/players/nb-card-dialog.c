#include "gui/players/nb-card-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"
#include "gui/players/nb-name-field.h"
#include "gui/players/nb-players-dialog.h"
#include "gui/players/nb-shirt.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbCardDialog {
    NbDialog parent_instance;
    NbShirt *shirt;
    NbNameField *name;
    GtkSpinButton *number;
    GtkLabel *refusal;
    GtkBox *colours;
    GtkWidget *remove;
    GtkButton *accept;
    GtkCheckButton *swatches[NB_COLOUR_COUNT];
    NbPlayers *players;
    guint slot; /* 0 for a new player */
};

G_DEFINE_FINAL_TYPE(NbCardDialog, nb_card_dialog, NB_TYPE_DIALOG)

static NbPlayerCard read_card(NbCardDialog *self)
{
    const guint64 number =
        g_ascii_strtoull(gtk_editable_get_text(GTK_EDITABLE(self->number)), NULL, 10);
    NbPlayerCard card = {.name = nb_property_get_text(self->name, "typed"),
                         .number = (guint)MIN(number, NB_HIGHEST_SHIRT_NUMBER)};

    for (guint i = 0; i < NB_COLOUR_COUNT; i++) {
        if (gtk_check_button_get_active(self->swatches[i])) {
            card.colour = i;
        }
    }
    return card;
}

static void changed_cb(NbCardDialog *self)
{
    if (self->players != NULL) {
        nb_shirt_show(self->shirt, read_card(self));
        nb_label_show_text(self->refusal, NULL);
    }
}

static void add_player_cb(NbCardDialog *self)
{
    g_autoptr(GError) error = NULL;
    const guint slot = nb_roster_add(nb_players_get_roster(self->players), read_card(self), &error);

    if (slot == 0) {
        nb_dialog_refuse(NB_DIALOG(self), self->refusal, error);
    } else {
        nb_players_switch_or_tell(self->players, slot, GTK_WIDGET(self));
    }
}

static void set_card_cb(NbCardDialog *self)
{
    GtkWidget *window = GTK_WIDGET(nb_dialog_get_main_window());
    g_autoptr(GError) error = NULL;
    g_autofree char *who = NULL;

    if (!nb_players_set_card(self->players, read_card(self), &error)) {
        nb_dialog_refuse(NB_DIALOG(self), self->refusal, error);
        return;
    }
    who = nb_card_describe(nb_players_get_card(self->players));
    nb_dialog_return_to(GTK_WINDOW(window));
    gtk_widget_activate_action(window, "win.focus-entry", NULL);
    nb_announce(window, who);
}

static void ask_whose_games(NbCardDialog *self, const char *name)
{
    g_autofree char *heading =
        g_strdup_printf(_("%s, are the games and stars so far yours?"), nb_name_isolate(name));
    const NbQuestionText text = {
        .heading = heading,
        .cancel = _("Cancel"),
        .other = _("No, Start Afresh"),
        .accept = _("Yes, They Are Mine"),
        .is_usual = TRUE,
    };
    NbQuestion *question = nb_question_ask(GTK_WIDGET(self), &text);

    g_signal_connect_object(question, "answered::accept", G_CALLBACK(set_card_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(question, "answered::other", G_CALLBACK(add_player_cb), self,
                            G_CONNECT_SWAPPED);
}

static void accept_cb(NbCardDialog *self)
{
    NbRoster *roster = nb_players_get_roster(self->players);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = NULL;

    nb_name_field_finish(self->name);
    name = nb_roster_check_card(roster, self->slot, read_card(self), &error);
    if (name == NULL) {
        nb_dialog_refuse(NB_DIALOG(self), self->refusal, error);
    } else if (self->slot == 0) {
        add_player_cb(self);
    } else if (nb_players_get_card(self->players).name == NULL &&
               nb_players_has_played(self->players)) {
        ask_whose_games(self, name);
    } else {
        set_card_cb(self);
    }
}

static void remove_now_cb(NbPlayers *players)
{
    GtkWidget *window = GTK_WIDGET(nb_dialog_get_main_window());
    g_autoptr(GError) error = NULL;

    if (nb_players_remove(players, &error)) {
        nb_announce(window, _("The player is removed."));
    } else {
        nb_question_tell(window, _("The player could not be removed."), error->message);
    }
}

static void remove_cb(NbCardDialog *self)
{
    g_autofree char *heading = g_strdup_printf(
        _("Remove %s for good?"), nb_name_isolate(nb_players_get_card(self->players).name));
    const NbQuestionText text = {
        .heading = heading,
        .body = _("All of this player’s games, stars and progress will be gone."),
        .cancel = _("Cancel"),
        .accept = _("Remove"),
        .is_destructive = TRUE,
    };

    g_signal_connect_object(nb_question_ask(GTK_WIDGET(self), &text), "answered::accept",
                            G_CALLBACK(remove_now_cb), self->players, G_CONNECT_SWAPPED);
}

static void nb_card_dialog_class_init(NbCardDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "players/nb-card-dialog", NB_TYPE_SHIRT, NB_TYPE_NAME_FIELD);
    NB_BIND_CHILDREN(klass, NbCardDialog, shirt, name, number, refusal, colours, remove, accept);
    NB_BIND_CALLBACKS(klass, changed_cb, accept_cb, remove_cb);
}

static void add_swatch(NbCardDialog *self, guint colour)
{
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "group", self->swatches[0], "halign", GTK_ALIGN_CENTER,
                     "tooltip-text", nb_colour_get_title(colour), NULL);

    gtk_widget_add_css_class(swatch, nb_colour_get_name(colour));
    nb_set_accessible_name(swatch, nb_colour_get_title(colour));
    g_signal_connect_swapped(swatch, "toggled", G_CALLBACK(changed_cb), self);
    gtk_box_append(self->colours, swatch);
    self->swatches[colour] = GTK_CHECK_BUTTON(swatch);
}

/* In Hangul mode, only a field with no input method keeps its keys. */
static void nb_card_dialog_init(NbCardDialog *self)
{
    GtkEditable *digits = NULL;

    gtk_widget_init_template(GTK_WIDGET(self));
    digits = gtk_editable_get_delegate(GTK_EDITABLE(self->number));
    g_object_set(digits, "im-module", "gtk-im-context-simple", "input-purpose",
                 GTK_INPUT_PURPOSE_DIGITS, "max-length", 2, NULL);
    g_signal_connect_swapped(digits, "activate", G_CALLBACK(accept_cb), self);
    for (guint i = 0; i < NB_COLOUR_COUNT; i++) {
        add_swatch(self, i);
    }
}

static NbCardDialog *new_dialog(NbPlayers *players, NbPlayerCard card, const char *title,
                                const char *accept)
{
    NbCardDialog *self = g_object_new(NB_TYPE_CARD_DIALOG, "title", title, NULL);

    if (card.name != NULL) {
        gtk_editable_set_text(GTK_EDITABLE(self->name), card.name);
    }
    gtk_spin_button_set_value(self->number, card.number);
    gtk_check_button_set_active(self->swatches[card.colour], TRUE);
    nb_button_show_label(self->accept, accept);
    gtk_widget_set_visible(self->remove, card.name != NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    self->players = players;
    changed_cb(self);
    return self;
}

NbDialog *nb_card_dialog_new_own(NbPlayers *players)
{
    NbCardDialog *self = NULL;

    if (nb_players_get_card(players).name != NULL) {
        self = new_dialog(players, nb_players_get_card(players), _("Edit Player"), _("Save"));
    } else {
        self = new_dialog(players, nb_roster_suggest_card(nb_players_get_roster(players)),
                          _("Register"), _("Register"));
    }
    self->slot = nb_players_get_slot(players);
    return NB_DIALOG(self);
}

NbDialog *nb_card_dialog_new_blank(NbPlayers *players)
{
    return NB_DIALOG(new_dialog(players, nb_roster_suggest_card(nb_players_get_roster(players)),
                                _("Add Player"), _("Add Player")));
}
