#include "gui/pages/room/nb-own-game.h"

#include "core/nb-properties.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/pages/room/nb-room-news.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-secret-entry.h"
#include "gui/widgets/nb-sound.h"
#include "gui/widgets/nb-star-row.h"
#include "gui/widgets/nb-template.h"
#include "modes/room/nb-room-words.h"

#include <glib/gi18n.h>

struct _NbOwnGame {
    AdwBin parent_instance;
    NbParagraph *title;
    AdwBin *own_slot;
    GtkLabel *rival;
    AdwBin *rival_slot;
    NbParagraph *call;
    GtkWidget *stars;
    NbParagraph *review;
    GtkWidget *hiding;
    NbDigitEntry *secret;
    NbGuessPanel *controls;
    NbRoom *room;
    NbSecretDraft draft;
    guint rival_turns; /* that were spoken */
};

G_DEFINE_FINAL_TYPE(NbOwnGame, nb_own_game, ADW_TYPE_BIN)

NbEntry *nb_room_find_own_entry(const NbRoom *room)
{
    const NbGuest *host = nb_room_find_number(room, NB_HOST_NUMBER);

    if (host == NULL) {
        return NULL;
    }
    return nb_room_find_entry(room, host);
}

static NbTurn *dup_last_turn(NbGameModel *model)
{
    GListModel *turns = nb_game_model_get_turns(model);

    return g_list_model_get_item(turns, g_list_model_get_n_items(turns) - 1);
}

static void tell_of_throw(NbOwnGame *self, const NbEntry *entry)
{
    g_autoptr(NbTurn) turn = dup_last_turn(nb_entry_get_model(entry));
    g_autofree char *words = nb_turn_describe(turn);
    g_autofree char *remark = nb_entry_dup_remark(entry, nb_entry_count_attempts(entry));

    nb_sound_play_turn(GTK_WIDGET(self), turn);
    nb_announce(GTK_WIDGET(self), words);
    nb_announce(GTK_WIDGET(self), remark);
    nb_digit_entry_remark(nb_guess_panel_get_entry(self->controls), remark);
}

/* The room tells of a change a little later, so the view may be behind the entry. */
static void thrown_cb(NbOwnGame *self, const char *text)
{
    NbEntry *entry = nb_room_find_own_entry(self->room);
    g_autoptr(GError) error = NULL;
    NbCode guess;

    if (entry == NULL) {
        return;
    }
    if (!nb_entry_read_guess(entry, text, &guess, &error)) {
        nb_digit_entry_refuse(nb_guess_panel_get_entry(self->controls), error->message);
        return;
    }
    nb_entry_throw(entry, guess);
    nb_progress_commit(nb_room_get_context(self->room)->progress);
    nb_digit_entry_set_text(nb_guess_panel_get_entry(self->controls), "");
    tell_of_throw(self, entry);
}

static void hide(NbOwnGame *self, NbCode secret)
{
    NbEntry *entry = nb_room_find_own_entry(self->room);

    nb_digit_entry_set_text(self->secret, "");
    if (entry != NULL && nb_entry_get_stage(entry) == NB_ENTRY_HIDING) {
        nb_entry_hide(entry, secret);
        nb_announce(GTK_WIDGET(self), _("The secret is hidden."));
    }
}

static void hidden_cb(NbOwnGame *self)
{
    g_autoptr(GError) error = NULL;
    NbCode secret;

    if (nb_secret_draft_take(&self->draft, nb_room_get_round(self->room)->setup.rules, &secret,
                             &error)) {
        hide(self, secret);
    } else {
        nb_secret_entry_refuse(self->secret, error->message);
    }
}

static void pick_for_me_cb(NbOwnGame *self)
{
    hide(self, NB_CODE_UNKNOWN);
}

static void stepped_cb(NbOwnGame *self, int delta)
{
    nb_hint_list_step(NB_HINT_LIST(adw_bin_get_child(self->own_slot)), delta);
}

static NbHintList *add_list(AdwBin *slot)
{
    NbHintList *list =
        g_object_new(NB_TYPE_HINT_LIST, "placeholder-speech", _("No throws yet."), NULL);

    adw_bin_set_child(slot, GTK_WIDGET(list));
    return list;
}

/* The rival's list has the throws alone: their notes are their own. */
static void take_game(NbOwnGame *self, const NbEntry *entry)
{
    NbGameModel *model = nb_entry_get_model(entry);
    NbHintList *own = add_list(self->own_slot);
    NbHintList *rival = add_list(self->rival_slot);

    g_object_set(self->controls, "model", model, NULL);
    self->rival_turns = 0;
    if (model != NULL) {
        g_object_set(own, "model", model, NULL);
        nb_guess_panel_ask(self->controls, _("Enter a number"), _("Throw"));
    }
    if (nb_entry_get_rival_model(entry) != NULL) {
        nb_hint_list_set_turns(rival, nb_game_model_get_turns(nb_entry_get_rival_model(entry)));
        nb_set_accessible_name(GTK_WIDGET(rival), _("The rival’s throws"));
    }
}

static void show_rival(NbOwnGame *self, const NbEntry *entry)
{
    NbGameModel *model = nb_entry_get_rival_model(entry);
    g_autofree char *title = nb_entry_dup_rival_title(entry);

    if (model == NULL) {
        nb_label_show_text(self->rival, NULL);
        return;
    }
    nb_label_show_text(self->rival, title);
    if (nb_game_model_get_attempts(model) > self->rival_turns) {
        g_autoptr(NbTurn) turn = dup_last_turn(model);
        g_autofree char *words = nb_turn_describe(turn);

        self->rival_turns = nb_game_model_get_attempts(model);
        nb_announce_printf(GTK_WIDGET(self), "%s, %s", title, words);
    }
}

/* Takes @text, and speaks it if it is new. */
static void show_and_say(NbParagraph *paragraph, char *text)
{
    if (g_strcmp0(text, nb_property_get_text(paragraph, "label")) != 0) {
        nb_announce(GTK_WIDGET(paragraph), text);
    }
    nb_property_take_text(paragraph, "label", text);
}

static void show_stage(NbOwnGame *self, const NbEntry *entry)
{
    const NbEntryStage stage = nb_entry_get_stage(entry);
    const guint length = nb_entry_get_round(entry)->setup.rules.length;

    if (stage == NB_ENTRY_HIDING && (!gtk_widget_get_visible(self->hiding) ||
                                     length != nb_property_get_number(self->secret, "length"))) {
        g_object_set(self->secret, "length", length, NULL);
        nb_digit_entry_ask(self->secret, _("Type your secret. It is not shown."), _("Hide"));
    }
    gtk_widget_set_visible(self->hiding, stage == NB_ENTRY_HIDING);
    gtk_widget_set_visible(GTK_WIDGET(self->controls),
                           stage != NB_ENTRY_OVER && nb_entry_get_model(entry) != NULL);
    gtk_widget_set_visible(self->stars, stage == NB_ENTRY_OVER);
    g_object_set(self->stars, "count", nb_entry_count_stars(entry), NULL);
}

static void nb_own_game_class_init(NbOwnGameClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/room/nb-own-game", NB_TYPE_PAGE_LAYOUT, NB_TYPE_PARAGRAPH,
                     NB_TYPE_STAR_ROW, NB_TYPE_DIGIT_ENTRY, NB_TYPE_GUESS_PANEL);
    NB_BIND_CHILDREN(klass, NbOwnGame, title, own_slot, rival, rival_slot, call, stars, review);
    NB_BIND_CHILDREN(klass, NbOwnGame, hiding, secret, controls);
    NB_BIND_CALLBACKS(klass, thrown_cb, stepped_cb, hidden_cb, pick_for_me_cb);
}

static void nb_own_game_init(NbOwnGame *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_visible(self->hiding, FALSE);
    nb_secret_entry_install(self->secret, &self->draft);
}

void nb_own_game_show(NbOwnGame *self, NbRoom *room)
{
    const NbEntry *entry = nb_room_find_own_entry(room);
    g_autofree char *title = nb_round_dup_title(nb_entry_get_round(entry));
    g_autofree char *tally = nb_round_dup_tally(nb_entry_get_round(entry));

    self->room = room;
    show_stage(self, entry);
    if (adw_bin_get_child(self->own_slot) == NULL ||
        nb_property_get_pointer(self->controls, "model") != nb_entry_get_model(entry)) {
        take_game(self, entry);
    }
    nb_property_take_text(self->title, "label", NB_JOIN(" · ", title, tally));
    show_rival(self, entry);
    show_and_say(self->call, nb_entry_dup_call(entry));
    show_and_say(self->review, nb_entry_dup_review(entry));
}

GtkWidget *nb_own_game_get_home(const NbOwnGame *self)
{
    if (gtk_widget_get_visible(self->hiding)) {
        return GTK_WIDGET(self->secret);
    }
    if (gtk_widget_get_visible(GTK_WIDGET(self->controls))) {
        return GTK_WIDGET(self->controls);
    }
    return GTK_WIDGET(self->call);
}
