#include "gui/nb-game-actions.h"

#include "gui/dialogs/nb-question.h"
#include "gui/widgets/nb-action.h"

#include <glib/gi18n.h>

/* A game that waits for the player's answer. */
typedef struct {
    NbRules rules;
    char *choice;
    gboolean sets_length;     /* of the games after it too */
    gboolean sets_difficulty; /* and the setting */
} Request;

struct _NbGameActions {
    GObject parent_instance;
    GtkWidget *window;
    NbLobby *lobby;
    GSettings *settings;
    GSimpleAction *digits;
    GSimpleAction *give_up;
    NbRules wanted;
    Request request;
};

G_DEFINE_FINAL_TYPE(NbGameActions, nb_game_actions, G_TYPE_OBJECT)

static NbGameState *snapshot(const NbGameActions *self)
{
    return nb_match_snapshot(nb_lobby_get_match(self->lobby));
}

static void give_up_now_cb(NbGameActions *self)
{
    nb_match_give_up(nb_lobby_get_match(self->lobby));
}

static void grant_request_cb(NbGameActions *self)
{
    if (self->request.sets_length) {
        self->wanted.length = self->request.rules.length;
    }
    if (self->request.sets_difficulty) {
        g_settings_set_int(self->settings, "digits", (int)self->wanted.length);
    }
    give_up_now_cb(self);
    nb_lobby_deal(self->lobby, self->request.rules, self->request.choice);
}

static void ask(NbGameActions *self, const char *heading, const char *accept, GCallback accepted)
{
    const NbQuestionText text = {
        .heading = heading,
        .body = _("It will go into the records as given up."),
        .cancel = _("Keep Playing"),
        .accept = accept,
        .is_destructive = TRUE,
    };

    g_signal_connect_object(nb_question_ask(self->window, &text), "answered::accept", accepted,
                            self, G_CONNECT_SWAPPED);
}

static void submit_asking(NbGameActions *self, Request request, const char *question)
{
    g_free(self->request.choice);
    self->request = request;
    if (nb_match_has_progress(nb_lobby_get_match(self->lobby))) {
        ask(self, question, _("New Game"), G_CALLBACK(grant_request_cb));
    } else {
        grant_request_cb(self);
    }
}

static void submit(NbGameActions *self, Request request)
{
    submit_asking(self, request, _("Give up this game and start a new one?"));
}

static void new_game_cb(NbGameActions *self)
{
    nb_game_actions_start(self, nb_game_actions_next_rules(self), NULL);
}

static void digits_cb(NbGameActions *self, GVariant *length)
{
    g_autoptr(NbGameState) game = snapshot(self);
    const NbRules rules = {(guint)g_variant_get_int32(length), self->wanted.allow_zero};

    if (!nb_rules_are_valid(rules)) {
        return;
    }
    if (rules.length == game->rules.length && game->outcome == NB_OUTCOME_UNFINISHED) {
        gtk_widget_activate_action(self->window, "win.focus-entry", NULL);
        return;
    }
    submit(self, (Request){.rules = rules, .sets_length = TRUE, .sets_difficulty = TRUE});
}

static void give_up_cb(NbGameActions *self)
{
    const char *question = nb_lobby_get_mode(self->lobby)->give_up_question;

    if (question == NULL) {
        question = N_("Give up and see the secret?");
    }
    ask(self, _(question), _("Give Up"), G_CALLBACK(give_up_now_cb));
}

/* The selector shows the game's length, never a wish, so a cancelled change leaves no trace. */
static void refresh_cb(NbGameActions *self)
{
    g_autoptr(NbGameState) game = NULL;

    if (nb_lobby_get_match(self->lobby) == NULL) {
        return;
    }
    game = snapshot(self);
    g_simple_action_set_state(self->digits, g_variant_new_int32((int)game->rules.length));
    g_simple_action_set_enabled(self->give_up, nb_game_state_has_progress(game));
}

/* The games after one that is taken up again have its length. */
static void switched_cb(NbGameActions *self)
{
    g_autoptr(NbGameState) game = snapshot(self);

    if (nb_game_state_has_progress(game)) {
        self->wanted.length = game->rules.length;
    }
    refresh_cb(self);
}

static void allow_zero_changed_cb(NbGameActions *self)
{
    g_autoptr(NbGameState) game = snapshot(self);

    self->wanted.allow_zero = g_settings_get_boolean(self->settings, "allow-zero");
    /* Entering anew replaces a game only if nobody has touched it. */
    if (game->outcome == NB_OUTCOME_UNFINISHED &&
        game->rules.allow_zero != self->wanted.allow_zero) {
        nb_lobby_enter(self->lobby, nb_lobby_get_mode(self->lobby),
                       (NbRules){game->rules.length, self->wanted.allow_zero});
    }
}

static void finalize(GObject *object)
{
    NbGameActions *self = NB_GAME_ACTIONS(object);

    g_free(self->request.choice);
    g_clear_object(&self->lobby);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(nb_game_actions_parent_class)->finalize(object);
}

static void nb_game_actions_class_init(NbGameActionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void nb_game_actions_init(G_GNUC_UNUSED NbGameActions *self) {}

static void add_actions(NbGameActions *self, GActionMap *map)
{
    GVariant *length = g_variant_new_int32((int)self->wanted.length);

    nb_action_add(map, g_simple_action_new("new-game", NULL), G_CALLBACK(new_game_cb),
                  G_OBJECT(self));
    self->digits =
        nb_action_add(map, g_simple_action_new_stateful("digits", G_VARIANT_TYPE_INT32, length),
                      G_CALLBACK(digits_cb), G_OBJECT(self));
    self->give_up = nb_action_add(map, g_simple_action_new("give-up", NULL), G_CALLBACK(give_up_cb),
                                  G_OBJECT(self));
    g_signal_connect_object(self->digits, "change-state", G_CALLBACK(digits_cb), self,
                            G_CONNECT_SWAPPED);
}

NbGameActions *nb_game_actions_new(GtkApplicationWindow *window, NbLobby *lobby,
                                   GSettings *settings, NbRules rules)
{
    NbGameActions *self = g_object_new(NB_TYPE_GAME_ACTIONS, NULL);

    self->window = GTK_WIDGET(window);
    self->lobby = g_object_ref(lobby);
    self->settings = g_object_ref(settings);
    self->wanted = rules;
    add_actions(self, G_ACTION_MAP(window));
    g_signal_connect_object(lobby, "switched", G_CALLBACK(switched_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(lobby, "game-changed", G_CALLBACK(refresh_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::allow-zero", G_CALLBACK(allow_zero_changed_cb),
                            self, G_CONNECT_SWAPPED);
    return self;
}

NbRules nb_game_actions_next_rules(const NbGameActions *self)
{
    return nb_lobby_next_rules(self->lobby, self->wanted);
}

void nb_game_actions_start(NbGameActions *self, NbRules rules, const char *choice)
{
    submit(self, (Request){.rules = rules, .choice = g_strdup(choice)});
}

void nb_game_actions_change_rules(NbGameActions *self, NbRules rules, const char *question)
{
    submit_asking(self, (Request){.rules = rules, .sets_length = TRUE}, question);
}
