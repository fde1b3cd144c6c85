#include "gui/pages/nb-board-page.h"

#include "gui/coach/nb-adviser.h"
#include "gui/nb-announcer.h"
#include "gui/nb-template.h"
#include "gui/pages/nb-page.h"
#include "gui/widgets/nb-controls.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-welcome.h"

#include <glib/gi18n.h>

struct _NbBoardPage {
    AdwBin parent_instance;
    NbScoreboard *scoreboard;
    NbHintList *hints;
    NbWelcome *welcome;
    NbFactsCard *facts;
    NbControls *controls;
    NbAdviser *adviser;
    NbGameModel *model;
};

static void page_init(NbPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbBoardPage, nb_board_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(NB_TYPE_PAGE, page_init))

static char *dup_verdict(const NbGameModel *model)
{
    const guint attempts = nb_game_model_get_attempts(model);
    const NbCodeText secret = nb_code_text(nb_game_model_get_secret(model));

    if (nb_game_model_get_outcome(model) != NB_OUTCOME_WON) {
        return g_strdup_printf(_("The secret was %s."), secret.str);
    }
    return g_strdup_printf(ngettext("Congratulations! You got it in %u try.",
                                    "Congratulations! You got it in %u tries.", attempts),
                           attempts);
}

static char *dup_details(const NbGameModel *model, const NbRecord *record)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) lines = NULL;

    if (nb_game_model_get_outcome(model) == NB_OUTCOME_WON) {
        g_autofree char *game_over = g_strdup_printf(_("You got all %u digits! Game over"),
                                                     nb_game_model_get_rules(model).length);
        g_strv_builder_add(builder, game_over);
    }
    if (record != NULL) {
        g_autofree char *heading = nb_record_dup_heading(record);
        g_strv_builder_add(builder, heading);
    }
    lines = g_strv_builder_end(builder);
    return g_strjoinv("\n", lines);
}

/* @record is NULL for a game that ended before this page was shown. */
static void finished_cb(NbBoardPage *self, const NbRecord *record)
{
    g_autofree char *verdict = dup_verdict(self->model);
    g_autofree char *details = dup_details(self->model, record);

    nb_controls_show_ending(self->controls, verdict, details);
}

static void started_cb(NbBoardPage *self)
{
    g_autofree char *rules = NULL;

    nb_welcome_set_rules(self->welcome, nb_game_model_get_rules(self->model));
    rules = nb_welcome_describe(self->welcome);
    nb_hint_list_set_placeholder_speech(self->hints, rules);
    if (nb_game_model_is_over(self->model)) {
        finished_cb(self, NULL);
    } else {
        nb_controls_show_play(self->controls);
    }
}

static void judged_cb(NbBoardPage *self, const NbTurn *turn)
{
    g_autofree char *words = nb_turn_describe(turn);

    nb_announce(GTK_WIDGET(self), words);
}

static void thrown_cb(NbBoardPage *self, const char *text)
{
    nb_controls_throw(self->controls, self->model, text);
}

static void stepped_cb(NbBoardPage *self, int delta)
{
    nb_hint_list_step(self->hints, delta);
}

static void follow_model(NbBoardPage *self, const char *signal, GCallback callback)
{
    g_signal_connect_object(self->model, signal, callback, self, G_CONNECT_SWAPPED);
}

static void greet_if_empty(NbBoardPage *self)
{
    g_autofree char *rules = nb_welcome_describe(self->welcome);

    if (g_list_model_get_n_items(nb_game_model_get_turns(self->model)) == 0) {
        nb_announce(GTK_WIDGET(self), rules);
        nb_announce(GTK_WIDGET(self), _("Type a number and press Enter. F1 explains the game."));
    }
}

static void attach(NbPage *page, NbLobby *lobby, GSettings *settings)
{
    NbBoardPage *self = NB_BOARD_PAGE(page);

    self->model = g_object_ref(NB_GAME_MODEL(nb_lobby_get_match(lobby)));
    nb_scoreboard_set_model(self->scoreboard, self->model);
    nb_scoreboard_follow_settings(self->scoreboard, settings);
    nb_hint_list_set_turns(self->hints, nb_game_model_get_turns(self->model));
    nb_keypad_set_model(nb_controls_get_keypad(self->controls), self->model);
    follow_model(self, "started", G_CALLBACK(started_cb));
    follow_model(self, "judged", G_CALLBACK(judged_cb));
    follow_model(self, "finished", G_CALLBACK(finished_cb));
    started_cb(self);
    greet_if_empty(self);
    if (nb_lobby_get_mode(lobby)->has_coach) {
        self->adviser = nb_adviser_new(self->model, settings, self->facts,
                                       nb_controls_get_entry(self->controls));
    }
}

static void take_focus(NbPage *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(NB_BOARD_PAGE(page)->controls));
}

static void type_digit(NbPage *page, guint digit)
{
    take_focus(page);
    nb_digit_entry_type(nb_controls_get_entry(NB_BOARD_PAGE(page)->controls), digit);
}

static NbGameModel *get_model(NbPage *page)
{
    return NB_BOARD_PAGE(page)->model;
}

static void ask_coach(NbPage *page)
{
    nb_adviser_ask(NB_BOARD_PAGE(page)->adviser);
}

static void page_init(NbPageInterface *iface)
{
    iface->attach = attach;
    iface->take_focus = take_focus;
    iface->type_digit = type_digit;
    iface->get_model = get_model;
    iface->ask_coach = ask_coach;
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_BOARD_PAGE(object)->adviser);
    g_clear_object(&NB_BOARD_PAGE(object)->model);
    G_OBJECT_CLASS(nb_board_page_parent_class)->dispose(object);
}

static void nb_board_page_class_init(NbBoardPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(NB_TYPE_SCOREBOARD);
    g_type_ensure(NB_TYPE_HINT_LIST);
    g_type_ensure(NB_TYPE_WELCOME);
    g_type_ensure(NB_TYPE_FACTS_CARD);
    g_type_ensure(NB_TYPE_CONTROLS);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-board-page"));
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, hints);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, welcome);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, facts);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, controls);
    gtk_widget_class_bind_template_callback(widget_class, thrown_cb);
    gtk_widget_class_bind_template_callback(widget_class, stepped_cb);
}

static void nb_board_page_init(NbBoardPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
