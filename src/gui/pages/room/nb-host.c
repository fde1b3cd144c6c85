#include "gui/pages/room/nb-host.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"
#include "gui/dialogs/nb-save-dialog.h"
#include "platform/nb-desktop.h"
#include "room/nb-results.h"
#include "store/nb-export.h"

#include <glib/gi18n.h>

enum { LONELY_SECONDS = 40 };

typedef enum { THEN_GO_ON, THEN_CLOSE, THEN_QUIT } Sequel;

struct _NbHost {
    GObject parent_instance;
    GtkWindow *window;
    GtkApplication *application;
    NbClassroom *classroom;
    NbHosting *hosting;
    NbPlace place;
    const char *other_address; /* that the host is asked about */
    GFile *file;               /* while its export waits for the reviews */
    NbQuestion *waiting;       /* that says so */
    Sequel sequel;
    guint inhibition;
    guint lonely_timer;
};

G_DEFINE_FINAL_TYPE(NbHost, nb_host, G_TYPE_OBJECT)

static gboolean lonely_cb(gpointer host)
{
    NB_HOST(host)->lonely_timer = 0;
    g_object_set(host, "is-lonely", TRUE, NULL);
    return G_SOURCE_REMOVE;
}

static void stop_watching(NbHost *self)
{
    g_clear_handle_id(&self->lonely_timer, g_source_remove);
    nb_desktop_stay_awake(FALSE);
    if (self->inhibition != 0) {
        gtk_application_uninhibit(self->application, self->inhibition);
        self->inhibition = 0;
    }
}

static void watch(NbHost *self)
{
    stop_watching(self);
    self->lonely_timer = g_timeout_add_seconds(LONELY_SECONDS, lonely_cb, self);
    self->inhibition = gtk_application_inhibit(
        self->application, self->window,
        GTK_APPLICATION_INHIBIT_SUSPEND | GTK_APPLICATION_INHIBIT_IDLE, _("A room is open."));
    nb_desktop_stay_awake(TRUE);
}

static void close_room(NbHost *self)
{
    stop_watching(self);
    g_clear_object(&self->file);
    nb_hosting_close(self->hosting);
    g_object_set(self, "trouble", NULL, "is-lonely", FALSE, NULL);
    if (self->sequel == THEN_QUIT) {
        gtk_window_close(self->window);
    }
}

static void write_results(NbHost *self, GFile *file)
{
    g_autofree char *csv = nb_results_dup_csv(nb_host_get_room(self));
    g_autoptr(GError) error = NULL;

    if (!nb_export_bytes(file, csv, strlen(csv), &error)) {
        nb_question_tell(GTK_WIDGET(self->window), _("The results could not be exported."),
                         error->message);
    } else if (self->sequel == THEN_GO_ON) {
        nb_question_tell(GTK_WIDGET(self->window), _("The results were exported."), NULL);
    } else {
        close_room(self);
    }
}

static void export_now_cb(NbHost *self)
{
    g_autoptr(GFile) file = g_steal_pointer(&self->file);
    g_autoptr(NbHost) held = g_object_ref(self); /* the window may close */

    if (file != NULL) {
        write_results(held, file);
    }
}

static void export_if_ready_cb(NbHost *self)
{
    GFile *file = NULL;

    if (self->file == NULL || nb_room_is_reviewing(nb_host_get_room(self))) {
        return;
    }
    file = g_steal_pointer(&self->file);
    if (self->waiting != NULL) {
        gtk_window_close(GTK_WINDOW(self->waiting));
    }
    self->file = file;
    export_now_cb(self);
}

static void call_off_cb(NbHost *self)
{
    g_clear_object(&self->file);
}

static NbQuestion *ask(NbHost *self, const NbQuestionText *text, GCallback accept)
{
    NbQuestion *question = nb_question_ask(GTK_WIDGET(self->window), text);

    g_signal_connect_object(question, "answered::accept", accept, self, G_CONNECT_SWAPPED);
    return question;
}

/* The reviews of a class at five digits can take minutes. */
static gboolean chosen_cb(gpointer host)
{
    NbHost *self = host;
    const NbQuestionText text = {
        .heading = _("The results will be exported when the last stars are in."),
        .body = _("If you do not wait, some stars and places may be too low."),
        .cancel = _("Cancel"),
        .accept = _("Export Now"),
    };

    export_if_ready_cb(self);
    if (self->file != NULL) {
        g_set_weak_pointer(&self->waiting, ask(self, &text, G_CALLBACK(export_now_cb)));
        g_signal_connect_object(self->waiting, "answered::cancel", G_CALLBACK(call_off_cb), self,
                                G_CONNECT_SWAPPED);
    }
    return G_SOURCE_REMOVE;
}

/* The file dialog is still open, and would take a message with it. It may also outlive the window.
 */
static void save_cb(GObject *host, GFile *file)
{
    if (NB_HOST(host)->window != NULL) {
        g_set_object(&NB_HOST(host)->file, file);
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, chosen_cb, g_object_ref(host), g_object_unref);
    }
}

static void ask_for_file(NbHost *self)
{
    g_autoptr(GDateTime) now =
        nb_time_source_now(nb_room_get_context(nb_host_get_room(self))->time);
    g_autofree char *when = g_date_time_format(now, "%F-%H%M");
    g_autofree char *name = g_strdup_printf(_("number-baseball-room-%s.csv"), when);

    nb_save_dialog_ask(GTK_WIDGET(self->window),
                       (NbSaveWords){_("Export Results"), _("Save"), name}, save_cb,
                       G_OBJECT(self));
}

static void let_go_cb(NbHost *self)
{
    stop_watching(self);
    if (self->hosting != NULL) {
        g_signal_handlers_disconnect_by_data(nb_host_get_room(self), self);
    }
    g_clear_object(&self->hosting);
    g_clear_object(&self->file);
    g_clear_weak_pointer(&self->waiting);
    g_clear_object(&self->classroom);
    self->window = NULL;
}

static void nb_host_class_init(NbHostClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"is-open", G_TYPE_BOOLEAN}, {"is-adrift", G_TYPE_BOOLEAN},
                          {"is-lonely", G_TYPE_BOOLEAN}, {"trouble", G_TYPE_STRING});
}

static void nb_host_init(G_GNUC_UNUSED NbHost *self) {}

NbHost *nb_host_install(GtkWindow *window, NbClassroom *classroom)
{
    NbHost *self = g_object_new(NB_TYPE_HOST, NULL);

    self->window = window;
    self->application = gtk_window_get_application(window);
    self->classroom = g_object_ref(classroom);
    g_object_set_data_full(G_OBJECT(window), "host", self, g_object_unref);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(let_go_cb), self);
    return self;
}

NbHost *nb_host_of(gpointer widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), "host");
}

NbHosting *nb_host_get_hosting(NbHost *self)
{
    if (self->hosting == NULL) {
        NbModeState *state = nb_classroom_enter(self->classroom, nb_mode_of_room());

        self->hosting = nb_hosting_new(NB_ROOM(state->activity));
        g_object_bind_property(self->hosting, "is-open", self, "is-open", G_BINDING_DEFAULT);
        g_object_bind_property(self->hosting, "is-adrift", self, "is-adrift", G_BINDING_DEFAULT);
        g_signal_connect_swapped(state->activity, "changed", G_CALLBACK(export_if_ready_cb), self);
        nb_mode_state_unref(state);
    }
    return self->hosting;
}

NbRoom *nb_host_get_room(NbHost *self)
{
    return nb_hosting_get_room(nb_host_get_hosting(self));
}

static gboolean has_guests(NbHost *self)
{
    return nb_room_get_guests(nb_host_get_room(self))->len > 0;
}

gboolean nb_host_has_left_room(NbHost *self)
{
    return self->hosting != NULL && !nb_property_get_flag(self, "is-open") && has_guests(self);
}

void nb_host_want_place(NbHost *self, NbPlace place)
{
    if (place.address != NULL) {
        self->place.address = place.address;
    }
    if (place.has_port) {
        self->place.has_port = TRUE;
        self->place.port = place.port;
    }
}

static void open_at(NbHost *self, NbPlace place)
{
    g_autoptr(GError) error = NULL;

    if (nb_hosting_open(nb_host_get_hosting(self), place, &error)) {
        g_object_set(self, "trouble", NULL, "is-lonely", FALSE, NULL);
        watch(self);
    } else if (nb_property_get_flag(self, "is-open")) {
        nb_question_tell(GTK_WIDGET(self->window), _("The room cannot move."), error->message);
    } else {
        g_object_set(self, "trouble", error->message, NULL);
        nb_announce(GTK_WIDGET(self->window), error->message);
    }
}

/* A stored room that nobody joined is not worth its old address. One that has guests keeps its port
 * where any would do, since their seats hang on it. */
void nb_host_open(NbHost *self)
{
    NbPlace place = self->place;

    if (has_guests(self)) {
        place.has_port = place.port != 0;
    } else {
        nb_room_clear(nb_host_get_room(self));
    }
    open_at(self, place);
}

void nb_host_enter(NbHost *self)
{
    if (!nb_property_get_flag(self, "is-open") && !has_guests(self)) {
        nb_host_open(self);
    }
}

static gboolean is_loopback(const char *address)
{
    return address != NULL && g_str_has_prefix(address, "127.");
}

/* The choice after @current, which may be NULL, so that all come in turn. */
static NbAdapter find_next_choice(const char *current)
{
    g_autoptr(GArray) choices = nb_address_list_choices();
    guint next = 0;

    for (guint i = 0; i < choices->len; i++) {
        if (g_array_index(choices, NbAdapter, i).address == current) {
            g_array_remove_index(choices, i);
            next = i;
        }
    }
    if (choices->len == 0) {
        return (NbAdapter){0};
    }
    return g_array_index(choices, NbAdapter, next % choices->len);
}

/* Whoever named loopback wants no network. A room that cannot reopen may move to another port. */
NbAdapter nb_host_find_other_address(NbHost *self)
{
    const char *address = nb_room_get_door(nb_host_get_room(self)).address;

    if (is_loopback(address) && nb_host_has_left_room(self)) {
        return (NbAdapter){.address = address};
    }
    if (is_loopback(address) || is_loopback(self->place.address)) {
        return (NbAdapter){0};
    }
    if (nb_property_get_flag(self, "is-open")) {
        return find_next_choice(address);
    }
    return find_next_choice(NULL);
}

static void move_cb(NbHost *self)
{
    const NbDoor door = nb_room_get_door(nb_host_get_room(self));

    open_at(self, (NbPlace){self->other_address, .has_port = self->other_address == door.address});
}

void nb_host_ask_to_move(NbHost *self)
{
    const NbQuestionText text = {
        .heading = _("Move the room to another address?"),
        .body = _("Every guest must join again with the same number. Their games are kept."),
        .cancel = _("Cancel"),
        .accept = _("Move the Room"),
    };

    self->other_address = nb_host_find_other_address(self).address;
    if (self->other_address == NULL) {
        nb_question_tell(GTK_WIDGET(self->window), _("The room cannot move."),
                         _("This computer is on no other private network."));
    } else if (has_guests(self)) {
        ask(self, &text, G_CALLBACK(move_cb));
    } else {
        move_cb(self);
    }
}

void nb_host_ask_to_export(NbHost *self)
{
    self->sequel = THEN_GO_ON;
    ask_for_file(self);
}

static void ask_to_close(NbHost *self)
{
    NbQuestionText text = {
        .heading = _("Close the room?"),
        .body = _("The guests and their games are then forgotten."),
        .cancel = _("Keep It Open"),
        .accept = _("Close Room"),
        .is_destructive = TRUE,
    };

    if (nb_room_get_round(nb_host_get_room(self)) != NULL) {
        text.heading = _("Export the results before closing the room?");
        text.other = _("Export and Close");
        text.accept = _("Close Without Exporting");
    }
    g_signal_connect_object(ask(self, &text, G_CALLBACK(close_room)), "answered::other",
                            G_CALLBACK(ask_for_file), self, G_CONNECT_SWAPPED);
}

void nb_host_ask_to_close(NbHost *self, gboolean quits)
{
    self->sequel = THEN_CLOSE;
    if (!has_guests(self)) {
        close_room(self);
        return;
    }
    if (quits) {
        self->sequel = THEN_QUIT;
    }
    ask_to_close(self);
}
