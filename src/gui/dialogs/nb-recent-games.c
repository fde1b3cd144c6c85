#include "gui/dialogs/nb-recent-games.h"

#include "core/nb-tally.h"
#include "gui/dialogs/nb-question.h"
#include "gui/nb-announcer.h"
#include "gui/nb-template.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-record-row.h"
#include "gui/widgets/nb-text-row.h"

#include <glib/gi18n.h>

struct _NbRecentGames {
    AdwBin parent_instance;
    GtkWidget *empty;
    GtkWidget *filled;
    GtkListBox *summaries;
    GtkListBox *rows;
    NbParagraph *fate;
    NbRecordList *records;
    const NbMode *mode;
};

G_DEFINE_FINAL_TYPE(NbRecentGames, nb_recent_games, ADW_TYPE_BIN)

static void remove_rows(GtkListBox *list)
{
    while (gtk_list_box_get_row_at_index(list, 0) != NULL) {
        gtk_list_box_remove(list, GTK_WIDGET(gtk_list_box_get_row_at_index(list, 0)));
    }
}

static void add_summary(NbRecentGames *self, guint length, const NbTally *tally)
{
    g_autofree char *title = nb_rules_describe((NbRules){.length = length});
    g_autofree char *summary = nb_tally_describe(tally);

    if (tally->games > 0) {
        gtk_list_box_append(self->summaries, nb_text_row_new(title, summary, NULL));
    }
}

static void fill(NbRecentGames *self)
{
    NbTally tallies[NB_MAX_LENGTH + 1] = {0};

    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->records)); i++) {
        g_autoptr(NbRecord) record = g_list_model_get_item(G_LIST_MODEL(self->records), i);
        const NbSnapshot *game = nb_record_get_game(record);

        if (g_str_equal(game->mode, self->mode->name)) {
            nb_tally_add(&tallies[game->rules.length], game);
            gtk_list_box_append(self->rows, nb_record_row_new(record));
        }
    }
    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        add_summary(self, length, &tallies[length]);
    }
}

static void refresh(NbRecentGames *self)
{
    gboolean is_empty = FALSE;

    remove_rows(self->summaries);
    remove_rows(self->rows);
    fill(self);
    is_empty = gtk_list_box_get_row_at_index(self->rows, 0) == NULL;
    gtk_widget_set_visible(self->empty, is_empty);
    gtk_widget_set_visible(self->filled, !is_empty);
}

static void clear_now_cb(NbRecentGames *self)
{
    nb_record_list_clear(self->records);
    refresh(self);
    nb_widget_focus_first(GTK_WIDGET(self));
    nb_announce(GTK_WIDGET(self), _("The list is cleared."));
}

static void clear_clicked_cb(NbRecentGames *self)
{
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->records));
    g_autofree char *heading = g_strdup_printf(_("Clear the records of %u games?"), count);
    const NbQuestionText text = {
        .heading = heading, .cancel = _("Cancel"), .accept = _("Clear"), .is_destructive = TRUE};

    if (count < NB_RECORDS_WORTH_ASKING) {
        clear_now_cb(self);
        return;
    }
    g_signal_connect_object(nb_question_ask(GTK_WIDGET(self), &text), "answered::accept",
                            G_CALLBACK(clear_now_cb), self, G_CONNECT_SWAPPED);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_RECENT_GAMES(object)->records);
    G_OBJECT_CLASS(nb_recent_games_parent_class)->dispose(object);
}

static void nb_recent_games_class_init(NbRecentGamesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(NB_TYPE_PARAGRAPH);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-recent-games"));
    gtk_widget_class_bind_template_child(widget_class, NbRecentGames, empty);
    gtk_widget_class_bind_template_child(widget_class, NbRecentGames, filled);
    gtk_widget_class_bind_template_child(widget_class, NbRecentGames, summaries);
    gtk_widget_class_bind_template_child(widget_class, NbRecentGames, rows);
    gtk_widget_class_bind_template_child(widget_class, NbRecentGames, fate);
    gtk_widget_class_bind_template_callback(widget_class, clear_clicked_cb);
}

static void nb_recent_games_init(NbRecentGames *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_recent_games_show(NbRecentGames *self, NbRecordList *records, const NbMode *mode)
{
    g_set_object(&self->records, records);
    self->mode = mode;
    refresh(self);
}

void nb_recent_games_show_kept(NbRecentGames *self)
{
    nb_paragraph_set_text(self->fate, _("Quitting clears this list, but not your career."));
}
