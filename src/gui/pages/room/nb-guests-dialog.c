#include "gui/pages/room/nb-guests-dialog.h"

#include "core/nb-properties.h"
#include "gui/pages/room/nb-guest-dialog.h"
#include "gui/pages/room/nb-room-news.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-text-row.h"

#include <glib/gi18n.h>

struct _NbGuestsDialog {
    NbDialog parent_instance;
    NbParagraph *summary;
    GtkListBox *list;
    GtkCheckButton *lock;
    NbRoom *room;
    GtkWidget *rows[NB_MOST_GUESTS + 1]; /* by number; hidden once the guest has gone */
    guint timer;                         /* falling silent is no change of the room */
};

NB_DEFINE_WIDGET(NbGuestsDialog, nb_guests_dialog, NB_TYPE_DIALOG)

static const char *find_state(const NbGuestsDialog *self, const NbGuest *guest)
{
    if (guest->key == NULL && guest->number != NB_HOST_NUMBER) {
        return _("Seat is free");
    }
    if (nb_guest_is_away(guest, nb_room_get_context(self->room)->time->monotonic())) {
        return _("Away");
    }
    return NULL;
}

static void show_seat(NbGuestsDialog *self, guint number, int position)
{
    const NbGuest *guest = nb_room_find_number(self->room, number);

    if (guest != NULL && self->rows[number] == NULL) {
        self->rows[number] = g_object_new(NB_TYPE_TEXT_ROW, "activatable", TRUE, NULL);
        gtk_list_box_insert(self->list, self->rows[number], position);
    }
    if (guest != NULL) {
        nb_property_take_text(self->rows[number], "title", nb_guest_dup_title(guest));
        g_object_set(self->rows[number], "tag", find_state(self, guest), NULL);
    }
    if (self->rows[number] != NULL) {
        gtk_widget_set_visible(self->rows[number], guest != NULL);
    }
}

static gboolean refresh_cb(gpointer dialog)
{
    NbGuestsDialog *self = dialog;
    g_autofree char *count = nb_room_dup_count(self->room);
    const char *const hints[] = {
        [FALSE] = NULL, [TRUE] = _("Choose a guest to rename, to free their seat or to remove.")};
    const gboolean has_guests = nb_room_get_guests(self->room)->len > 0;
    int position = 0;

    for (guint number = 0; number <= NB_MOST_GUESTS; number++) {
        show_seat(self, number, position);
        position += self->rows[number] != NULL;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->list), has_guests);
    nb_property_take_text(self->summary, "label", NB_JOIN("\n", count, hints[has_guests]));
    return G_SOURCE_CONTINUE;
}

static void picked_cb(NbGuestsDialog *self, const GtkWidget *row)
{
    for (guint number = 0; number <= NB_MOST_GUESTS; number++) {
        const NbGuest *guest = nb_room_find_number(self->room, number);

        if (self->rows[number] == row && guest != NULL) {
            nb_dialog_present(nb_guest_dialog_new(self->room, guest), GTK_WIDGET(self));
        }
    }
}

static void lock_cb(NbGuestsDialog *self)
{
    NbDoor door = nb_room_get_door(self->room);

    door.is_locked = gtk_check_button_get_active(self->lock);
    nb_room_set_door(self->room, door);
}

static void unrealize(GtkWidget *widget)
{
    NbGuestsDialog *self = NB_GUESTS_DIALOG(widget);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->room, self);
    GTK_WIDGET_CLASS(nb_guests_dialog_parent_class)->unrealize(widget);
}

static void nb_guests_dialog_class_init(NbGuestsDialogClass *klass)
{
    GTK_WIDGET_CLASS(klass)->unrealize = unrealize;
    NB_LOAD_TEMPLATE(klass, "pages/room/nb-guests-dialog", NB_TYPE_PARAGRAPH);
    NB_BIND_CHILDREN(klass, NbGuestsDialog, summary, list, lock);
    NB_BIND_CALLBACKS(klass, picked_cb, lock_cb);
}

NbDialog *nb_guests_dialog_new(NbRoom *room)
{
    NbGuestsDialog *self = g_object_new(NB_TYPE_GUESTS_DIALOG, NULL);

    self->room = room;
    self->timer = g_timeout_add_seconds(1, refresh_cb, self);
    gtk_check_button_set_active(self->lock, nb_room_get_door(room).is_locked);
    g_signal_connect_swapped(room, "changed", G_CALLBACK(refresh_cb), self);
    refresh_cb(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->summary));
    return NB_DIALOG(self);
}
