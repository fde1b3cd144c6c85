#include "gui/records/nb-record-row.h"

#include "core/nb-clock.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-mode.h"

#include <glib/gi18n.h>

struct _NbRecordRow {
    GtkListBoxRow parent_instance;
    GtkLabel *heading;
    GtkLabel *details;
    GtkLabel *outcome;
    NbShareButton *share;
    const NbMode *mode;
    NbRecord *record;
};

G_DEFINE_FINAL_TYPE(NbRecordRow, nb_record_row, GTK_TYPE_LIST_BOX_ROW)

/* A win is the usual end, and goes without saying. */
static char *dup_outcome(const NbMode *mode, const NbGameState *game)
{
    static const char *const words[] = {
        [NB_OUTCOME_GAVE_UP] = N_("Given up"),
        [NB_OUTCOME_LOST] = N_("Lost"),
        [NB_OUTCOME_DRAWN] = N_("Draw"),
    };

    if (mode->dup_outcome != NULL) {
        return mode->dup_outcome(game);
    }
    if (words[game->outcome] == NULL) {
        return NULL;
    }
    return g_strdup(_(words[game->outcome]));
}

static void append_mode_detail(GString *details, const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);
    g_autofree char *detail = NULL;

    if (mode->dup_detail != NULL) {
        detail = mode->dup_detail(game);
        g_string_append_printf(details, " · %s", detail);
    }
}

static char *dup_details(const NbGameState *game, NbCodeText (*spell)(NbCode code))
{
    const NbCodeText secret = spell(nb_game_state_get_side(game, 0)->secret);
    g_autofree char *rules = nb_rules_describe(game->rules);
    g_autofree char *time = nb_clock_format(game->elapsed);
    GString *details = g_string_new(rules);

    if (secret.str[0] != '\0') {
        g_string_append_printf(details, _(" · Secret %s"), secret.str);
    }
    g_string_append_printf(details, " · %s", time);
    if (nb_game_state_is_coached(game)) {
        g_string_append_printf(details, " · %s", _("Coached"));
    }
    append_mode_detail(details, game);
    return g_string_free(details, FALSE);
}

static void review_action(GtkWidget *row, G_GNUC_UNUSED const char *name,
                          G_GNUC_UNUSED GVariant *parameter)
{
    nb_review_dialog_open(row, nb_record_get_game(NB_RECORD_ROW(row)->record));
}

static void offer_review(NbRecordRow *self)
{
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), TRUE);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "record.review");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _("Press Enter for the review."), -1);
}

static void share_action(GtkWidget *row, G_GNUC_UNUSED const char *name,
                         G_GNUC_UNUSED GVariant *parameter)
{
    const NbRecordRow *self = NB_RECORD_ROW(row);
    g_autofree char *text = self->mode->dup_share(nb_record_get_game(self->record), NULL);

    nb_share_text(row, text);
    nb_share_button_confirm(self->share);
}

static void offer_share(NbRecordRow *self)
{
    const gboolean can_share = self->mode->dup_share != NULL;

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "record.share", can_share);
    gtk_widget_set_visible(GTK_WIDGET(self->share), can_share);
    if (can_share) {
        nb_share_button_offer(self->share, _(self->mode->share_label), FALSE);
    }
}

static void show_record(NbRecordRow *self)
{
    const NbGameState *game = nb_record_get_game(self->record);
    g_autofree char *heading = nb_record_dup_heading(self->record);
    g_autofree char *details = dup_details(game, nb_code_text);
    g_autofree char *spoken = dup_details(game, nb_code_spaced);
    g_autofree char *outcome = dup_outcome(self->mode, game);
    g_autofree char *name = g_strjoin(", ", heading, spoken, outcome, NULL);

    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->details, details);
    nb_label_show_text(self->outcome, outcome);
    nb_set_accessible_name(GTK_WIDGET(self), name);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_RECORD_ROW(object)->record);
    G_OBJECT_CLASS(nb_record_row_parent_class)->dispose(object);
}

static void nb_record_row_class_init(NbRecordRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_install_action(widget_class, "record.review", NULL, review_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "record.review",
                                        NULL);
    gtk_widget_class_install_action(widget_class, "record.share", NULL, share_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "record.share",
                                        NULL);
    g_type_ensure(NB_TYPE_SHARE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("records/nb-record-row"));
    gtk_widget_class_bind_template_child(widget_class, NbRecordRow, heading);
    gtk_widget_class_bind_template_child(widget_class, NbRecordRow, details);
    gtk_widget_class_bind_template_child(widget_class, NbRecordRow, outcome);
    gtk_widget_class_bind_template_child(widget_class, NbRecordRow, share);
}

static void nb_record_row_init(NbRecordRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *nb_record_row_new(NbRecord *record)
{
    NbRecordRow *self = g_object_new(NB_TYPE_RECORD_ROW, NULL);

    self->record = g_object_ref(record);
    self->mode = nb_mode_find(nb_record_get_game(record)->mode);
    show_record(self);
    offer_share(self);
    if (nb_review_dialog_accepts(nb_record_get_game(record))) {
        offer_review(self);
    }
    return GTK_WIDGET(self);
}
