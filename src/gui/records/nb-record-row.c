#include "gui/records/nb-record-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/records/nb-records-dialog.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-record-words.h"

#include <glib/gi18n.h>

struct _NbRecordRow {
    GtkBox parent_instance;
    NbShareButton *share; /* may be NULL */
    GtkWidget *tag;
};

NB_DEFINE_WIDGET(NbRecordRow, nb_record_row, GTK_TYPE_BOX)

static const NbRecord *record_of(const NbRecordRow *self)
{
    return nb_property_get_pointer(self, "record");
}

static gboolean is_readable(const NbGameState *game)
{
    return game->outcome != NB_OUTCOME_UNFINISHED;
}

static gboolean can_share(const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);

    return mode->game->dup_share != NULL && is_readable(game) && mode->game->accepts(game);
}

static void share_cb(NbRecordRow *self)
{
    const NbGameState *game = nb_record_get_game(record_of(self));

    if (can_share(game)) {
        nb_records_dialog_share(NB_RECORDS_DIALOG(gtk_widget_get_root(GTK_WIDGET(self))), game);
    }
    if (self->share != NULL) {
        nb_share_button_confirm(self->share);
    }
}

static void add_share_button(NbRecordRow *self, const NbMode *mode)
{
    self->share = g_object_new(NB_TYPE_SHARE_BUTTON, "focusable", FALSE, "offer",
                               _(mode->game->share_label), NULL);
    g_signal_connect_swapped(self->share, "clicked", G_CALLBACK(share_cb), self);
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->share), self->tag);
}

static char *dup_details(const NbGameState *game, NbCodeText (*spell)(NbCode code))
{
    if (!is_readable(game)) {
        return g_strdup(_("This game cannot be read at present."));
    }
    return nb_record_words_dup_details(game, spell);
}

static void name_item(NbRecordRow *self, const NbGameState *game)
{
    GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
    g_autofree char *details = dup_details(game, nb_code_spaced);
    g_autofree char *name =
        NB_JOIN(", ", nb_property_get_text(self, "heading"), details,
                nb_property_get_text(self, "date"), nb_property_get_text(self, "tag"));

    nb_set_accessible_name(item, name);
    if (GTK_IS_LIST_BOX_ROW(item) && nb_review_dialog_accepts(game)) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       _("Press Enter for the review."), -1);
    }
}

static void nb_record_row_class_init(NbRecordRowClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"record", NB_TYPE_RECORD}, {"attempts", G_TYPE_UINT},
                          {"won", G_TYPE_BOOLEAN}, {"heading", G_TYPE_STRING},
                          {"details", G_TYPE_STRING}, {"date", G_TYPE_STRING},
                          {"tag", G_TYPE_STRING}, {"has-review", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "records/nb-record-row");
    NB_BIND_CHILDREN(klass, NbRecordRow, tag);
}

void nb_record_row_show(NbRecordRow *self, NbRecord *record, gboolean is_of_career)
{
    const NbGameState *game = nb_record_get_game(record);
    g_autofree char *heading = nb_record_dup_heading(record);
    g_autofree char *details = dup_details(game, nb_code_text);
    g_autofree char *date = NULL;

    if (is_of_career && is_readable(game)) {
        date = nb_record_words_dup_date(game);
    }
    g_object_set(self, "record", record, "attempts", nb_game_state_count_attempts(game), "won",
                 game->outcome == NB_OUTCOME_WON, "heading", heading, "details", details, "date",
                 date, "tag", nb_record_words_get_tag(game), "has-review",
                 nb_review_dialog_accepts(game), NULL);
    if (!is_of_career && can_share(game)) {
        add_share_button(self, nb_mode_find(game->mode));
    }
    name_item(self, game);
}

void nb_record_row_review(GtkWidget *parent, const NbRecord *record)
{
    const NbGameState *game = nb_record_get_game(record);

    if (!nb_review_dialog_open(parent, game, nb_record_words_label(game).side)) {
        nb_announce(parent, _("This game has no review."));
    }
}

static gboolean key_cb(GtkWidget *list, G_GNUC_UNUSED GVariant *arguments, gpointer key)
{
    GtkWidget *item = gtk_widget_get_focus_child(list);
    NbRecordRow *self = NULL;

    if (item == NULL || !NB_IS_RECORD_ROW(gtk_widget_get_first_child(item))) {
        return FALSE;
    }
    self = NB_RECORD_ROW(gtk_widget_get_first_child(item));
    if (GPOINTER_TO_UINT(key) == GDK_KEY_c) {
        share_cb(self);
    } else {
        nb_record_row_review(list, record_of(self));
    }
    return TRUE;
}

void nb_record_row_install_keys(GtkWidget *list)
{
    static const guint keys[] = {GDK_KEY_c, GDK_KEY_e};
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_keyval_trigger_new(keys[i], GDK_CONTROL_MASK),
                             gtk_callback_action_new(key_cb, GUINT_TO_POINTER(keys[i]), NULL)));
    }
    gtk_widget_add_controller(list, shortcuts);
}
