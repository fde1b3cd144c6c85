#include "gui/pages/room/nb-guest-dialog.h"

#include "core/nb-name.h"
#include "core/nb-properties.h"
#include "gui/dialogs/nb-question.h"
#include "gui/players/nb-name-field.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbGuestDialog {
    NbDialog parent_instance;
    NbNameField *name;
    GtkLabel *refusal;
    GtkWidget *freeing;
    NbRoom *room;
    guint number;
};

NB_DEFINE_WIDGET(NbGuestDialog, nb_guest_dialog, NB_TYPE_DIALOG)

static void finish(NbGuestDialog *self, void (*change)(NbRoom *room, NbGuest *guest))
{
    NbGuest *guest = nb_room_find_number(self->room, self->number);

    if (guest != NULL) {
        change(self->room, guest);
    }
    nb_dialog_return_to(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

/* No name gives the animal back. */
static void save_cb(NbGuestDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = nb_name_read(nb_name_field_finish(self->name), &error);
    NbGuest *guest = nb_room_find_number(self->room, self->number);

    if (name == NULL && !g_error_matches(error, NB_NAME_ERROR, NB_NAME_ERROR_EMPTY)) {
        nb_dialog_refuse(NB_DIALOG(self), self->refusal, error);
        return;
    }
    if (guest != NULL) {
        nb_room_rename(self->room, guest, name);
    }
    gtk_window_close(GTK_WINDOW(self));
}

static void free_cb(NbGuestDialog *self)
{
    finish(self, nb_room_free_seat);
}

static void remove_now_cb(NbGuestDialog *self)
{
    finish(self, nb_room_remove);
}

static void remove_cb(NbGuestDialog *self)
{
    g_autofree char *heading =
        g_strdup_printf(_("Remove %s from the room?"), gtk_window_get_title(GTK_WINDOW(self)));
    const NbQuestionText text = {
        .heading = heading,
        .body = _("Their games leave the results too."),
        .cancel = _("Cancel"),
        .accept = _("Remove from Room"),
        .is_destructive = TRUE,
    };

    g_signal_connect_object(nb_question_ask(GTK_WIDGET(self), &text), "answered::accept",
                            G_CALLBACK(remove_now_cb), self, G_CONNECT_SWAPPED);
}

static void nb_guest_dialog_class_init(NbGuestDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/room/nb-guest-dialog", NB_TYPE_NAME_FIELD, NB_TYPE_PARAGRAPH);
    NB_BIND_CHILDREN(klass, NbGuestDialog, name, refusal, freeing);
    NB_BIND_CALLBACKS(klass, save_cb, free_cb, remove_cb);
}

NbDialog *nb_guest_dialog_new(NbRoom *room, const NbGuest *guest)
{
    NbGuestDialog *self = g_object_new(NB_TYPE_GUEST_DIALOG, NULL);

    self->room = room;
    self->number = guest->number;
    nb_property_take_text(self, "title", nb_guest_dup_title(guest));
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->name),
                                   nb_guest_get_name(&(NbGuest){.number = guest->number}));
    if (guest->name != NULL) {
        gtk_editable_set_text(GTK_EDITABLE(self->name), guest->name);
    }
    gtk_widget_set_visible(self->freeing, guest->key != NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    return NB_DIALOG(self);
}
