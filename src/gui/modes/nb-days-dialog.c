#include "gui/modes/nb-days-dialog.h"

#include "gui/widgets/nb-choice-row.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "modes/daily/nb-streak.h"

#include <glib/gi18n.h>

enum { DAYS_AT_ONCE = 28 };

struct _NbDaysDialog {
    NbDialog parent_instance;
    AdwWindowTitle *title;
    NbParagraph *streak;
    NbParagraph *best_streak;
    GtkListBox *rows;
    NbDailyTries tries;
    NbDay today;
    NbDay next; /* the latest day that has no row yet */
};

NB_DEFINE_WIDGET(NbDaysDialog, nb_days_dialog, NB_TYPE_DIALOG)

static char *dup_result(NbTry try)
{
    if (try.state != NB_TRY_WON) {
        return nb_mode_note_practice(try.is_practice, g_strdup(_("Missed")));
    }
    return nb_mode_note_practice(try.is_practice, g_strdup_printf(_("Won in %u"), try.attempts));
}

static NbChoiceRow *add_day(NbDaysDialog *self, NbDay day)
{
    const NbTry try = nb_daily_find_try(self->tries, day);
    const NbDayText value = nb_day_text(day);
    g_autofree char *date = nb_day_describe(day);
    g_autofree char *result = NULL;
    NbChoiceText text = {.value = value.str, .title = date};

    if (try.state >= NB_TRY_MISSED) {
        result = dup_result(try);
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

    g_object_set(tile, "label", text, NULL);
}

static void nb_days_dialog_class_init(NbDaysDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "modes/nb-days-dialog", NB_TYPE_PARAGRAPH);
    NB_BIND_CHILDREN(klass, NbDaysDialog, title, streak, best_streak, rows);
    NB_BIND_CALLBACKS(klass, row_activated_cb, add_days_cb);
}

NbDialog *nb_days_dialog_new(NbGameManager *manager)
{
    NbDaysDialog *self = g_object_new(NB_TYPE_DAYS_DIALOG, NULL);
    const NbModeContext *context = nb_game_manager_get_context(manager);
    NbGame *game = nb_game_manager_get_game(manager);
    g_autofree char *rules = nb_rules_describe(nb_game_get_rules(game));

    self->tries = (NbDailyTries){context->progress, nb_game_get_rules(game).length};
    self->next = self->today = nb_day_today(context->time);
    adw_window_title_set_subtitle(self->title, rules);
    show_streak(self->streak, _("Current streak"), nb_daily_count_streak(self->tries, self->today));
    show_streak(self->best_streak, _("Best streak"), nb_daily_count_best_streak(self->tries));
    add_days_cb(self);
    nb_choice_row_tick(self->rows, nb_property_get_text(manager, "choice"));
    return NB_DIALOG(self);
}
