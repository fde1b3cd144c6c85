#include "gui/nb-dialog-actions.h"

#include "gui/coach/nb-review-dialog.h"
#include "gui/dialogs/nb-preferences-dialog.h"
#include "gui/dialogs/nb-question.h"
#include "gui/modes/nb-challenge-dialog.h"
#include "gui/modes/nb-days-dialog.h"
#include "gui/modes/nb-modes-dialog.h"
#include "gui/pages/teams/nb-line-up-dialog.h"
#include "gui/records/nb-records-dialog.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-text-row.h"
#include "gui/worksheet/nb-worksheet-dialog.h"
#include "modes/nb-puzzle.h"
#include "nb-config.h"
#include "platform/nb-system.h"

#include <glib/gi18n.h>

static void records_cb(NbWindow *window)
{
    nb_dialog_present(nb_records_dialog_new(nb_window_get_manager(window)), GTK_WIDGET(window));
}

static void preferences_cb(NbWindow *window)
{
    nb_dialog_present(
        nb_preferences_dialog_new(nb_window_get_manager(window), nb_window_get_settings(window)),
        GTK_WIDGET(window));
}

/* It lasts as long as the window. After a relaunch, a printed puzzle in hand stands in for it. */
static NbLastSheet *get_last_sheet(NbWindow *window)
{
    NbLastSheet *last = g_object_get_data(G_OBJECT(window), "last-sheet");

    if (last == NULL) {
        last = g_rc_box_new0(NbLastSheet);
        g_object_set_data_full(G_OBJECT(window), "last-sheet", last, g_rc_box_release);
    }
    if (last->sheet.count == 0) {
        last->number = nb_puzzle_find_on_sheet(
            nb_property_get_text(nb_window_get_manager(window), "choice"), &last->sheet);
    }
    return last;
}

static NbWorksheetDialog *new_worksheet_dialog(NbWindow *window)
{
    const NbRules rules = {nb_game_manager_get_rules(nb_window_get_manager(window)).length,
                           g_settings_get_boolean(nb_window_get_settings(window), "allow-zero")};

    return nb_worksheet_dialog_new(rules, get_last_sheet(window));
}

static void worksheet_cb(NbWindow *window)
{
    nb_dialog_present(NB_DIALOG(new_worksheet_dialog(window)), GTK_WIDGET(window));
}

static void printed_puzzle_cb(NbWindow *window)
{
    NbWorksheetDialog *dialog = new_worksheet_dialog(window);

    nb_worksheet_dialog_aim_at_screen(dialog);
    nb_dialog_present(NB_DIALOG(dialog), GTK_WIDGET(window));
}

/* For a dialog that only has text, and so no class. */
static GtkBuilder *load_text(const char *path)
{
    g_type_ensure(NB_TYPE_DIALOG);
    g_type_ensure(NB_TYPE_TEXT_ROW);
    return gtk_builder_new_from_resource(path);
}

/* Takes @builder. */
static void present_text(NbWindow *window, GtkBuilder *builder)
{
    nb_dialog_present(NB_DIALOG(gtk_builder_get_object(builder, "dialog")), GTK_WIDGET(window));
    g_object_unref(builder);
}

static void how_to_play_cb(NbWindow *window)
{
    present_text(window, load_text(NB_TEMPLATE("dialogs/nb-help-dialog")));
}

static void shortcuts_cb(NbWindow *window)
{
    present_text(window, load_text(NB_TEMPLATE("dialogs/nb-shortcuts-dialog")));
}

static void about_cb(NbWindow *window)
{
    GtkBuilder *builder = load_text(NB_TEMPLATE("dialogs/nb-about-dialog"));

    g_object_set(gtk_builder_get_object(builder, "version"), "tag", NB_VERSION, NULL);
    g_object_set(gtk_builder_get_object(builder, "libraries"), "body", nb_system_get_libraries(),
                 "visible", nb_system_get_libraries() != NULL, NULL);
    present_text(window, builder);
}

static void modes_cb(NbWindow *window)
{
    nb_dialog_present(nb_modes_dialog_new(nb_window_get_manager(window)), GTK_WIDGET(window));
}

static void choose_cb(NbWindow *window)
{
    NbGameManager *manager = nb_window_get_manager(window);
    const NbChoiceKind choice = nb_mode_get_kind(nb_game_manager_get_mode(manager))->choice;

    if (choice == NB_CHOICE_DAY) {
        nb_dialog_present(nb_days_dialog_new(manager), GTK_WIDGET(window));
    } else if (choice == NB_CHOICE_LINE_UP) {
        nb_dialog_present(nb_line_up_dialog_new(nb_property_get_pointer(manager, "activity")),
                          GTK_WIDGET(window));
    } else {
        nb_dialog_present(nb_challenge_dialog_new(manager), GTK_WIDGET(window));
    }
}

static NbGameState *dup_last_game(const NbGameManager *manager)
{
    GListModel *records = G_LIST_MODEL(nb_game_manager_get_records(manager));

    for (guint left = g_list_model_get_n_items(records); left > 0; left--) {
        g_autoptr(NbRecord) record = g_list_model_get_item(records, left - 1);

        if (g_str_equal(nb_record_get_game(record)->mode,
                        nb_game_manager_get_mode(manager)->name)) {
            return nb_game_state_copy(nb_record_get_game(record));
        }
    }
    return NULL;
}

/* Until the first guess of a new game, the one before is what the player means. */
static NbGameState *dup_game_to_review(const NbGameManager *manager)
{
    NbGame *game = nb_game_manager_get_game(manager);

    if (!nb_game_is_over(game) && nb_game_count_turns(game) == 0) {
        return dup_last_game(manager);
    }
    return nb_game_dup_finished(game);
}

static void review_cb(NbWindow *window)
{
    g_autoptr(NbGameState) game = dup_game_to_review(nb_window_get_manager(window));
    const NbQuestionText notice = {
        .heading = _("You can review a game once you have played it to the end."),
        .cancel = _("Keep Playing")};

    if (game == NULL || !nb_review_dialog_open(GTK_WIDGET(window), game, 0)) {
        nb_question_ask(GTK_WIDGET(window), &notice);
    }
}

static const struct {
    const char *name;
    void (*open)(NbWindow *window);
    const char *enabled_by;
} actions[] = {
    {"records", records_cb, NULL},
    {"preferences", preferences_cb, NULL},
    {"how-to-play", how_to_play_cb, NULL},
    {"shortcuts", shortcuts_cb, NULL},
    {"about", about_cb, NULL},
    {"modes", modes_cb, NULL},
    {"choose", choose_cb, "offers-choice"},
    {"review", review_cb, "can-review"},
    {"worksheet", worksheet_cb, NULL},
    {"printed-puzzle", printed_puzzle_cb, NULL},
};

void nb_dialog_actions_install(NbWindow *window)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        nb_window_add_action(window, actions[i].name, NULL, G_CALLBACK(actions[i].open),
                             actions[i].enabled_by);
    }
}
