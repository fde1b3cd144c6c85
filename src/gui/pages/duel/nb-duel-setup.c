#include "gui/pages/duel/nb-duel-setup.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/duel/nb-handover.h"
#include "gui/widgets/nb-choice-row.h"
#include "gui/widgets/nb-keypad.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-secret-entry.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbDuelSetup {
    GtkBox parent_instance;
    NbHandover *handover;
    GtkWidget *choice;
    GtkListBox *opponents;
    NbSecretEntry *secret;
    NbKeypad *keypad;
    NbDuel *duel;
};

G_DEFINE_FINAL_TYPE(NbDuelSetup, nb_duel_setup, GTK_TYPE_BOX)

static void row_activated_cb(NbDuelSetup *self, const NbChoiceRow *row)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.play-choice", "s",
                               nb_choice_row_get_value(row));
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

static void erased_cb(NbDuelSetup *self)
{
    nb_secret_entry_erase(self->secret);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(NB_DUEL_SETUP(widget)->secret));
}

static void touched_cb(NbDuelSetup *self)
{
    grab_focus(GTK_WIDGET(self));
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
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->grab_focus = grab_focus;
    g_type_ensure(NB_TYPE_PAGE_LAYOUT);
    g_type_ensure(NB_TYPE_SECRET_ENTRY);
    g_type_ensure(NB_TYPE_KEYPAD);
    g_type_ensure(NB_TYPE_HANDOVER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/duel/nb-duel-setup"));
    gtk_widget_class_bind_template_child(widget_class, NbDuelSetup, handover);
    gtk_widget_class_bind_template_child(widget_class, NbDuelSetup, choice);
    gtk_widget_class_bind_template_child(widget_class, NbDuelSetup, opponents);
    gtk_widget_class_bind_template_child(widget_class, NbDuelSetup, secret);
    gtk_widget_class_bind_template_child(widget_class, NbDuelSetup, keypad);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, submitted_cb);
    gtk_widget_class_bind_template_callback(widget_class, pick_for_me_cb);
    gtk_widget_class_bind_template_callback(widget_class, touched_cb);
    gtk_widget_class_bind_template_callback(widget_class, erased_cb);
    gtk_widget_class_bind_template_callback(widget_class, nb_duel_setup_type);
}

static void nb_duel_setup_init(NbDuelSetup *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; nb_opponent_at(i) != NULL; i++) {
        const NbOpponent *opponent = nb_opponent_at(i);
        g_autofree char *icon = g_strdup_printf("nb-opponent-%s-symbolic", opponent->name);
        const NbChoiceText text = {opponent->name, _(opponent->title), _(opponent->blurb),
                                   .icon = icon};

        nb_choice_row_add(self->opponents, &text);
    }
}

/* Once the first friend has hidden a secret, the handover has the page to itself. */
static void show_turn(NbDuelSetup *self)
{
    const gboolean is_first = nb_duel_get_actor(self->duel) == NB_DUEL_TOP;

    nb_choice_row_tick(self->opponents, nb_duel_get_opponent(self->duel)->name);
    nb_handover_show(self->handover, self->duel);
    nb_widget_set_css_class(GTK_WIDGET(self->handover), "alone", !is_first);
    gtk_widget_set_visible(self->choice, is_first);
}

void nb_duel_setup_ask(NbDuelSetup *self, NbDuel *duel)
{
    const NbOpponent *opponent = nb_duel_get_opponent(duel);
    g_autofree char *prompt = dup_prompt(duel);

    self->duel = duel;
    show_turn(self);
    nb_keypad_set_allow_zero(self->keypad, nb_game_get_rules(NB_GAME(duel)).allow_zero);
    nb_secret_entry_set_length(self->secret, nb_game_get_rules(NB_GAME(duel)).length);
    nb_secret_entry_ask(self->secret, prompt, nb_duel_get_draft(duel));
    if (nb_duel_get_actor(duel) == NB_DUEL_TOP) {
        nb_announce_printf(GTK_WIDGET(self), _("Opponent: %s"), _(opponent->title));
        nb_announce(GTK_WIDGET(self), _("Shift+Tab leads to the other opponents."));
    }
    nb_announce(GTK_WIDGET(self), prompt);
}

void nb_duel_setup_type(NbDuelSetup *self, guint digit)
{
    nb_secret_entry_type(self->secret, digit);
}
