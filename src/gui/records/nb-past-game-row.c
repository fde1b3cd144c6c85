#include "gui/records/nb-past-game-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-mode.h"
#include "store/nb-career-words.h"

#include <glib/gi18n.h>

/* Inscriptions, since the list makes 200 rows and labels would lay out all their text. */
struct _NbPastGameRow {
    AdwBin parent_instance;
    GtkInscription *heading;
    GtkInscription *play;
    GtkInscription *occasion;
    GtkInscription *detail;
    GtkWidget *arrow;
    NbRecord *record;
};

G_DEFINE_FINAL_TYPE(NbPastGameRow, nb_past_game_row, ADW_TYPE_BIN)

static char *dup_mode_detail(const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);

    if (mode->dup_detail == NULL || !mode->accepts(game)) {
        return NULL;
    }
    return mode->dup_detail(game);
}

static char *dup_play(const NbGameState *game, NbCodeText (*spell)(NbCode code))
{
    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return g_strdup(_("This game cannot be read at present."));
    }
    return nb_career_describe_play(game, spell);
}

static void show_line(GtkInscription *line, const char *text)
{
    gtk_inscription_set_text(line, text);
    gtk_widget_set_visible(GTK_WIDGET(line), text != NULL);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_PAST_GAME_ROW(object)->record);
    G_OBJECT_CLASS(nb_past_game_row_parent_class)->dispose(object);
}

static void nb_past_game_row_class_init(NbPastGameRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("records/nb-past-game-row"));
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, heading);
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, play);
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, occasion);
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, detail);
    gtk_widget_class_bind_template_child(widget_class, NbPastGameRow, arrow);
}

static void nb_past_game_row_init(NbPastGameRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_past_game_row_show(NbPastGameRow *self, NbRecord *record)
{
    const NbGameState *game = nb_record_get_game(record);
    g_autofree char *heading = nb_record_dup_heading(record);
    g_autofree char *play = dup_play(game, nb_code_text);
    g_autofree char *spoken_play = dup_play(game, nb_code_spaced);
    g_autofree char *occasion = nb_career_describe_occasion(game);
    g_autofree char *detail = dup_mode_detail(game);
    g_autofree char *name = g_strjoin(", ", heading, spoken_play, occasion, detail, NULL);

    g_set_object(&self->record, record);
    show_line(self->heading, heading);
    show_line(self->play, play);
    show_line(self->occasion, occasion);
    show_line(self->detail, detail);
    gtk_widget_set_visible(self->arrow, nb_review_dialog_accepts(game));
    nb_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), name);
}

void nb_past_game_row_share(NbPastGameRow *self)
{
    const NbGameState *game = nb_record_get_game(self->record);
    const NbMode *mode = nb_mode_find(game->mode);

    if (mode->dup_share != NULL && game->outcome != NB_OUTCOME_UNFINISHED && mode->accepts(game)) {
        g_autofree char *text = mode->dup_share(game, NULL);

        nb_share_text(GTK_WIDGET(self), text);
    }
}
