#include "gui/nb-game-actions.h"

#include "core/nb-properties.h"
#include "gui/dialogs/nb-question.h"
#include "gui/modes/nb-sharing.h"
#include "gui/widgets/nb-action.h"
#include "modes/nb-puzzle.h"

#include <glib/gi18n.h>

/* A game that may have to wait for the player's answer. */
typedef struct {
    NbWindow *window;
    NbRules rules;
    char *choice;
    gboolean sets_length;     /* of the games after it too */
    gboolean sets_difficulty; /* and the setting */
} Request;

static NbGame *game_of(const NbWindow *window)
{
    return nb_game_manager_get_game(nb_window_get_manager(window));
}

static NbRules rules_of(const NbWindow *window)
{
    return nb_game_manager_get_rules(nb_window_get_manager(window));
}

/* A printed puzzle is practice, and can be had again: leaving it loses nothing. */
static gboolean has_progress(const NbWindow *window)
{
    return nb_game_manager_has_progress(nb_window_get_manager(window), NULL) &&
           !nb_puzzle_is_printed(nb_property_get_text(nb_window_get_manager(window), "choice"));
}

static void grant_cb(const Request *request)
{
    NbGameManager *manager = nb_window_get_manager(request->window);
    NbRules wanted = nb_game_manager_get_wanted_rules(manager);

    if (request->sets_length) {
        wanted.length = request->rules.length;
        nb_game_manager_want_rules(manager, wanted);
    }
    if (request->sets_difficulty) {
        g_settings_set_int(nb_window_get_settings(request->window), "digits", (int)wanted.length);
    }
    nb_game_manager_start(manager, request->rules, request->choice);
}

static void free_request(Request *request)
{
    g_free(request->choice);
    g_free(request);
}

static NbQuestion *ask(NbWindow *window, const char *heading, const char *accept)
{
    NbQuestionText text = {
        .heading = heading,
        .body = _("It will go into the records as given up."),
        .cancel = _("Keep Playing"),
        .accept = accept,
        .is_destructive = TRUE,
    };

    if (!nb_game_can_give_up(game_of(window))) {
        text.body = _("The secrets will have to be hidden again.");
    } else if (nb_mode_is_shared(nb_game_manager_get_mode(nb_window_get_manager(window)))) {
        text.body = _("The points so far stay.");
    }
    return nb_question_ask(GTK_WIDGET(window), &text);
}

/* Takes the request's choice. */
static void submit_asking(Request request, const char *heading)
{
    Request *kept = g_memdup2(&request, sizeof request);
    NbQuestion *question = NULL;

    if (!has_progress(request.window)) {
        grant_cb(kept);
        free_request(kept);
        return;
    }
    question = ask(request.window, heading, _("New Game"));
    g_object_set_data_full(G_OBJECT(question), "request", kept, (GDestroyNotify)free_request);
    g_signal_connect_swapped(question, "answered::accept", G_CALLBACK(grant_cb), kept);
}

static void submit(Request request)
{
    submit_asking(request, _("Give up this game and start a new one?"));
}

/* On the season's map, a new game is the stage at the marker, or in a league that is won its last.
 */
static void play_marker(NbGameManager *manager, guint length)
{
    const NbStage *stage =
        nb_league_get_standing(length, nb_game_manager_get_context(manager)->progress).marker;

    if (stage == NULL) {
        stage = nb_stage_at(length, NB_LEAGUE_STAGES - 1);
    }
    nb_game_manager_enter_stage(manager, stage);
}

static void new_game_cb(NbWindow *window)
{
    NbGameManager *manager = nb_window_get_manager(window);
    NbPage *page = nb_window_get_page(window);

    if (NB_PAGE_GET_CLASS(page)->new_game != NULL) {
        NB_PAGE_GET_CLASS(page)->new_game(page);
    } else if (nb_game_manager_get_mode(manager) == nb_mode_of_season()) {
        play_marker(manager, rules_of(window).length);
    } else {
        submit((Request){.window = window, .rules = nb_game_manager_next_rules(manager)});
    }
}

static void digits_cb(NbWindow *window, GVariant *length)
{
    const NbRules wanted = nb_game_manager_get_wanted_rules(nb_window_get_manager(window));
    const NbRules rules = {(guint)g_variant_get_int32(length), wanted.allow_zero};

    if (!nb_rules_are_valid(rules)) {
        return;
    }
    if (nb_game_manager_is_in_season(nb_window_get_manager(window))) {
        nb_game_manager_enter_league(nb_window_get_manager(window), rules.length);
        return;
    }
    if (rules.length == rules_of(window).length &&
        !nb_game_manager_is_over(nb_window_get_manager(window))) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.focus-entry", NULL);
        return;
    }
    submit(
        (Request){.window = window, .rules = rules, .sets_length = TRUE, .sets_difficulty = TRUE});
}

static void give_up_now_cb(NbWindow *window)
{
    nb_game_give_up(game_of(window));
}

static void give_up_cb(NbWindow *window)
{
    g_autofree char *question = nb_game_manager_dup_give_up_question(nb_window_get_manager(window));

    if (!has_progress(window)) {
        give_up_now_cb(window);
        return;
    }
    g_signal_connect_object(ask(window, question, _("Give Up")), "answered::accept",
                            G_CALLBACK(give_up_now_cb), window, G_CONNECT_SWAPPED);
}

/* Whoever picks a mode that is played from a code has one in hand, or wants one. */
static void mode_cb(NbWindow *window, GVariant *name)
{
    const NbMode *mode = nb_mode_find(g_variant_get_string(name, NULL));

    if (mode == NULL) {
        return;
    }
    nb_game_manager_enter(nb_window_get_manager(window), mode, NULL);
    if (mode->game != NULL && mode->game->choice == NB_CHOICE_CODE && !has_progress(window)) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.choose", NULL);
    }
}

/* Choosing the game in hand again is no reason to give it up. */
static void play_choice(NbWindow *window, const char *choice)
{
    if (!nb_game_manager_is_playing(nb_window_get_manager(window), choice)) {
        submit((Request){.window = window, .rules = rules_of(window), .choice = g_strdup(choice)});
    }
}

/* Any other name opens the map; within the season, that of the league in hand. */
static void stage_cb(NbWindow *window, GVariant *name)
{
    NbGameManager *manager = nb_window_get_manager(window);
    const NbStage *stage = nb_stage_find(g_variant_get_string(name, NULL));

    if (stage != NULL) {
        nb_game_manager_enter_stage(manager, stage);
    } else if (nb_game_manager_is_in_season(manager)) {
        nb_game_manager_enter_league(manager, rules_of(window).length);
    } else {
        nb_game_manager_enter(manager, nb_mode_of_season(), NULL);
    }
}

static void play_choice_cb(NbWindow *window, GVariant *choice)
{
    if (nb_game_manager_is_in_season(nb_window_get_manager(window))) {
        stage_cb(window, choice);
    } else {
        play_choice(window, g_variant_get_string(choice, NULL));
    }
}

static void invitation_cb(NbWindow *window, GVariant *text)
{
    g_autofree char *choice = NULL;
    const NbMode *mode = nb_mode_find_invitation(g_variant_get_string(text, NULL), &choice, NULL);

    if (mode != NULL && !nb_sharing_receive(GTK_WIDGET(window), nb_window_get_manager(window),
                                            g_variant_get_string(text, NULL), choice)) {
        nb_game_manager_enter(nb_window_get_manager(window), mode, choice);
        play_choice(window, choice);
    }
}

static void puzzle_cb(NbWindow *window, GVariant *choice)
{
    nb_game_manager_enter(nb_window_get_manager(window), nb_mode_find("puzzle"),
                          g_variant_get_string(choice, NULL));
    play_choice(window, g_variant_get_string(choice, NULL));
}

static void lesson_cb(NbWindow *window, GVariant *name)
{
    nb_game_manager_enter(nb_window_get_manager(window), nb_mode_of_lessons(),
                          g_variant_get_string(name, NULL));
}

static void throw_again_cb(NbWindow *window, GVariant *innings)
{
    NbGameManager *manager = nb_window_get_manager(window);
    const NbMode *way_back = nb_game_manager_get_chosen_mode(manager);
    g_autofree char *choice = NULL;

    if (way_back == nb_mode_of_practice()) {
        way_back = nb_mode_default();
    }
    choice = g_strjoin(" ", way_back->name, g_variant_get_string(innings, NULL), NULL);
    nb_game_manager_enter(manager, nb_mode_of_practice(), choice);
}

static void share_cb(NbWindow *window)
{
    nb_sharing_copy_game_in_hand(GTK_WIDGET(window), nb_window_get_manager(window));
}

static void allow_zero_changed_cb(NbWindow *window, const char *key, GSettings *settings)
{
    NbGameManager *manager = nb_window_get_manager(window);
    NbRules rules = nb_game_manager_get_wanted_rules(manager);

    rules.allow_zero = g_settings_get_boolean(settings, key);
    nb_game_manager_want_rules(manager, rules);
    rules.length = rules_of(window).length;
    if (nb_game_manager_has_unwanted_zero(manager)) {
        submit_asking((Request){.window = window, .rules = rules},
                      _("Start this game again with the new rules?"));
    }
}

/* The selector shows the game's length, never a wish, so a cancelled change leaves no trace. */
static void show_length_cb(NbWindow *window)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "digits")),
        g_variant_new_int32((int)rules_of(window).length));
}

static void add_digits(NbWindow *window)
{
    GSimpleAction *digits = nb_action_add(
        G_ACTION_MAP(window),
        g_simple_action_new_stateful("digits", G_VARIANT_TYPE_INT32, g_variant_new_int32(0)),
        G_CALLBACK(digits_cb), G_OBJECT(window));

    g_signal_connect_object(digits, "change-state", G_CALLBACK(digits_cb), window,
                            G_CONNECT_SWAPPED);
    nb_window_follow(window, "notify::length", G_CALLBACK(show_length_cb), window);
}

void nb_game_actions_install(NbWindow *window)
{
    add_digits(window);
    nb_window_add_action(window, "new-game", NULL, G_CALLBACK(new_game_cb), NULL);
    nb_window_add_action(window, "give-up", NULL, G_CALLBACK(give_up_cb), "can-give-up");
    nb_window_add_action(window, "mode", "s", G_CALLBACK(mode_cb), NULL);
    nb_window_add_action(window, "play-choice", "s", G_CALLBACK(play_choice_cb), NULL);
    nb_window_add_action(window, "invitation", "s", G_CALLBACK(invitation_cb), NULL);
    nb_window_add_action(window, "puzzle", "s", G_CALLBACK(puzzle_cb), NULL);
    nb_window_add_action(window, "lesson", "s", G_CALLBACK(lesson_cb), NULL);
    nb_window_add_action(window, "stage", "s", G_CALLBACK(stage_cb), NULL);
    nb_window_add_action(window, "throw-again", "s", G_CALLBACK(throw_again_cb), NULL);
    nb_window_add_action(window, "share", NULL, G_CALLBACK(share_cb), "share-text");
    g_signal_connect_object(nb_window_get_settings(window), "changed::allow-zero",
                            G_CALLBACK(allow_zero_changed_cb), window, G_CONNECT_SWAPPED);
}

/* Until the player agrees, later games have the length of the one in hand. */
static void change_rules(NbWindow *window, NbRules rules)
{
    g_autofree char *saved = nb_rules_describe(rules_of(window));
    g_autofree char *asked = nb_rules_describe(rules);
    g_autofree char *question = g_strdup_printf(
        _("Give up your last game (%1$s) and start a new one (%2$s)?"), saved, asked);

    nb_game_manager_want_rules(nb_window_get_manager(window),
                               (NbRules){rules_of(window).length, rules.allow_zero});
    submit_asking((Request){.window = window, .rules = rules, .sets_length = TRUE}, question);
}

/* A game that is taken up has its own rules, so the options are applied before it and after. */
void nb_game_actions_meet_options(NbWindow *window, const NbOptions *options)
{
    NbGameManager *manager = nb_window_get_manager(window);
    NbRules rules = nb_options_apply(options, nb_game_manager_get_wanted_rules(manager));

    nb_game_manager_want_rules(manager, rules);
    if (options->mode != NULL) {
        nb_game_manager_enter(manager, nb_mode_find(options->mode), NULL);
        rules = nb_options_apply(options, nb_game_manager_get_wanted_rules(manager));
        nb_game_manager_want_rules(manager, rules);
    }
    if (!nb_game_manager_falls_short(manager, (NbRules){options->digits, options->zero})) {
        return;
    }
    if (nb_game_manager_is_in_season(manager)) {
        nb_game_manager_enter_league(manager, options->digits);
    } else {
        change_rules(window, rules);
    }
}
