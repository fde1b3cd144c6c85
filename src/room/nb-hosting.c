#include "room/nb-hosting.h"

#include "nb-config.h"
#include "platform/nb-own-files.h"
#include "platform/nb-system.h"
#include "room/nb-requests.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <gmodule.h>

enum { USUAL_PORT = 8420, HTTP_PORT = 80, PIN_COUNT = 1000000, TICK_MILLISECONDS = 1000 };

struct _NbHosting {
    GObject parent_instance;
    NbRoom *room;
    NbThrottle *throttle;
    NbServer *server;
    guint ticker;
    gboolean has_changed; /* by a guest, since the last commit */
};

G_DEFINE_FINAL_TYPE(NbHosting, nb_hosting, G_TYPE_OBJECT)

static const NbServerModule *module;

static gboolean fail(GError **error, const char *message)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
    return FALSE;
}

/* It stays for good, since its libraries register types. */
static gboolean load_module(GError **error)
{
    g_autofree char *folder = nb_own_files_find(NB_OWN_MODULES);
    g_autofree char *path = NULL;
    GModule *library = NULL;

    if (folder == NULL) {
        return fail(error, _("The room’s server is missing. Install the game again."));
    }
    path = g_build_filename(folder, NB_SERVER_MODULE, NULL);
    library = g_module_open(path, G_MODULE_BIND_LOCAL);
    if (library == NULL || !g_module_symbol(library, NB_SERVER_SYMBOL, (gpointer *)&module)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The room’s server cannot start: %s"),
                    g_module_error());
        return FALSE;
    }
    return TRUE;
}

static gboolean choose_address(NbPlace *place, GError **error)
{
    g_autoptr(GArray) choices = NULL;

    if (place->address != NULL) {
        return TRUE;
    }
    choices = nb_address_list_choices();
    if (choices->len == 0) {
        return fail(error, _("This computer is on no private network, so no room can open. Connect "
                             "it to the guests’ Wi-Fi, or play in teams on one screen."));
    }
    place->address = g_array_index(choices, NbAdapter, 0).address;
    return TRUE;
}

static GSocket *listen_at(const char *address, guint16 port, GError **error)
{
    g_autoptr(GSocketAddress) place = g_inet_socket_address_new_from_string(address, port);
    g_autoptr(GSocket) listener =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

    if (listener == NULL) {
        return NULL;
    }
    g_socket_set_listen_backlog(listener, NB_MOST_CONNECTIONS);
    if (!g_socket_bind(listener, place, TRUE, error) || !g_socket_listen(listener, error)) {
        return NULL;
    }
    return g_steal_pointer(&listener);
}

static void explain(NbPlace place, const GError *cause, GError **error)
{
    if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE)) {
        g_set_error(error, G_IO_ERROR, cause->code, _("Another program is using port %u."),
                    place.port);
    } else {
        g_set_error(error, G_IO_ERROR, cause->code, _("The room’s server cannot start: %s"),
                    cause->message);
    }
}

static GSocket *find_listener(NbPlace place, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GSocket *listener = NULL;

    if (!nb_address_is_allowed(place.address) || !nb_address_is_present(place.address)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("This computer does not have the address %s now."), place.address);
        return NULL;
    }
    if (!place.has_port) {
        listener = listen_at(place.address, USUAL_PORT, NULL);
    }
    if (listener == NULL) {
        listener = listen_at(place.address, place.port, &cause);
    }
    if (listener == NULL) {
        explain(place, cause, error);
    }
    return listener;
}

static const char *draw_pin(void)
{
    guint64 number = 0;
    char pin[NB_PIN_LENGTH + 1];

    nb_system_fill_random((guint8 *)&number, sizeof number);
    g_snprintf(pin, sizeof pin, "%06u", (guint)(number % PIN_COUNT));
    return g_intern_string(pin);
}

static NbDoor find_door(const NbHosting *self, const char *address, GSocket *listener)
{
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(listener, NULL);
    NbDoor door = nb_room_get_door(self->room);

    door.address = address;
    door.port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    if (door.pin == NULL) {
        door.pin = draw_pin();
    }
    return door;
}

static char *dup_host(NbDoor door)
{
    if (door.port == HTTP_PORT) {
        return g_strdup(door.address);
    }
    return g_strdup_printf("%s:%u", door.address, door.port);
}

static NbHttpReply answer_cb(gpointer hosting, const NbHttpRequest *request)
{
    NbHosting *self = hosting;
    const NbHttpReply reply = nb_requests_answer(self->room, self->throttle, request);

    self->has_changed |= reply.status == NB_STATUS_OK && g_str_equal(request->method, "POST");
    return reply;
}

static void commit(NbHosting *self)
{
    nb_progress_commit(nb_room_get_context(self->room)->progress);
    self->has_changed = FALSE;
}

static void commit_cb(gpointer hosting)
{
    if (NB_HOSTING(hosting)->has_changed) {
        commit(hosting);
    }
}

static gboolean tick_cb(gpointer hosting)
{
    NbRoom *room = NB_HOSTING(hosting)->room;

    nb_room_tick(room);
    g_object_set(hosting, "is-adrift", !nb_address_is_present(nb_room_get_door(room).address),
                 NULL);
    return G_SOURCE_CONTINUE;
}

static void stop(NbHosting *self)
{
    g_clear_handle_id(&self->ticker, g_source_remove);
    if (self->server != NULL) {
        module->stop(g_steal_pointer(&self->server));
    }
}

static gboolean serve(NbHosting *self, NbDoor door, GSocket *listener, GError **error)
{
    g_autofree char *host = dup_host(door);
    g_autofree char *url = g_strdup_printf("http://%s/", host);
    NbServer *server = module->start(listener, &(NbServerSetup){host, answer_cb, commit_cb, self});

    if (server == NULL) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The room’s server cannot start: %s"),
                    g_strerror(errno));
        return FALSE;
    }
    stop(self);
    self->server = server;
    self->ticker = g_timeout_add(TICK_MILLISECONDS, tick_cb, self);
    nb_room_set_door(self->room, door);
    commit(self);
    g_object_set(self, "url", url, "is-adrift", FALSE, "is-open", TRUE, NULL);
    return TRUE;
}

static void finalize(GObject *object)
{
    NbHosting *self = NB_HOSTING(object);

    stop(self);
    nb_throttle_free(self->throttle);
    g_object_unref(self->room);
    G_OBJECT_CLASS(nb_hosting_parent_class)->finalize(object);
}

static void nb_hosting_class_init(NbHostingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_INSTALL_PROPERTIES(klass, {"is-open", G_TYPE_BOOLEAN}, {"url", G_TYPE_STRING},
                          {"is-adrift", G_TYPE_BOOLEAN});
}

static void nb_hosting_init(NbHosting *self)
{
    self->throttle = nb_throttle_new();
}

NbHosting *nb_hosting_new(NbRoom *room)
{
    NbHosting *self = g_object_new(NB_TYPE_HOSTING, NULL);

    self->room = g_object_ref(room);
    return self;
}

NbRoom *nb_hosting_get_room(const NbHosting *self)
{
    return self->room;
}

static NbPlace fill_in(NbPlace place, NbDoor door)
{
    if (place.address == NULL) {
        place.address = door.address;
    }
    if (!place.has_port && place.address == door.address) {
        place.has_port = door.address != NULL;
        place.port = door.port;
    }
    return place;
}

gboolean nb_hosting_open(NbHosting *self, NbPlace place, GError **error)
{
    const NbDoor door = nb_room_get_door(self->room);
    g_autoptr(GSocket) listener = NULL;

    place = fill_in(place, door);
    if (self->server != NULL && place.address == door.address && place.port == door.port) {
        return TRUE;
    }
    if (!choose_address(&place, error) || (module == NULL && !load_module(error))) {
        return FALSE;
    }
    listener = find_listener(place, error);
    return listener != NULL &&
           serve(self, find_door(self, place.address, listener), listener, error);
}

void nb_hosting_close(NbHosting *self)
{
    stop(self);
    nb_room_clear(self->room);
    g_object_set(self, "is-open", FALSE, "url", NULL, "is-adrift", FALSE, NULL);
}

NbQrCode nb_hosting_encode_invitation(const NbHosting *self)
{
    g_autofree char *invitation =
        g_strconcat(nb_property_get_text(self, "url"), "#", nb_room_get_door(self->room).pin, NULL);

    return module->encode(invitation);
}
