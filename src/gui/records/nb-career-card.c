#include "gui/records/nb-career-card.h"

#include "core/nb-clock.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"
#include "modes/practice/nb-skill.h"
#include "store/nb-career-words.h"

#include <glib/gi18n.h>

struct _NbCareerCard {
    NbFocusableBin parent_instance;
    AdwBin *skill;
    GtkGrid *streaks;
    GtkGrid *figures;
};

NB_DEFINE_WIDGET(NbCareerCard, nb_career_card, NB_TYPE_FOCUSABLE_BIN)

enum { FIGURE_ROWS = 2 };

/* Fills @grid column by column, and takes @value. NULL is a figure that cannot be given. */
static void add_figure(GtkGrid *grid, int index, const char *title, char *value)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(NB_TEMPLATE("records/nb-figure"));

    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "title")), title);
    if (value != NULL) {
        gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "value")), value);
    }
    gtk_grid_attach(grid, GTK_WIDGET(gtk_builder_get_object(builder, "figure")),
                    index / FIGURE_ROWS, index % FIGURE_ROWS, 1, 1);
    g_free(value);
}

static char *format_unless_zero(double figure, int decimals)
{
    if (figure <= 0) {
        return NULL;
    }
    return g_strdup_printf("%.*f", decimals, figure);
}

static char *format_mean(NbPeriod won)
{
    if (won.games == 0) {
        return NULL;
    }
    return format_unless_zero(nb_period_mean(won), 2);
}

static char *format_time(GTimeSpan time)
{
    if (time == 0) {
        return NULL;
    }
    return nb_clock_format(time);
}

static void show_figures(GtkGrid *grid, const NbSummary *summary, double par)
{
    int index = 0;

    add_figure(grid, index++, _("Games"), g_strdup_printf("%u", summary->games));
    add_figure(grid, index++, _("Wins"), g_strdup_printf("%u", summary->won.games));
    add_figure(grid, index++, _("Mean attempts"), format_mean(summary->won));
    add_figure(grid, index++, _("Par"), format_unless_zero(par, 2));
    add_figure(grid, index++, _("Fewest"), format_unless_zero(summary->fewest_attempts, 0));
    add_figure(grid, index, _("Best time"), format_time(summary->best_time));
}

static void add_streak(NbCareerCard *self, int column, const char *title, guint days)
{
    char *count = g_strdup_printf(ngettext("%u day", "%u days", days), days);

    nb_property_take_text(
        self, "rest",
        g_strdup_printf("%s · %s %s", nb_property_get_text(self, "rest"), title, count));
    add_figure(self->streaks, column * FIGURE_ROWS, title, count);
}

/* Skill comes first. */
static void name_cb(NbCareerCard *self)
{
    g_autofree char *figures =
        NB_JOIN(" · ", nb_property_get_text(self, "skill"), nb_property_get_text(self, "rest"));
    g_autofree char *name = NB_JOIN(": ", nb_property_get_text(self, "title"), figures);

    nb_set_accessible_name(GTK_WIDGET(self), name);
}

static void nb_career_card_class_init(NbCareerCardClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"title", G_TYPE_STRING}, {"skill", G_TYPE_STRING},
                          {"rest", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "records/nb-career-card");
    NB_BIND_CHILDREN(klass, NbCareerCard, skill, streaks, figures);
    NB_BIND_CALLBACKS(klass, name_cb);
}

NbCareerCard *nb_career_card_new(const NbSummary *summary, double par)
{
    NbCareerCard *self = g_object_new(NB_TYPE_CAREER_CARD, NULL);
    g_autofree char *rules = nb_summary_dup_title(summary);
    g_autofree char *figures = nb_career_describe_summary(summary, par);

    g_object_set(self, "title", rules, "rest", figures, NULL);
    show_figures(self->figures, summary, par);
    return self;
}

void nb_career_card_add_streaks(NbCareerCard *self, NbDailyTries tries, NbDay today)
{
    add_streak(self, 0, _("Current streak"), nb_daily_count_streak(tries, today));
    add_streak(self, 1, _("Best streak"), nb_daily_count_best_streak(tries));
    gtk_widget_set_visible(GTK_WIDGET(self->streaks), TRUE);
}

static void add_mean(GtkGrid *grid, int column, GString *words, const char *title, char *mean)
{
    if (column > 0) {
        g_string_append(words, " · ");
    }
    g_string_append_printf(words, "%s %s", title, mean);
    add_figure(grid, column * FIGURE_ROWS, title, mean);
}

void nb_career_card_show_skill(NbCareerCard *self, NbPeriod all, gboolean with_luck)
{
    g_autoptr(GString) words = g_string_new(NULL);
    GtkGrid *grid = NULL;

    if (all.games > 0) {
        grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
        add_mean(grid, 0, words, _("Guesses lost per game"),
                 g_strdup_printf("%.2f", nb_skill_mean_loss(all)));
    }
    if (all.games > 0 && with_luck) {
        add_mean(grid, 1, words, _("Luck per game"),
                 g_strdup_printf("%+.2f", nb_skill_mean_luck(all)));
    }
    g_object_set(self->skill, "child", grid, "visible", grid != NULL, NULL);
    g_object_set(self, "skill", words->str, NULL);
}
