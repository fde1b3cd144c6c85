#include "gui/modes/nb-days-dialog.h"

#include "gui/widgets/nb-choice-row.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "modes/daily/nb-daily-results.h"
#include "modes/daily/nb-daily.h"

#include <glib/gi18n.h>

enum { DAYS_AT_ONCE = 28 };

struct _NbDaysDialog {
    NbDialog parent_instance;
    AdwWindowTitle *title;
    NbParagraph *streak;
    NbParagraph *best_streak;
    GtkListBox *rows;
    NbDailyResults results;
    NbDay today;
    NbDay next; /* the latest day that has no row yet */
};

G_DEFINE_FINAL_TYPE(NbDaysDialog, nb_days_dialog, NB_TYPE_DIALOG)

static char *dup_result(const NbGameState *game)
{
    g_autofree char *score = g_strdup_printf(_("Won in %u"), nb_game_state_count_attempts(game));
    const char *words = score;

    if (game->outcome != NB_OUTCOME_WON) {
        words = _("Missed");
    }
    return nb_mode_note_practice(game, g_strdup(words));
}

static NbChoiceRow *add_day(NbDaysDialog *self, NbDay day)
{
    const NbGameState *game = nb_daily_results_find_any(self->results, day);
    const NbDayText value = nb_day_text(day);
    g_autofree char *date = nb_day_describe(day);
    g_autofree char *result = NULL;
    NbChoiceText text = {.value = value.str, .title = date};

    if (game != NULL) {
        result = dup_result(game);
        text.tag = result;
    }
    if (day == self->today) {
        text.body = _("Today");
    }
    return nb_choice_row_add(self->rows, &text);
}

static void add_days_cb(NbDaysDialog *self)
{
    NbChoiceRow *first = add_day(self, self->next--);

    for (guint i = 1; i < DAYS_AT_ONCE; i++) {
        add_day(self, self->next--);
    }
    gtk_widget_grab_focus(GTK_WIDGET(first));
}

static void row_activated_cb(NbDaysDialog *self, const NbChoiceRow *row)
{
    nb_dialog_finish(NB_DIALOG(self), "win.play-choice", nb_choice_row_get_value(row));
}

static void show_streak(NbParagraph *tile, const char *title, guint days)
{
    g_autofree char *count = g_strdup_printf(ngettext("%u day", "%u days", days), days);
    g_autofree char *text = g_strjoin("\n", title, count, NULL);

    nb_paragraph_set_text(tile, text);
}

static void nb_days_dialog_class_init(NbDaysDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_PARAGRAPH);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("modes/nb-days-dialog"));
    gtk_widget_class_bind_template_child(widget_class, NbDaysDialog, title);
    gtk_widget_class_bind_template_child(widget_class, NbDaysDialog, streak);
    gtk_widget_class_bind_template_child(widget_class, NbDaysDialog, best_streak);
    gtk_widget_class_bind_template_child(widget_class, NbDaysDialog, rows);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, add_days_cb);
}

static void nb_days_dialog_init(NbDaysDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

NbDialog *nb_days_dialog_new(NbGameManager *manager)
{
    NbDaysDialog *self = g_object_new(NB_TYPE_DAYS_DIALOG, NULL);
    const NbModeContext *context = nb_game_manager_get_context(manager, &nb_daily_mode);
    NbGame *game = nb_game_manager_get_game(manager);
    g_autofree char *rules = nb_rules_describe(nb_game_get_rules(game));

    self->results =
        (NbDailyResults){.games = context->results, .length = nb_game_get_rules(game).length};
    self->next = self->today = nb_day_today(context->time);
    adw_window_title_set_subtitle(self->title, rules);
    show_streak(self->streak, _("Current streak"),
                nb_daily_results_count_streak(self->results, self->today));
    show_streak(self->best_streak, _("Best streak"),
                nb_daily_results_count_best_streak(self->results));
    add_days_cb(self);
    nb_choice_row_tick(self->rows, nb_day_text(nb_day_parse(nb_game_get_mode_text(game))).str);
    return NB_DIALOG(self);
}
