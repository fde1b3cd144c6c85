#include "gui/career/nb-past-game-row.h"

#include "gui/coach/nb-review-dialog.h"
#include "gui/nb-announcer.h"
#include "gui/nb-template.h"
#include "modes/nb-mode.h"
#include "store/nb-career-words.h"

#include <glib/gi18n.h>

struct _NbPastGameRow {
    AdwBin parent_instance;
    GtkLabel *heading;
    GtkLabel *details;
    GtkWidget *arrow;
};

G_DEFINE_FINAL_TYPE(NbPastGameRow, nb_past_game_row, ADW_TYPE_BIN)

static char *dup_mode_detail(const NbSnapshot *game)
{
    const NbMode *mode = nb_mode_find(game->mode);

    if (mode->dup_detail == NULL || !mode->accepts(game)) {
        return NULL;
    }
    return mode->dup_detail(game);
}

static char *dup_details(const NbSnapshot *game)
{
    g_autofree char *play = nb_career_describe_game(game);
    g_autofree char *time = nb_career_format_time(game->date);
    g_autofree char *detail = dup_mode_detail(game);
    g_autofree char *occasion = g_strjoin(" · ", time, detail, NULL);

    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return g_strdup(_("This game cannot be read at present."));
    }
    return g_strjoin("\n", play, occasion, NULL);
}

static void nb_past_game_row_class_init(NbPastGameRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-past-game-row"));
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, heading);
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, details);
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, arrow);
}

static void nb_past_game_row_init(NbPastGameRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_past_game_row_show(NbPastGameRow *self, const NbRecord *record)
{
    const NbSnapshot *game = nb_record_get_game(record);
    g_autofree char *heading = nb_record_dup_heading(record);
    g_autofree char *details = dup_details(game);
    g_autofree char *name = g_strjoin(", ", heading, details, NULL);

    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->details, details);
    gtk_widget_set_visible(self->arrow, nb_review_dialog_accepts(game));
    nb_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), name);
}
