#include "gui/records/nb-career-sheet.h"

#include "gui/records/nb-career-card.h"
#include "gui/records/nb-past-games-dialog.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "store/nb-career-words.h"

#include <glib/gi18n.h>

struct _NbCareerSheet {
    AdwBin parent_instance;
    NbParagraph *skipped;
    GtkWidget *reversed;
    GtkButton *past_games;
    GtkBox *cards;
    NbCareer *career;
};

G_DEFINE_FINAL_TYPE(NbCareerSheet, nb_career_sheet, ADW_TYPE_BIN)

static void past_games_cb(NbCareerSheet *self)
{
    nb_dialog_present(nb_past_games_dialog_new(self->career), GTK_WIDGET(self));
}

static void add_cards(NbCareerSheet *self, const NbMode *mode, NbRules in_play)
{
    for (guint i = 0; nb_career_get_summary(self->career, i) != NULL; i++) {
        const NbSummary *summary = nb_career_get_summary(self->career, i);
        GtkWidget *card = nb_career_card_new(summary, nb_mode_get_par(mode, summary->rules));

        gtk_box_append(self->cards, card);
        if (nb_rules_equal(summary->rules, in_play)) {
            gtk_box_reorder_child_after(self->cards, card, NULL);
        }
    }
}

static void show_counts(NbCareerSheet *self)
{
    const guint games = g_list_model_get_n_items(G_LIST_MODEL(self->career));
    const guint skipped = nb_career_count_skipped(self->career);
    g_autofree char *label = g_strdup_printf(_("Past Games (%u)"), games);
    g_autofree char *warning = nb_career_describe_skipped(skipped);

    gtk_button_set_label(self->past_games, label);
    gtk_widget_set_visible(GTK_WIDGET(self->past_games), games > 0);
    nb_paragraph_set_text(self->skipped, warning);
    gtk_widget_set_visible(GTK_WIDGET(self->skipped), skipped > 0);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_CAREER_SHEET(object)->career);
    G_OBJECT_CLASS(nb_career_sheet_parent_class)->dispose(object);
}

static void nb_career_sheet_class_init(NbCareerSheetClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(NB_TYPE_PARAGRAPH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("records/nb-career-sheet"));
    gtk_widget_class_bind_template_child(widget_class, NbCareerSheet, skipped);
    gtk_widget_class_bind_template_child(widget_class, NbCareerSheet, reversed);
    gtk_widget_class_bind_template_child(widget_class, NbCareerSheet, past_games);
    gtk_widget_class_bind_template_child(widget_class, NbCareerSheet, cards);
    gtk_widget_class_bind_template_callback(widget_class, past_games_cb);
}

static void nb_career_sheet_init(NbCareerSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *nb_career_sheet_new(NbCareer *career, const NbMode *mode, NbRules in_play)
{
    NbCareerSheet *self = g_object_new(NB_TYPE_CAREER_SHEET, NULL);

    self->career = g_object_ref(career);
    gtk_widget_set_visible(self->reversed, mode->page == NB_PAGE_REVERSE);
    show_counts(self);
    add_cards(self, mode, in_play);
    return GTK_WIDGET(self);
}
