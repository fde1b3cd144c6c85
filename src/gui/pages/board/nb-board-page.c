#include "gui/pages/board/nb-board-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-advice-controller.h"
#include "gui/modes/nb-pasted-code.h"
#include "gui/pages/board/nb-board-words.h"
#include "gui/pages/board/nb-ending.h"
#include "gui/pages/board/nb-mode-bar.h"
#include "gui/pages/board/nb-welcome.h"
#include "gui/pages/nb-page.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"
#include "modes/lesson/nb-lesson.h"

#include <glib/gi18n.h>

struct _NbBoardPage {
    AdwBin parent_instance;
    NbScoreboard *scoreboard;
    NbModeBar *mode_bar;
    NbHintList *hints;
    NbWelcome *welcome;
    GtkWidget *above_hints;
    AdwBin *coach_slot;
    GtkLabel *remark;
    NbGuessPanel *controls;
    NbShareButton *share;
    AdwBin *ending;
    NbGameManager *manager;
    NbAdviceController *advice;
    NbGameModel *model;
};

static void page_init(NbPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbBoardPage, nb_board_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(NB_TYPE_PAGE, page_init))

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
    const gboolean is_begun = nb_game_model_get_attempts(self->model) > 0;

    for (guint i = (count - 1) * (guint)is_begun; i < count; i++) {
        g_autofree char *words = nb_hint_row_describe(nb_hint_list_get_row(self->hints, i));

        nb_announce(GTK_WIDGET(self), words);
    }
}

/* @record is NULL for a game that ended before this page was shown. */
static void finished_cb(NbBoardPage *self, const NbRecord *record)
{
    g_autofree char *verdict = nb_board_dup_verdict(self->model);
    g_autofree char *details = nb_board_dup_details(self->model, record);
    NbEnding *ending = nb_ending_new(self->manager, record != NULL);
    g_autofree char *news = nb_ending_describe(ending);

    adw_bin_set_child(self->ending, GTK_WIDGET(ending));
    nb_guess_panel_show_ending(self->controls, verdict, details, news);
}

static void show_welcome_cb(NbBoardPage *self)
{
    g_autofree char *rules = NULL;

    nb_welcome_set_brief(self->welcome, nb_property_get_number(self->manager, "game-number") > 1);

    nb_welcome_set_rules(self->welcome, nb_game_get_rules(NB_GAME(self->model)));
    rules = nb_welcome_describe(self->welcome);
    nb_hint_list_set_placeholder_speech(self->hints, rules);
}

static void started_cb(NbBoardPage *self)
{
    show_welcome_cb(self);
    nb_widget_set_css_class(GTK_WIDGET(self->hints), "with-clues",
                            g_list_model_get_n_items(nb_game_model_get_turns(self->model)) >
                                nb_game_model_get_attempts(self->model));
    speak_position(self);
    speak_remark(self);
    if (nb_game_is_over(NB_GAME(self->model))) {
        finished_cb(self, NULL);
    } else {
        nb_guess_panel_show_play(self->controls);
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

/* In a low window the hints and the coach's words come first. */
static void make_room_for_coach_cb(NbBoardPage *self)
{
    const gboolean is_tight = nb_zoom_is(GTK_WIDGET(self), "low") &&
                              !nb_zoom_is(GTK_WIDGET(self), "wide") &&
                              gtk_widget_has_css_class(GTK_WIDGET(self->coach_slot), "talking");

    gtk_widget_set_visible(self->above_hints, !is_tight);
    nb_keypad_save_room(nb_guess_panel_get_keypad(self->controls),
                        is_tight && !nb_game_is_over(NB_GAME(self->model)));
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

static void attach_mode(NbBoardPage *self, const NbMode *mode)
{
    nb_mode_bar_attach(self->mode_bar, self->manager);
    nb_label_bind_text(self->remark, self->manager, "remark");

    g_signal_connect_object(self->manager, "notify::game-number", G_CALLBACK(show_welcome_cb), self,
                            G_CONNECT_SWAPPED);

    gtk_widget_set_visible(GTK_WIDGET(self->share), mode->game->share_label != NULL);
    if (mode->game->share_label != NULL) {
        nb_share_button_attach(self->share, _(mode->game->share_label), TRUE);
    }
}

static void attach(NbPage *page, NbGameManager *manager, GSettings *settings)
{
    NbBoardPage *self = NB_BOARD_PAGE(page);

    self->manager = manager;
    self->model = g_object_ref(NB_GAME_MODEL(nb_game_manager_get_game(manager)));
    attach_mode(self, nb_game_manager_get_mode(manager));
    offer_guided_game(self);
    nb_scoreboard_set_model(self->scoreboard, self->model);
    nb_scoreboard_follow_settings(self->scoreboard, settings);
    nb_hint_list_set_model(self->hints, self->model);
    nb_guess_panel_set_model(self->controls, self->model);
    follow_model(self, "started", G_CALLBACK(started_cb));
    follow_model(self, "judged", G_CALLBACK(judged_cb));
    follow_model(self, "finished", G_CALLBACK(finished_cb));
    started_cb(self);
    greet_if_empty(self);
    if (nb_game_manager_get_mode(manager)->game->has_coach) {
        self->advice = nb_advice_controller_new(self->model, settings, self->coach_slot,
                                                self->hints, self->controls);
    }
}

static void take_focus(NbPage *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(NB_BOARD_PAGE(page)->controls));
}

static void type_digit(NbPage *page, guint digit)
{
    take_focus(page);
    nb_digit_entry_type(nb_guess_panel_get_entry(NB_BOARD_PAGE(page)->controls), digit);
}

static NbGameModel *get_model(NbPage *page)
{
    return NB_BOARD_PAGE(page)->model;
}

static void ask_coach(NbPage *page)
{
    nb_advice_controller_ask(NB_BOARD_PAGE(page)->advice);
}

static void explain(NbPage *page)
{
    nb_advice_controller_explain(NB_BOARD_PAGE(page)->advice);
}

static void page_init(NbPageInterface *iface)
{
    iface->attach = attach;
    iface->take_focus = take_focus;
    iface->type_digit = type_digit;
    iface->get_model = get_model;
    iface->ask_coach = ask_coach;
    iface->explain = explain;
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_BOARD_PAGE(object)->advice);
    g_clear_object(&NB_BOARD_PAGE(object)->model);
    G_OBJECT_CLASS(nb_board_page_parent_class)->dispose(object);
}

static void ensure_types(void)
{
    g_type_ensure(NB_TYPE_SCOREBOARD);
    g_type_ensure(NB_TYPE_MODE_BAR);
    g_type_ensure(NB_TYPE_SHARE_BUTTON);
    g_type_ensure(NB_TYPE_HINT_LIST);
    g_type_ensure(NB_TYPE_WELCOME);
    g_type_ensure(NB_TYPE_GUESS_PANEL);
}

static void nb_board_page_class_init(NbBoardPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    ensure_types();
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/board/nb-board-page"));
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, hints);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, welcome);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, above_hints);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, coach_slot);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, controls);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, mode_bar);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, remark);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, share);
    gtk_widget_class_bind_template_child(widget_class, NbBoardPage, ending);

    gtk_widget_class_bind_template_callback(widget_class, thrown_cb);
    gtk_widget_class_bind_template_callback(widget_class, stepped_cb);
}

static void nb_board_page_init(NbBoardPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_zoom_watch(GTK_WIDGET(self), G_CALLBACK(make_room_for_coach_cb));
    g_signal_connect_object(self->coach_slot, "notify::css-classes",
                            G_CALLBACK(make_room_for_coach_cb), self, G_CONNECT_SWAPPED);
    nb_pasted_code_watch(nb_guess_panel_get_entry(self->controls));
}
