#include "gui/records/nb-skill-sheet.h"

#include "gui/records/nb-career-charts.h"
#include "gui/widgets/nb-template.h"
#include "modes/practice/nb-skill.h"
#include "store/nb-career-words.h"

#include <glib/gi18n.h>

static void show_chart(const NbSkillSheet *sheet, NbChart *chart, NbSeries series, NbChartText text)
{
    const NbTrend trend =
        nb_skill_get_trend(nb_rater_get_progress(sheet->rater), sheet->mode->name, sheet->rules);
    g_autofree char *figures = nb_career_describe_trend(&trend, series.measure, series.decimals);
    g_autofree char *words = NULL;

    if (nb_property_get_flag(sheet->rater, "is-busy")) {
        text.legend = _("Earlier games are still being rated.");
    } else if (trend.count == 0) {
        text.legend = _("Play a game to its end without the coach, and this will show.");
    }
    words = NB_JOIN(". ", figures, text.legend);
    text.words = words;
    nb_chart_show(chart, nb_career_chart_plot(&trend, series), text);
}

static void show_cb(NbCareerCard *card)
{
    const NbSkillSheet *sheet = g_object_get_data(G_OBJECT(card), "skill-sheet");
    const NbTrend trend =
        nb_skill_get_trend(nb_rater_get_progress(sheet->rater), sheet->mode->name, sheet->rules);

    nb_career_card_show_skill(card, nb_trend_join(&trend, 0, trend.count), sheet->luck != NULL);
    show_chart(sheet, sheet->loss, (NbSeries){nb_skill_mean_loss, 2, .has_line = TRUE},
               (NbChartText){_("Skill: guesses lost per game"),
                             .legend = _("Lower is better. Dashed line: the coach")});
    if (sheet->luck != NULL) {
        show_chart(sheet, sheet->luck, (NbSeries){nb_skill_mean_luck, 2, .has_line = TRUE},
                   (NbChartText){_("Luck: guesses saved per game"),
                                 .legend = _("It says nothing of skill. Dashed line: even luck")});
    }
}

static void free_sheet(gpointer data)
{
    NbSkillSheet *sheet = data;

    g_object_unref(sheet->loss);
    g_clear_object(&sheet->luck);
    g_free(sheet);
}

void nb_skill_sheet_follow(NbSkillSheet sheet)
{
    g_object_ref(sheet.loss);
    if (sheet.luck != NULL) {
        g_object_ref(sheet.luck);
    }
    g_object_set_data_full(G_OBJECT(sheet.card), "skill-sheet", g_memdup2(&sheet, sizeof sheet),
                           free_sheet);
    g_signal_connect_object(sheet.rater, "notify::is-busy", G_CALLBACK(show_cb), sheet.card,
                            G_CONNECT_SWAPPED);
    show_cb(sheet.card);
}
