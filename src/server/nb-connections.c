#include "server/nb-connections.h"

#include <gio/gnetworking.h>

/* SHUT_RDWR, which Windows calls SD_BOTH. */
enum { BOTH_WAYS = 2 };

static const GTimeSpan request_time = 10 * G_TIME_SPAN_SECOND;

/* libmicrohttpd tells of a connection's end before it closes the socket, so one that is listed is
 * open. */
static GMutex lock;

typedef struct {
    GQueue *all; /* NULL once it is cut */
    MHD_socket socket;
    NbConnectionStage stage;
    gint64 since;
    gboolean is_trusted;
} Connection;

static Connection *find(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void forget(Connection *self)
{
    if (self->all != NULL) {
        g_queue_remove(g_steal_pointer(&self->all), self);
    }
}

/* libmicrohttpd then finds the socket at its end, and closes it. */
static void cut(Connection *self, NbStatus status)
{
    g_autofree char *reply =
        g_strdup_printf("HTTP/1.1 %u %s\r\nConnection: close\r\nContent-Length: 0\r\n\r\n", status,
                        MHD_get_reason_phrase_for(status));

    if (self->stage == NB_CONNECTION_ASKING) {
        send(self->socket, reply, strlen(reply), 0);
    }
    shutdown(self->socket, BOTH_WAYS);
    forget(self);
}

static gboolean matters_less(const Connection *a, const Connection *b)
{
    if (a->is_trusted != b->is_trusted) {
        return b->is_trusted;
    }
    return a->since < b->since;
}

static void make_room(GQueue *all)
{
    Connection *least = g_queue_peek_tail(all);

    for (const GList *link = all->head; link != NULL; link = link->next) {
        Connection *other = link->data;

        if (other->stage != NB_CONNECTION_HELD && matters_less(other, least)) {
            least = other;
        }
    }
    cut(least, NB_STATUS_UNAVAILABLE);
}

static Connection *admit(GQueue *all, struct MHD_Connection *connection)
{
    Connection *self = g_new0(Connection, 1);

    self->all = all;
    self->socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    self->since = g_get_monotonic_time();
    g_queue_push_tail(all, self);
    if (all->length > NB_MOST_CONNECTIONS) {
        make_room(all);
    }
    return self;
}

void nb_connections_notify_cb(void *connections, struct MHD_Connection *connection, void **context,
                              enum MHD_ConnectionNotificationCode code)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = admit(connections, connection);
    } else {
        forget(*context);
        g_free(*context);
    }
}

void nb_connection_set_stage(struct MHD_Connection *connection, NbConnectionStage stage)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    find(connection)->stage = stage;
    find(connection)->since = g_get_monotonic_time();
}

void nb_connection_trust(struct MHD_Connection *connection)
{
    find(connection)->is_trusted = TRUE;
}

void nb_connection_cut(struct MHD_Connection *connection, NbStatus status)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    cut(find(connection), status);
}

void nb_connections_cut_slow(GQueue *connections)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    const gint64 now = g_get_monotonic_time();
    const GList *link = connections->head;

    while (link != NULL) {
        Connection *self = link->data;

        link = link->next;
        if (self->stage != NB_CONNECTION_HELD && now - self->since > request_time) {
            cut(self, NB_STATUS_TOO_SLOW);
        }
    }
}
