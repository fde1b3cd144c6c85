#include "gui/pages/board/nb-board-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-advice-controller.h"
#include "gui/modes/nb-pasted-code.h"
#include "gui/pages/board/nb-ending.h"
#include "gui/pages/board/nb-mode-bar.h"
#include "gui/pages/board/nb-welcome.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"
#include "modes/lesson/nb-lesson.h"

#include <glib/gi18n.h>

struct _NbBoardPage {
    NbPage parent_instance;
    NbScoreboard *scoreboard;
    NbHintList *hints;
    NbWelcome *welcome;
    NbGuessPanel *controls;
    AdwBin *ending;
    NbGameManager *manager;
    NbAdviceController *advice;
    NbGameModel *model;
};

NB_DEFINE_WIDGET(NbBoardPage, nb_board_page, NB_TYPE_PAGE)

static void speak_remark(NbBoardPage *self)
{
    nb_announce(GTK_WIDGET(self), nb_property_get_text(self->manager, "remark"));
}

static void point_at_broken_clue(NbBoardPage *self, NbCode guess)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(self->model);
    const NbClues given = {nb_clues_of_array(clues).items, nb_game_model_count_given(self->model)};

    if (given.count > 0) {
        nb_hint_list_highlight(self->hints, nb_clues_find_broken(given, guess));
    }
}

/* All the given clues of a game that is yet to be guessed at; else only the newest turn. */
static void speak_position(NbBoardPage *self)
{
    const guint count = g_list_model_get_n_items(nb_game_model_get_turns(self->model));
    guint first = 0;

    if (nb_game_model_get_attempts(self->model) > 0) {
        first = count - 1;
    }
    for (guint i = first; i < count; i++) {
        nb_announce(GTK_WIDGET(self),
                    nb_property_get_text(nb_hint_list_get_row(self->hints, i), "spoken"));
    }
}

static char *dup_verdict(NbGameModel *model)
{
    const guint attempts = nb_game_model_get_attempts(model);
    const NbCodeText secret = nb_code_text(nb_game_model_get_secret(model));

    if (nb_game_get_outcome(NB_GAME(model)) != NB_OUTCOME_WON) {
        return g_strdup_printf(_("The secret was %s."), secret.str);
    }
    return g_strdup_printf(ngettext("Congratulations! You got it in %u try.",
                                    "Congratulations! You got it in %u tries.", attempts),
                           attempts);
}

static char *dup_details(NbGame *game, const NbRecord *record)
{
    g_autofree char *game_over = NULL;
    g_autofree char *heading = NULL;

    if (nb_game_get_outcome(game) == NB_OUTCOME_WON) {
        game_over =
            g_strdup_printf(_("You got all %u digits! Game over"), nb_game_get_rules(game).length);
    }
    if (record != NULL) {
        heading = nb_record_dup_heading(record);
    }
    return NB_JOIN("\n", game_over, heading);
}

/* @record is NULL for a game that ended before this page was shown. */
static void finished_cb(NbBoardPage *self, const NbRecord *record)
{
    g_autofree char *verdict = dup_verdict(self->model);
    g_autofree char *details = dup_details(NB_GAME(self->model), record);
    NbEnding *ending = nb_ending_new(self->manager, record != NULL);
    g_autofree char *news = nb_ending_describe(ending);

    adw_bin_set_child(self->ending, GTK_WIDGET(ending));
    nb_guess_panel_show_ending(self->controls, verdict, details, news);
}

static void show_welcome_cb(NbBoardPage *self)
{
    nb_welcome_set_brief(self->welcome, nb_property_get_number(self->manager, "game-number") > 1);
    nb_welcome_set_rules(self->welcome, nb_game_get_rules(NB_GAME(self->model)));
    nb_property_take_text(self->hints, "placeholder-speech", nb_welcome_describe(self->welcome));
}

static void started_cb(NbBoardPage *self)
{
    show_welcome_cb(self);
    nb_widget_set_css_class(GTK_WIDGET(self->hints), "with-clues",
                            nb_game_model_count_given(self->model) > 0);
    speak_position(self);
    speak_remark(self);
    if (nb_game_is_over(NB_GAME(self->model))) {
        finished_cb(self, NULL);
    } else {
        nb_guess_panel_ask(self->controls, _("Enter a number"), _("Throw"));
        adw_bin_set_child(self->ending, NULL);
    }
}

static void judged_cb(NbBoardPage *self, const NbTurn *turn)
{
    g_autofree char *words = nb_turn_describe(turn);

    nb_announce(GTK_WIDGET(self), words);
    speak_remark(self);
    point_at_broken_clue(self, nb_turn_get_clue(turn).guess);
}

static void thrown_cb(NbBoardPage *self, const char *text)
{
    NbDigitEntry *entry = nb_guess_panel_get_entry(self->controls);
    g_autoptr(GError) error = NULL;

    if (nb_game_model_guess(self->model, text, &error)) {
        nb_digit_entry_set_text(entry, "");
    } else {
        nb_digit_entry_refuse(entry, error->message);
    }
}

static void greet_if_empty(NbBoardPage *self)
{
    if (g_list_model_get_n_items(nb_game_model_get_turns(self->model)) == 0) {
        nb_announce(GTK_WIDGET(self), nb_property_get_text(self->hints, "placeholder-speech"));
        nb_announce(GTK_WIDGET(self), _("Type a number and press Enter. F1 explains the game."));
    }
}

static void offer_guided_game(NbBoardPage *self)
{
    const NbLesson *first = nb_lesson_at(0);
    GtkWidget *button = NULL;

    if (nb_game_manager_get_mode(self->manager) == nb_mode_default() &&
        !nb_lesson_is_done(first, nb_game_manager_get_context(self->manager)->progress)) {
        button = gtk_button_new_with_label(_("Learn a Game with the Coach"));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", first->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.lesson");
        nb_welcome_add_offer(self->welcome, button);
    }
}

static void attach(NbPage *page, NbGameManager *manager, GSettings *settings)
{
    NbBoardPage *self = NB_BOARD_PAGE(page);

    self->manager = manager;
    self->model = NB_GAME_MODEL(nb_game_manager_get_game(manager));
    g_object_set(self, "model", self->model, "home", self->controls, NULL);
    g_settings_bind(settings, "show-clock", self->scoreboard, "shows-clock", G_SETTINGS_BIND_GET);
    nb_pasted_code_watch(nb_guess_panel_get_entry(self->controls));
    offer_guided_game(self);
    nb_page_follow(self, manager, "notify::game-number", G_CALLBACK(show_welcome_cb));
    nb_page_follow(self, self->model, "started", G_CALLBACK(started_cb));
    nb_page_follow(self, self->model, "judged", G_CALLBACK(judged_cb));
    nb_page_follow(self, self->model, "finished", G_CALLBACK(finished_cb));
    started_cb(self);
    greet_if_empty(self);
    if (nb_game_manager_get_mode(manager)->game->has_coach) {
        self->advice = nb_advice_controller_new(self->model, settings, self->hints, self->controls);
    }
}

static void ask_coach(NbPage *page)
{
    nb_advice_controller_ask(NB_BOARD_PAGE(page)->advice);
}

static void explain(NbPage *page)
{
    nb_advice_controller_explain(NB_BOARD_PAGE(page)->advice);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_BOARD_PAGE(object)->advice);
    G_OBJECT_CLASS(nb_board_page_parent_class)->dispose(object);
}

static void nb_board_page_class_init(NbBoardPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_PAGE_CLASS(klass)->ask_coach = ask_coach;
    NB_PAGE_CLASS(klass)->explain = explain;
    NB_LOAD_TEMPLATE(klass, "pages/board/nb-board-page", NB_TYPE_PAGE_LAYOUT, NB_TYPE_SCOREBOARD,
                     NB_TYPE_MODE_BAR, NB_TYPE_SHARE_BUTTON, NB_TYPE_HINT_LIST, NB_TYPE_WELCOME,
                     NB_TYPE_GUESS_PANEL);
    NB_BIND_CHILDREN(klass, NbBoardPage, scoreboard, hints, welcome, controls, ending);
    NB_BIND_CALLBACKS(klass, thrown_cb, nb_hint_list_step);
}
