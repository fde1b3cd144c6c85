#include "gui/pages/room/nb-room-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"
#include "gui/pages/room/nb-guests-dialog.h"
#include "gui/pages/room/nb-own-game.h"
#include "gui/pages/room/nb-room-board.h"
#include "gui/pages/room/nb-room-news.h"
#include "gui/widgets/nb-notice-bar.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>

enum { MINUTE = 60 };

static const guint clock_minutes[] = {0, 1, 2, 3, 5, 10, 15};

struct _NbRoomPage {
    NbPage parent_instance;
    NbNoticeBar *adrift;
    GtkWidget *closed;
    NbParagraph *reason;
    GtkButton *open;
    GtkButton *move;
    NbRoomBoard *board;
    NbOwnGame *own;
    GtkWidget *setup;
    GtkButton *level;
    GtkButton *clock;
    GtkWidget *tools;
    GtkWidget *turn;
    GtkWidget *end;
    GtkButton *play;
    NbHost *host;
    NbRoom *room;
    NbRoomNews news;
    NbRoundSetup next; /* but for its rules */
    gboolean shows_own;
};

G_DEFINE_FINAL_TYPE(NbRoomPage, nb_room_page, NB_TYPE_PAGE)

static gboolean is_open(const NbRoomPage *self)
{
    return nb_property_get_flag(self->host, "is-open");
}

static gboolean is_in_round(const NbRoomPage *self)
{
    return nb_room_get_round(self->room) != NULL && !nb_room_get_round(self->room)->is_over;
}

static void show_label(GtkButton *button, const char *label)
{
    if (g_strcmp0(gtk_button_get_label(button), label) != 0) {
        nb_button_show_label(button, label);
    }
}

static void show_closed(NbRoomPage *self)
{
    const char *trouble = nb_property_get_text(self->host, "trouble");
    const gboolean was_left = nb_host_has_left_room(self->host);
    const char *const states[] = {
        [FALSE] = _("No room is open."), [TRUE] = _("A room was not closed.")};
    const char *const labels[] = {[FALSE] = _("Open a Room"), [TRUE] = _("Reopen the Room")};
    g_autofree char *reason = NB_JOIN("\n", states[was_left], trouble);
    g_autofree char *move = NULL;

    if (trouble != NULL) {
        move = nb_host_dup_move_label(self->host);
    } else if (g_strcmp0(reason, nb_property_get_text(self->reason, "label")) != 0 && was_left) {
        nb_announce(GTK_WIDGET(self), reason);
    }
    g_object_set(self->reason, "label", reason, NULL);
    show_label(self->open, labels[was_left]);
    show_label(self->move, move);
}

static void show_adrift_cb(NbRoomPage *self)
{
    g_autofree char *move = NULL;

    if (!nb_property_get_flag(self->host, "is-adrift")) {
        nb_notice_bar_hide(self->adrift);
        return;
    }
    move = nb_host_dup_move_label(self->host);
    if (move == NULL) {
        move = g_strdup(_("Move the Room"));
    }
    nb_notice_bar_show(
        self->adrift,
        _("This computer no longer has the room’s address, so guests cannot reach it."), move);
}

static const char *get_play_label(const NbRoomPage *self)
{
    if (nb_room_find_number(self->room, NB_HOST_NUMBER) == NULL) {
        return _("Play Along");
    }
    if (nb_room_find_own_entry(self->room) == NULL) {
        return _("Only Watch");
    }
    if (self->shows_own) {
        return _("Show Everyone");
    }
    return _("My Game");
}

static void show_setup(NbRoomPage *self)
{
    g_autofree char *level =
        g_strdup_printf(_("Puzzle: %s"), nb_puzzle_level_get_title(self->next.level));
    g_autofree char *clock = g_strdup_printf(_("Clock: %u min"), self->next.seconds / MINUTE);
    const char *const clocks[] = {[FALSE] = _("No clock"), [TRUE] = clock};

    show_label(self->level, level);
    show_label(self->clock, clocks[self->next.seconds > 0]);
}

static void show_controls(NbRoomPage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const gboolean has_room = is_open(self) || nb_host_has_left_room(self->host);

    gtk_widget_set_visible(self->setup, is_open(self) && !is_in_round(self));
    gtk_widget_set_visible(self->tools, has_room);
    gtk_widget_set_visible(self->turn, is_open(self));
    gtk_widget_set_visible(self->end, is_in_round(self));
    show_label(self->play, get_play_label(self));
    gtk_widget_action_set_enabled(widget, "room.begin", is_open(self) && !is_in_round(self));
    gtk_widget_action_set_enabled(widget, "room.end", is_open(self) && is_in_round(self));
    gtk_widget_action_set_enabled(widget, "room.play", is_open(self));
    gtk_widget_action_set_enabled(widget, "room.guests", has_room);
    gtk_widget_action_set_enabled(widget, "room.close", has_room);
    gtk_widget_action_set_enabled(widget, "room.export", nb_room_get_round(self->room) != NULL);
}

/* Returns where the focus belongs. */
static GtkWidget *show_view(NbRoomPage *self)
{
    gtk_widget_set_visible(self->closed, !is_open(self));
    gtk_widget_set_visible(GTK_WIDGET(self->own), self->shows_own);
    gtk_widget_set_visible(GTK_WIDGET(self->board), is_open(self) && !self->shows_own);
    if (!is_open(self)) {
        show_closed(self);
        return GTK_WIDGET(self->open);
    }
    if (self->shows_own) {
        nb_own_game_show(self->own, self->room);
        return nb_own_game_get_home(self->own);
    }
    nb_room_board_show(self->board, self->host);
    return nb_room_board_get_home(self->board);
}

static NbGameModel *find_own_model(const NbRoomPage *self)
{
    const NbEntry *entry = nb_room_find_own_entry(self->room);

    if (!self->shows_own || nb_entry_get_stage(entry) == NB_ENTRY_OVER) {
        return NULL;
    }
    return nb_entry_get_model(entry);
}

static void refresh_cb(NbRoomPage *self)
{
    const GtkWidget *before = nb_property_get_pointer(self, "home");
    GtkWidget *home = NULL;

    self->shows_own &= is_open(self) && nb_room_find_own_entry(self->room) != NULL;
    nb_room_news_tell(&self->news);
    home = show_view(self);
    g_object_set(self, "home", home, "model", find_own_model(self), NULL);
    if (home != before) {
        nb_page_take_focus(NB_PAGE(self));
    }
    show_controls(self);
}

static void begin_round(NbRoomPage *self)
{
    const NbGameManager *manager = nb_property_get_pointer(self, "manager");
    g_autoptr(GError) error = NULL;

    self->next.rules = (NbRules){nb_game_manager_get_rules(manager).length,
                                 nb_game_manager_get_wanted_rules(manager).allow_zero};
    if (nb_room_begin_round(self->room, self->next, &error)) {
        self->shows_own = TRUE;
        refresh_cb(self);
    } else {
        nb_question_tell(GTK_WIDGET(self), error->message, NULL);
    }
}

static void begin_action(NbRoomPage *self, G_GNUC_UNUSED const char *name, GVariant *kind)
{
    self->next.kind = (guint)g_variant_get_int32(kind) % NB_ROUND_KIND_COUNT;
    begin_round(self);
}

static void end_cb(NbRoomPage *self)
{
    nb_room_end_round(self->room);
    refresh_cb(self);
}

/* A round that all have played out has ended by itself. */
static void end_action(NbRoomPage *self)
{
    g_autofree char *tally = nb_round_dup_tally(nb_room_get_round(self->room));
    const NbQuestionText text = {
        .heading = _("Some are still playing. End the round?"),
        .body = tally,
        .cancel = _("Keep Playing"),
        .accept = _("End Round"),
        .is_destructive = TRUE,
    };

    if (nb_room_get_guests(self->room)->len == 0) {
        end_cb(self);
        return;
    }
    g_signal_connect_object(nb_question_ask(GTK_WIDGET(self), &text), "answered::accept",
                            G_CALLBACK(end_cb), self, G_CONNECT_SWAPPED);
}

static void play_action(NbRoomPage *self)
{
    NbGuest *host = nb_room_find_number(self->room, NB_HOST_NUMBER);

    if (host == NULL) {
        nb_room_seat_host(self->room);
    } else if (nb_room_find_own_entry(self->room) == NULL) {
        nb_room_remove(self->room, host);
    }
    self->shows_own = !self->shows_own;
    refresh_cb(self);
}

static void level_action(NbRoomPage *self)
{
    self->next.level = (self->next.level + 1) % NB_PUZZLE_LEVEL_COUNT;
    show_setup(self);
    nb_announce(GTK_WIDGET(self), gtk_button_get_label(self->level));
}

static void clock_action(NbRoomPage *self)
{
    gsize next = 0;

    while (next < G_N_ELEMENTS(clock_minutes) &&
           clock_minutes[next] * MINUTE <= self->next.seconds) {
        next++;
    }
    self->next.seconds = clock_minutes[next % G_N_ELEMENTS(clock_minutes)] * MINUTE;
    show_setup(self);
    nb_announce(GTK_WIDGET(self), gtk_button_get_label(self->clock));
}

static void guests_action(NbRoomPage *self)
{
    nb_dialog_present(nb_guests_dialog_new(self->room), GTK_WIDGET(self));
}

static void open_action(NbRoomPage *self)
{
    nb_host_open(self->host);
}

static void move_cb(NbRoomPage *self)
{
    nb_host_ask_to_move(self->host);
}

static void export_action(NbRoomPage *self)
{
    nb_host_ask_to_export(self->host);
}

static void close_action(NbRoomPage *self)
{
    nb_host_ask_to_close(self->host, FALSE);
}

/* Another round of the last kind. One that is in play must end first. */
static void new_game(NbPage *page)
{
    NbRoomPage *self = NB_ROOM_PAGE(page);

    if (!is_open(self)) {
        open_action(self);
    } else if (is_in_round(self)) {
        end_action(self);
    } else {
        begin_round(self);
    }
}

/* Also when a room that was left opens again. */
static void take_up_round_cb(NbRoomPage *self)
{
    const NbRound *round = nb_room_get_round(self->room);
    const NbEntry *own = nb_room_find_own_entry(self->room);

    if (round != NULL) {
        self->next.kind = round->setup.kind;
        self->next.level = round->setup.level;
        self->shows_own = own != NULL && nb_entry_get_stage(own) != NB_ENTRY_OVER;
    }
}

static void attach(NbPage *page, G_GNUC_UNUSED NbGameManager *manager,
                   G_GNUC_UNUSED GSettings *settings)
{
    NbRoomPage *self = NB_ROOM_PAGE(page);

    self->host = nb_host_of(self);
    self->room = nb_host_get_room(self->host);
    take_up_round_cb(self);
    nb_room_news_start(&self->news, GTK_WIDGET(self), self->room);
    nb_page_follow(self, self->room, "changed", G_CALLBACK(refresh_cb));
    nb_page_follow(self, self->host, "notify::is-open", G_CALLBACK(take_up_round_cb));
    nb_page_follow(self, self->host, "notify", G_CALLBACK(refresh_cb));
    nb_page_follow(self, self->host, "notify::is-adrift", G_CALLBACK(show_adrift_cb));
    show_setup(self);
    refresh_cb(self);
    show_adrift_cb(self);
}

static void unroot(GtkWidget *widget)
{
    nb_room_news_stop(&NB_ROOM_PAGE(widget)->news);
    GTK_WIDGET_CLASS(nb_room_page_parent_class)->unroot(widget);
}

static void fit_cb(NbRoomPage *self)
{
    GtkOrientation orientation = GTK_ORIENTATION_VERTICAL;

    if (nb_zoom_get_shape(self).is_wide) {
        orientation = GTK_ORIENTATION_HORIZONTAL;
    }
    g_object_set(self->setup, "orientation", orientation, NULL);
    g_object_set(self->tools, "orientation", orientation, NULL);
    if (nb_property_get_pointer(self, "home") != NULL) {
        refresh_cb(self);
    }
}

static void add_actions(NbRoomPageClass *klass)
{
    nb_template_add_action(klass, "room.open", NULL, G_CALLBACK(open_action));
    nb_template_add_action(klass, "room.move", NULL, G_CALLBACK(move_cb));
    nb_template_add_action(klass, "room.begin", "i", G_CALLBACK(begin_action));
    nb_template_add_action(klass, "room.level", NULL, G_CALLBACK(level_action));
    nb_template_add_action(klass, "room.clock", NULL, G_CALLBACK(clock_action));
    nb_template_add_action(klass, "room.end", NULL, G_CALLBACK(end_action));
    nb_template_add_action(klass, "room.play", NULL, G_CALLBACK(play_action));
    nb_template_add_action(klass, "room.guests", NULL, G_CALLBACK(guests_action));
    nb_template_add_action(klass, "room.export", NULL, G_CALLBACK(export_action));
    nb_template_add_action(klass, "room.close", NULL, G_CALLBACK(close_action));
}

static void nb_room_page_class_init(NbRoomPageClass *klass)
{
    GTK_WIDGET_CLASS(klass)->unroot = unroot;
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_PAGE_CLASS(klass)->new_game = new_game;
    add_actions(klass);
    NB_LOAD_TEMPLATE(klass, "pages/room/nb-room-page", NB_TYPE_NOTICE_BAR, NB_TYPE_PARAGRAPH,
                     NB_TYPE_ROOM_BOARD, NB_TYPE_OWN_GAME);
    NB_BIND_CHILDREN(klass, NbRoomPage, adrift, closed, reason, open, move, board, own);
    NB_BIND_CHILDREN(klass, NbRoomPage, setup, level, clock, tools, turn, end, play);
    NB_BIND_CALLBACKS(klass, move_cb);
}

static void nb_room_page_init(NbRoomPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_zoom_watch(self, G_CALLBACK(fit_cb));
}
