#include "gui/players/nb-seat-dialog.h"

#include "gui/players/nb-player-list.h"
#include "gui/widgets/nb-template.h"

struct _NbSeatDialog {
    NbDialog parent_instance;
    GtkLabel *refusal;
    NbPlayerList *list;
    const NbOpponent *friends;
    guint index;
};

NB_DEFINE_WIDGET(NbSeatDialog, nb_seat_dialog, NB_TYPE_DIALOG)

static char *dup_choice(NbSeatDialog *self, guint slot, GError **error)
{
    const char *typed = nb_player_list_get_typed(self->list);
    g_autofree char *name = NULL;

    if (slot != 0) {
        typed = nb_player_get_card(nb_player_at(slot)).name;
    }
    if (typed[0] != '\0') {
        name = nb_name_read(typed, error);
    }
    if (typed[0] != '\0' && name == NULL) {
        return NULL;
    }
    return nb_opponent_dup_choice(self->friends, self->index, name, error);
}

static void picked_cb(NbSeatDialog *self, guint slot)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *choice = dup_choice(self, slot, &error);

    if (choice == NULL) {
        nb_dialog_refuse(NB_DIALOG(self), self->refusal, error);
    } else {
        nb_dialog_finish(NB_DIALOG(self), "win.play-choice", choice);
    }
}

static void nb_seat_dialog_class_init(NbSeatDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "players/nb-seat-dialog", NB_TYPE_PLAYER_LIST);
    NB_BIND_CHILDREN(klass, NbSeatDialog, refusal, list);
    NB_BIND_CALLBACKS(klass, picked_cb);
}

NbDialog *nb_seat_dialog_new(const NbOpponent *friends, guint index)
{
    NbSeatDialog *self = g_object_new(NB_TYPE_SEAT_DIALOG, NULL);

    self->friends = friends;
    self->index = index;
    nb_player_list_offer_friends(self->list, nb_opponent_find_registered(friends, 1 - index));
    nb_widget_focus_first(GTK_WIDGET(self->list));
    return NB_DIALOG(self);
}
