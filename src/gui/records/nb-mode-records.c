#include "gui/records/nb-mode-records.h"

#include "gui/records/nb-record-row.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-text-row.h"

#include <glib/gi18n.h>

struct _NbModeRecords {
    GtkBox parent_instance;
    NbParagraph *heading;
    GtkListBox *summaries;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(NbModeRecords, nb_mode_records, GTK_TYPE_BOX)

static GPtrArray *list_records(NbRecordList *records, const NbMode *mode)
{
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(records)); i++) {
        g_autoptr(NbRecord) record = g_list_model_get_item(G_LIST_MODEL(records), i);

        if (g_str_equal(nb_record_get_game(record)->mode, mode->name)) {
            g_ptr_array_add(found, record);
        }
    }
    return found;
}

static GPtrArray *list_games(const GPtrArray *records, guint length)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);

    for (guint i = 0; i < records->len; i++) {
        const NbGameState *game = nb_record_get_game(g_ptr_array_index(records, i));

        if (game->rules.length == length) {
            g_ptr_array_add(games, nb_game_state_copy(game));
        }
    }
    return games;
}

static void add_summary(NbModeRecords *self, const NbMode *mode, const GPtrArray *records,
                        guint length)
{
    g_autoptr(GPtrArray) games = list_games(records, length);
    g_autofree char *title = nb_rules_describe((NbRules){.length = length});
    g_autofree char *summary = nb_mode_dup_summary(mode, games);

    if (summary != NULL) {
        gtk_list_box_append(self->summaries,
                            g_object_new(NB_TYPE_TEXT_ROW, "title", title, "body", summary, NULL));
        gtk_widget_set_visible(GTK_WIDGET(self->summaries), TRUE);
    }
}

static void row_activated_cb(GtkWidget *list, GObject *item)
{
    nb_record_row_review(list, g_object_get_data(item, "record"));
}

static void add_row(NbModeRecords *self, NbRecord *record)
{
    NbRecordRow *row = g_object_new(NB_TYPE_RECORD_ROW, NULL);
    GtkWidget *item = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", row, "selectable", FALSE, NULL);

    g_object_set_data(G_OBJECT(item), "record", record);
    gtk_widget_add_css_class(item, "text-row");
    nb_record_row_show(row, record, FALSE);
    gtk_list_box_append(self->rows, item);
}

static void nb_mode_records_class_init(NbModeRecordsClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "records/nb-mode-records", NB_TYPE_PARAGRAPH);
    NB_BIND_CHILDREN(klass, NbModeRecords, heading, summaries, rows);
}

static void nb_mode_records_init(NbModeRecords *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self->rows, "row-activated", G_CALLBACK(row_activated_cb), NULL);
    nb_record_row_install_keys(GTK_WIDGET(self->rows));
}

GtkWidget *nb_mode_records_new(NbRecordList *records, const NbMode *mode)
{
    g_autoptr(GPtrArray) own = list_records(records, mode);
    const gboolean is_alone = own->len == g_list_model_get_n_items(G_LIST_MODEL(records));
    NbModeRecords *self = g_object_new(NB_TYPE_MODE_RECORDS, NULL);

    g_object_set(self->heading, "label", _(mode->title), NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->heading), !is_alone || mode != nb_mode_default());
    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        add_summary(self, mode, own, length);
    }
    for (guint left = own->len; left > 0; left--) {
        add_row(self, g_ptr_array_index(own, left - 1));
    }
    return GTK_WIDGET(self);
}
