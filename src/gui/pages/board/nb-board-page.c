#include "gui/pages/board/nb-board-page.h"

#include "core/nb-candidates.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-advice-controller.h"
#include "gui/modes/nb-pasted-code.h"
#include "gui/pages/board/nb-mode-bar.h"
#include "gui/pages/board/nb-welcome.h"
#include "gui/pages/nb-ending.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-puzzle.h"
#include "play/nb-next-step.h"

#include <glib/gi18n.h>

enum { IDLE_THROWS_TO_BE_STUCK = 3 };

struct _NbBoardPage {
    NbPage parent_instance;
    NbScoreboard *scoreboard;
    NbHintList *hints;
    NbWelcome *welcome;
    NbGuessPanel *controls;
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
    const NbCode secret = nb_game_model_get_secret(model);
    g_autofree char *game_over = NULL;

    if (nb_game_get_outcome(NB_GAME(model)) != NB_OUTCOME_WON) {
        return g_strdup_printf(_("The secret was %s."), nb_code_text(secret).str);
    }
    game_over = g_strdup_printf(_("You got all %u digits! Game over"), secret.length);
    return NB_JOIN(" ", _("Congratulations!"), game_over);
}

static char *dup_attempts(NbGameModel *model, const NbRecord *record)
{
    if (record == NULL) {
        return g_strdup_printf(_("Attempts - %u"), nb_game_model_get_attempts(model));
    }
    return nb_record_dup_heading(record);
}

/* @record is NULL for a game that ended before this page was shown. */
static void finished_cb(NbBoardPage *self, const NbRecord *record)
{
    g_autofree char *verdict = dup_verdict(self->model);
    g_autofree char *attempts = dup_attempts(self->model, record);
    const gboolean saw_candidates =
        self->advice != NULL && nb_advice_controller_showed_facts_unasked(self->advice);

    if (record != NULL && nb_game_get_outcome(NB_GAME(self->model)) == NB_OUTCOME_WON) {
        nb_announce(GTK_WIDGET(self), _("Home run!"));
    }
    nb_ending_show(self->controls, self->manager,
                   (NbEndingText){verdict, attempts, saw_candidates});
}

static void offer_next_step(NbBoardPage *self)
{
    g_auto(NbNextStep) step = nb_next_step_find_opening(self->manager);

    nb_welcome_set_offer(self->welcome, step.label, step.action);
    nb_welcome_set_stars(self->welcome, nb_property_get_number(self->manager, "total-stars"));
}

static void show_welcome_cb(NbBoardPage *self)
{
    offer_next_step(self);
    nb_welcome_set_brief(self->welcome, nb_property_get_number(self->manager, "game-number") > 1);
    nb_welcome_set_rules(self->welcome, nb_game_get_rules(NB_GAME(self->model)));
    nb_property_take_text(self->hints, "placeholder-speech", nb_welcome_describe(self->welcome));
}

/* Whether @inning ends a run of throws that rule nothing out. A puzzle's wrong answers earn no
 * clue, and rule nothing out either. */
static gboolean ends_idle_run(NbGameModel *model, guint inning)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(model);
    const guint end = nb_game_model_count_given(model) + inning;
    const guint start = MIN(end - IDLE_THROWS_TO_BE_STUCK, clues->len);
    g_autoptr(GArray) candidates = nb_candidates_list(
        nb_game_get_rules(NB_GAME(model)), (NbClues){nb_clues_of_array(clues).items, start});

    for (guint i = start; i < MIN(end, clues->len); i++) {
        if (nb_candidates_narrow(candidates, g_array_index(clues, NbClue, i))) {
            return FALSE;
        }
    }
    return TRUE;
}

/* From the newest inning back, since the early ones have many candidates to list. */
static gboolean is_first_stuck(NbGameModel *model)
{
    const guint attempts = nb_game_model_get_attempts(model);

    if (attempts < IDLE_THROWS_TO_BE_STUCK || !ends_idle_run(model, attempts)) {
        return FALSE;
    }
    for (guint inning = attempts - 1; inning >= IDLE_THROWS_TO_BE_STUCK; inning--) {
        if (ends_idle_run(model, inning)) {
            return FALSE;
        }
    }
    return TRUE;
}

/* It lasts until the next throw, or until the coach is asked. */
static void offer_help_if_stuck(NbBoardPage *self)
{
    g_object_set(self->controls, "offering",
                 nb_game_manager_get_mode(self->manager)->game->has_coach &&
                     is_first_stuck(self->model),
                 NULL);
}

static void started_cb(NbBoardPage *self)
{
    g_object_set(self->controls, "offering", FALSE, NULL);
    show_welcome_cb(self);
    nb_widget_set_css_class(GTK_WIDGET(self->hints), "with-clues",
                            nb_game_model_count_given(self->model) > 0);
    speak_position(self);
    speak_remark(self);
    if (nb_game_is_over(NB_GAME(self->model))) {
        finished_cb(self, NULL);
    } else {
        nb_guess_panel_ask(self->controls, _("Enter a number"), _("Throw"));
    }
}

static void judged_cb(NbBoardPage *self, const NbTurn *turn)
{
    g_autofree char *words = nb_turn_describe(turn);

    nb_announce(GTK_WIDGET(self), words);
    speak_remark(self);
    point_at_broken_clue(self, nb_turn_get_clue(turn).guess);
    offer_help_if_stuck(self);
}

static void greet_if_empty(NbBoardPage *self)
{
    if (g_list_model_get_n_items(nb_game_model_get_turns(self->model)) == 0) {
        nb_announce(GTK_WIDGET(self), nb_property_get_text(self->hints, "placeholder-speech"));
        nb_announce(GTK_WIDGET(self), _("Type a number and press Enter. F1 explains the game."));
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
    nb_page_follow(self, manager, "notify::game-number", G_CALLBACK(show_welcome_cb));
    nb_page_follow(self, manager, "notify::total-stars", G_CALLBACK(show_welcome_cb));
    nb_page_follow(self, manager, "notify::reminder", G_CALLBACK(show_welcome_cb));
    nb_page_follow(self, self->model, "started", G_CALLBACK(started_cb));
    nb_page_follow(self, self->model, "judged", G_CALLBACK(judged_cb));
    nb_page_follow(self, self->model, "finished", G_CALLBACK(finished_cb));
    started_cb(self);
    greet_if_empty(self);
    if (nb_game_manager_get_mode(manager)->game->has_coach) {
        self->advice = nb_advice_controller_new(self->model, settings, self->hints, self->controls);
    }
}

static NbAdviceController *turn_to_coach(NbBoardPage *self)
{
    g_object_set(self->controls, "offering", FALSE, NULL);
    nb_advice_controller_follow_key(
        self->advice, nb_puzzle_is_printed(nb_property_get_text(self->manager, "choice")));
    return self->advice;
}

static void ask_coach(NbPage *page)
{
    nb_advice_controller_ask(turn_to_coach(NB_BOARD_PAGE(page)));
}

static void explain(NbPage *page)
{
    nb_advice_controller_explain(turn_to_coach(NB_BOARD_PAGE(page)));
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
                     NB_TYPE_MODE_BAR, NB_TYPE_HINT_LIST, NB_TYPE_WELCOME, NB_TYPE_GUESS_PANEL);
    NB_BIND_CHILDREN(klass, NbBoardPage, scoreboard, hints, welcome, controls);
    NB_BIND_CALLBACKS(klass, nb_guess_panel_throw, nb_hint_list_step);
}
