#include "gui/pages/duel/nb-duel-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/modes/nb-pasted-code.h"
#include "gui/pages/duel/nb-duel-lists.h"
#include "gui/pages/duel/nb-duel-setup.h"
#include "gui/pages/duel/nb-duel-words.h"
#include "gui/pages/duel/nb-handover.h"
#include "gui/pages/duel/nb-line-score.h"
#include "gui/pages/nb-ending.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-sound.h"
#include "gui/widgets/nb-template.h"
#include "modes/duel/nb-duel-mode.h"

#include <glib/gi18n.h>

struct _NbDuelPage {
    NbPage parent_instance;
    NbDuelSetup *setup;
    GtkWidget *field;
    NbLineScore *line_score;
    NbDuelLists *sides;
    NbHandover *handover;
    NbGuessPanel *controls;
    NbScoreboard *home_run;
    NbDuel *duel;
};

NB_DEFINE_WIDGET(NbDuelPage, nb_duel_page, NB_TYPE_PAGE)

static gboolean is_at(const NbDuelPage *self, NbDuelStage stage)
{
    return nb_duel_get_stage(self->duel) == stage;
}

/* Whose hints and notes are wanted: never the computer's. */
static guint find_person(const NbDuelPage *self)
{
    g_autoptr(NbGameState) game = nb_game_dup_finished(NB_GAME(self->duel));

    if (!nb_duel_shares_keyboard(self->duel) || is_at(self, NB_DUEL_HIDING)) {
        return NB_DUEL_TOP;
    }
    if (game != NULL) {
        return (guint)MAX(nb_duel_mode_find_winner(game), NB_DUEL_TOP);
    }
    return nb_duel_get_actor(self->duel);
}

static void show_score(NbDuelPage *self)
{
    NbGameModel *model = NULL;

    if (is_at(self, NB_DUEL_GUESSING)) {
        model = nb_duel_get_side(self->duel, find_person(self));
    }
    nb_line_score_show(self->line_score, self->duel);
    nb_handover_show(self->handover, self->duel);
    nb_duel_lists_show(self->sides, self->duel, find_person(self));
    g_object_set(self, "model", model, NULL);
}

static void show_turn(NbDuelPage *self)
{
    NbDigitEntry *entry = nb_guess_panel_get_entry(self->controls);
    g_autofree char *news = nb_duel_dup_news(self->duel);

    show_score(self);
    nb_digit_entry_remark(entry, news);
}

static void call_next(NbDuelPage *self)
{
    g_autofree char *prompt = nb_duel_dup_prompt(self->duel);
    g_autofree char *call = nb_duel_dup_call(self->duel);

    nb_digit_entry_ask(nb_guess_panel_get_entry(self->controls), prompt, _("Throw"));
    show_turn(self);
    nb_announce(GTK_WIDGET(self), call);
}

static void second_review_cb(NbDuelPage *self)
{
    g_autoptr(NbGameState) game = nb_game_dup_finished(NB_GAME(self->duel));

    nb_review_dialog_open(GTK_WIDGET(self), game, NB_DUEL_BOTTOM - find_person(self));
}

/* Between friends the stars open the winner's review, and the suggestion is the other's. */
static void offer_second_review(NbDuelPage *self, const NbGameState *game)
{
    const guint other = NB_DUEL_BOTTOM - find_person(self);
    g_autofree char *label = g_strdup_printf(
        _("Review %s"), nb_opponent_name_side(nb_duel_get_opponent(self->duel), other));
    GtkWidget *button = NULL;

    if (nb_duel_shares_keyboard(self->duel) &&
        nb_game_state_get_side(game, other)->turns->len > 0) {
        button = g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                PANGO_ELLIPSIZE_MIDDLE);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(second_review_cb), self);
        g_object_set(self->controls, "suggestion", button, NULL);
    }
}

/* In place of the line score, for a person's winning hit. */
static void show_home_run(NbDuelPage *self, const NbGameState *game)
{
    const NbCode secret = nb_game_state_get_side(game, find_person(self))->secret;

    if (nb_merit_of_game(game).is_done && game->outcome != NB_OUTCOME_DRAWN) {
        g_object_set(self->home_run, "length", game->rules.length, "digits",
                     nb_code_spaced(secret).str, "won", TRUE, NULL);
        nb_scoreboard_play_throw(self->home_run);
        nb_announce(GTK_WIDGET(self), _("Home run!"));
    }
}

static void finished_cb(NbDuelPage *self, const NbRecord *record)
{
    g_autoptr(NbGameState) game = nb_game_dup_finished(NB_GAME(self->duel));
    g_autofree char *verdict = nb_duel_mode_dup_verdict(game);
    g_autofree char *details = nb_duel_dup_details(self->duel, record);

    show_score(self);
    show_home_run(self, game);
    nb_digit_entry_remark(nb_guess_panel_get_entry(self->controls), NULL);
    nb_ending_show(self->controls, nb_property_get_pointer(self, "manager"),
                   (NbEndingText){.verdict = verdict, .details = details});
    offer_second_review(self, game);
}

static void show_stage_cb(NbDuelPage *self)
{
    g_object_set(self->home_run, "won", FALSE, NULL);
    if (is_at(self, NB_DUEL_HIDING)) {
        nb_duel_setup_ask(self->setup, self->duel);
        show_score(self);
        nb_page_swap(NB_PAGE(self), self->setup, self->setup, self->field);
        return;
    }
    nb_page_swap(NB_PAGE(self), self->field, self->controls, self->setup);
    nb_guess_panel_ask(self->controls, _("Enter a number"), _("Throw"));
    call_next(self);
}

static void progress_changed_cb(NbDuelPage *self, const char *key)
{
    if (g_str_has_prefix(key, NB_PLAYER_KEYS) && !is_at(self, NB_DUEL_OVER)) {
        show_stage_cb(self);
    }
}

static void hidden_cb(NbDuelPage *self)
{
    nb_announce(GTK_WIDGET(self), _("The secret is hidden."));
    if (is_at(self, NB_DUEL_GUESSING)) {
        nb_announce(GTK_WIDGET(self), _("Play ball!"));
    }
    show_stage_cb(self);
}

static void judged_cb(NbDuelPage *self, guint side, const NbTurn *turn)
{
    const NbOpponent *opponent = nb_duel_get_opponent(self->duel);
    g_autofree char *words = nb_turn_describe(turn);

    nb_announce_printf(GTK_WIDGET(self), "%s, %s", nb_opponent_name_side(opponent, side), words);
    if (nb_duel_is_at_keyboard(self->duel, side)) {
        nb_sound_play_turn(GTK_WIDGET(self), turn);
    }
    if (is_at(self, NB_DUEL_GUESSING)) {
        show_turn(self);
    }
}

static void thrown_cb(NbDuelPage *self, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (!nb_duel_guess(self->duel, text, &error)) {
        nb_digit_entry_refuse(nb_guess_panel_get_entry(self->controls), error->message);
    } else if (is_at(self, NB_DUEL_GUESSING)) {
        call_next(self);
    }
}

/* The manager never enters a duel that is over. */
static void attach(NbPage *page, NbGameManager *manager, G_GNUC_UNUSED GSettings *settings)
{
    NbDuelPage *self = NB_DUEL_PAGE(page);

    self->duel = NB_DUEL(nb_game_manager_get_game(manager));
    g_object_set(self->setup, "is-stage", nb_game_manager_is_in_season(manager), NULL);
    nb_pasted_code_watch(nb_guess_panel_get_entry(self->controls));
    nb_duel_lists_attach(self->sides, self->duel);
    nb_page_follow(self, nb_game_manager_get_context(manager)->progress, "changed",
                   G_CALLBACK(progress_changed_cb));
    nb_page_follow(self, self->duel, "started", G_CALLBACK(show_stage_cb));
    nb_page_follow(self, self->duel, "hidden", G_CALLBACK(hidden_cb));
    nb_page_follow(self, self->duel, "judged", G_CALLBACK(judged_cb));
    nb_page_follow(self, self->duel, "finished", G_CALLBACK(finished_cb));
    show_stage_cb(self);
}

static void nb_duel_page_class_init(NbDuelPageClass *klass)
{
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_LOAD_TEMPLATE(klass, "pages/duel/nb-duel-page", NB_TYPE_PAGE_LAYOUT, NB_TYPE_DUEL_SETUP,
                     NB_TYPE_LINE_SCORE, NB_TYPE_HANDOVER, NB_TYPE_DUEL_LISTS, NB_TYPE_GUESS_PANEL,
                     NB_TYPE_SCOREBOARD);
    NB_BIND_CHILDREN(klass, NbDuelPage, setup, field, line_score, sides, handover, controls,
                     home_run);
    NB_BIND_CALLBACKS(klass, thrown_cb, nb_duel_lists_step);
}
