#include "gui/records/nb-career-card.h"

#include "core/nb-clock.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/records/nb-career-charts.h"
#include "gui/widgets/nb-template.h"
#include "store/nb-career-words.h"

/* A figure that cannot be given keeps the template's dash. */
struct _NbCareerCard {
    AdwBin parent_instance;
    GtkWidget *figures;
    GtkLabel *title;
    GtkLabel *games;
    GtkLabel *wins;
    GtkLabel *mean;
    GtkLabel *par;
    GtkLabel *fewest;
    GtkLabel *best_time;
    NbChart *attempts;
    NbChart *trend;
};

G_DEFINE_FINAL_TYPE(NbCareerCard, nb_career_card, ADW_TYPE_BIN)

static void take_text(GtkLabel *label, char *text)
{
    gtk_label_set_text(label, text);
    g_free(text);
}

static void show_figures(NbCareerCard *self, const NbSummary *summary, double par)
{
    take_text(self->games, g_strdup_printf("%u", summary->games));
    take_text(self->wins, g_strdup_printf("%u", summary->won.wins));
    if (summary->won.wins > 0) {
        take_text(self->mean, g_strdup_printf("%.2f", nb_period_mean(summary->won)));
    }
    if (par > 0) {
        take_text(self->par, g_strdup_printf("%.2f", par));
    }
    if (summary->fewest_attempts > 0) {
        take_text(self->fewest, g_strdup_printf("%u", summary->fewest_attempts));
    }
    if (summary->best_time > 0) {
        take_text(self->best_time, nb_clock_format(summary->best_time));
    }
}

static void nb_career_card_class_init(NbCareerCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_CHART);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("records/nb-career-card"));
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, figures);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, title);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, games);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, wins);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, mean);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, par);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, fewest);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, best_time);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, attempts);
    gtk_widget_class_bind_template_child(widget_class, NbCareerCard, trend);
}

static void nb_career_card_init(NbCareerCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *nb_career_card_new(const NbSummary *summary, double par)
{
    NbCareerCard *self = g_object_new(NB_TYPE_CAREER_CARD, NULL);
    g_autofree char *rules = nb_rules_describe(summary->rules);
    g_autofree char *figures = nb_career_describe_summary(summary, par);
    g_autofree char *name = g_strjoin(": ", rules, figures, NULL);

    gtk_label_set_text(self->title, rules);
    nb_set_accessible_name(self->figures, name);
    show_figures(self, summary, par);
    nb_career_chart_attempts(self->attempts, summary);
    nb_career_chart_trend(self->trend, summary, par);
    return GTK_WIDGET(self);
}
