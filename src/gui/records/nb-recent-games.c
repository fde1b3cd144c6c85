#include "gui/records/nb-recent-games.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"
#include "gui/records/nb-mode-records.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbRecentGames {
    AdwBin parent_instance;
    GtkWidget *filled;
    GtkWidget *sections;
    NbParagraph *fate;
    NbGameManager *manager;
    NbRecordList *records;
};

NB_DEFINE_WIDGET(NbRecentGames, nb_recent_games, ADW_TYPE_BIN)

static void refresh(NbRecentGames *self)
{
    GListModel *records = G_LIST_MODEL(self->records);
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);

    while (gtk_widget_get_first_child(self->sections) != NULL) {
        gtk_box_remove(GTK_BOX(self->sections), gtk_widget_get_first_child(self->sections));
    }
    for (guint left = g_list_model_get_n_items(records); left > 0; left--) {
        g_autoptr(NbRecord) record = g_list_model_get_item(records, left - 1);
        const NbMode *mode = nb_mode_find(nb_record_get_game(record)->mode);

        if (g_hash_table_add(shown, (gpointer)mode)) {
            gtk_box_append(GTK_BOX(self->sections), nb_mode_records_new(self->records, mode));
        }
    }
    gtk_widget_set_visible(self->filled, g_list_model_get_n_items(records) > 0);
}

static void clear_now_cb(NbRecentGames *self)
{
    nb_game_manager_clear_records(self->manager);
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

static void nb_recent_games_class_init(NbRecentGamesClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "records/nb-recent-games", NB_TYPE_PARAGRAPH);
    NB_BIND_CHILDREN(klass, NbRecentGames, filled, sections, fate);
    NB_BIND_CALLBACKS(klass, clear_clicked_cb);
}

void nb_recent_games_attach(NbRecentGames *self, NbGameManager *manager)
{
    self->manager = manager;
    self->records = nb_game_manager_get_records(manager);
    g_signal_connect_object(self->records, "items-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

void nb_recent_games_show_kept(NbRecentGames *self)
{
    g_object_set(self->fate, "label", _("Quitting clears this list, but not your career."), NULL);
}
