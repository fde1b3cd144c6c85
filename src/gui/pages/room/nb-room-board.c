#include "gui/pages/room/nb-room-board.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/room/nb-field.h"
#include "gui/pages/room/nb-guest-list.h"
#include "gui/pages/room/nb-invitation.h"
#include "gui/pages/room/nb-room-news.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"
#include "modes/room/nb-room-words.h"

#include <glib/gi18n.h>

enum { MINUTE = 60 };

struct _NbRoomBoard {
    GtkBox parent_instance;
    GtkWidget *lobby;
    NbInvitation *invitation;
    NbParagraph *count;
    NbGuestList *guests;
    GtkWidget *tip;
    NbParagraph *advice;
    GtkWidget *move;
    GtkWidget *head;
    NbParagraph *title;
    GtkLabel *clock;
    NbParagraph *tally;
    GtkWidget *play;
    NbField *field;
    GtkWidget *results;
    NbGuestList *result;
    GtkWidget *news;
    GtkWidget *missed;
    NbParagraph *technique;
    GtkWidget *lesson;
    GtkLabel *standing_title;
    NbGuestList *standing;
    NbInvitation *late;
};

G_DEFINE_FINAL_TYPE(NbRoomBoard, nb_room_board, GTK_TYPE_BOX)

/* Takes @text. A label that is given the text it has would still be laid out anew. */
static void show_text(gpointer label, char *text)
{
    g_autofree char *wanted = NB_JOIN("", text);
    g_autofree char *shown = NULL;

    g_object_get(label, "label", &shown, NULL);
    if (g_strcmp0(shown, wanted) != 0) {
        g_object_set(label, "label", wanted, NULL);
    }
    g_free(text);
}

/* One low pane has room only for what matters most just now. */
static gboolean has_space(NbRoomBoard *self)
{
    return !nb_zoom_get_shape(self).is_low || nb_zoom_get_shape(self).is_wide;
}

static void show_lobby(NbRoomBoard *self, NbHost *host)
{
    const NbRoom *room = nb_host_get_room(host);
    const guint visitors =
        nb_room_get_guests(room)->len - (guint)(nb_room_find_number(room, NB_HOST_NUMBER) != NULL);
    const gboolean is_lonely = visitors == 0 && nb_property_get_flag(host, "is-lonely");

    if (is_lonely && !gtk_widget_get_visible(self->tip)) {
        nb_announce(GTK_WIDGET(self), nb_property_get_text(self->advice, "label"));
    }
    gtk_widget_set_visible(self->tip, is_lonely);
    nb_invitation_show(self->invitation, nb_host_get_hosting(host), has_space(self));
    show_text(self->count, nb_room_dup_count(room));
    show_text(self->move, nb_host_dup_move_label(host));
    nb_guest_list_show_room(self->guests, room);
}

static char *dup_clock(guint seconds)
{
    if (seconds == 0) {
        return NULL;
    }
    return g_strdup_printf("%u:%02u", seconds / MINUTE, seconds % MINUTE);
}

/* Takes @ranking. */
static void show_standing(NbRoomBoard *self, const char *title, GArray *ranking)
{
    if (!g_str_equal(gtk_label_get_text(self->standing_title), title)) {
        gtk_label_set_text(self->standing_title, title);
        nb_crowd_set_title(self->standing, title);
    }
    nb_guest_list_show_ranking(self->standing, ranking, FALSE);
    g_array_unref(ranking);
}

/* The field goes, so that nobody is left standing on it. */
static void show_results(NbRoomBoard *self, const NbRoom *room)
{
    const NbRound *round = nb_room_get_round(room);
    g_autoptr(GArray) ranking = nb_ranking_of_round(round);
    guint count = 0;
    const NbLesson *lesson = nb_round_find_missed(round, &count);

    nb_guest_list_show_ranking(self->result, ranking, TRUE);
    show_standing(self, _("All rounds"), nb_ranking_of_series(room));
    gtk_widget_set_visible(self->missed, lesson != NULL);
    if (lesson != NULL) {
        g_autofree char *action = g_strconcat("win.lesson::", lesson->name, NULL);

        show_text(self->technique, nb_round_dup_missed(round));
        nb_button_set_detailed_action(self->lesson, action);
    }
}

static void show_round(NbRoomBoard *self, const NbRoom *room)
{
    const NbRound *round = nb_room_get_round(room);

    show_text(self->title, nb_round_dup_title(round));
    show_text(self->tally, nb_round_dup_tally(round));
    show_text(self->clock, dup_clock(round->setup.seconds));
    gtk_widget_set_visible(GTK_WIDGET(self->field), !round->is_over);
    gtk_widget_set_visible(self->news, !round->is_over && has_space(self));
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->standing)), has_space(self));
    gtk_widget_set_visible(GTK_WIDGET(self->late), !round->is_over || has_space(self));
    gtk_widget_set_visible(self->results, round->is_over);
    if (round->is_over) {
        show_results(self, room);
        return;
    }
    gtk_widget_set_visible(self->missed, FALSE);
    nb_field_show(self->field, round);
    show_text(self->news, nb_round_dup_home_run(round));
    show_standing(self, _("This round"), nb_ranking_of_round(round));
}

static void nb_room_board_class_init(NbRoomBoardClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/room/nb-room-board", NB_TYPE_PAGE_LAYOUT, NB_TYPE_INVITATION,
                     NB_TYPE_PARAGRAPH, NB_TYPE_GUEST_LIST, NB_TYPE_FIELD);
    NB_BIND_CHILDREN(klass, NbRoomBoard, lobby, invitation, count, guests, tip, advice, move);
    NB_BIND_CHILDREN(klass, NbRoomBoard, head, title, clock, tally, play, field, results, result,
                     news);
    NB_BIND_CHILDREN(klass, NbRoomBoard, missed, technique, lesson, standing_title, standing, late);
}

static void nb_room_board_init(NbRoomBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_visible(self->tip, FALSE);
    nb_crowd_set_title(self->guests, _("Guests"));
    nb_crowd_set_title(self->result, _("This round"));
}

static void show_caption(NbInvitation *invitation, const NbRoom *room, const char *caption)
{
    if (nb_room_get_door(room).is_locked) {
        caption = _("The room is locked");
    }
    g_object_set(invitation, "caption", caption, NULL);
}

void nb_room_board_show(NbRoomBoard *self, NbHost *host)
{
    const NbRoom *room = nb_host_get_room(host);
    const gboolean has_begun = nb_room_get_round(room) != NULL;

    show_caption(self->invitation, room, _("Scan the code, or type this in a browser"));
    show_caption(self->late, room, _("You can still join"));
    gtk_widget_set_visible(self->lobby, !has_begun);
    gtk_widget_set_visible(self->head, has_begun);
    gtk_widget_set_visible(self->play, has_begun);
    if (has_begun) {
        nb_invitation_show(self->late, nb_host_get_hosting(host), FALSE);
        show_round(self, room);
    } else {
        show_lobby(self, host);
    }
}

GtkWidget *nb_room_board_get_home(const NbRoomBoard *self)
{
    if (gtk_widget_get_visible(self->lobby)) {
        return GTK_WIDGET(self->invitation);
    }
    if (gtk_widget_get_visible(self->results)) {
        return GTK_WIDGET(self->result);
    }
    return GTK_WIDGET(self->field);
}
