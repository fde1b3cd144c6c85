/* libmicrohttpd's thread reads and writes the sockets. It holds each whole request back, and hands
 * it to the main loop, where the games are. */
#include "server/nb-connections.h"
#include "server/nb-http.h"

#include <gmodule.h>
#include <qrencode.h>

/* A connection that was cut stays until libmicrohttpd's next turn, so its own limit is higher. */
enum { CONNECTION_LIMIT = NB_MOST_CONNECTIONS + 100, CONNECTION_MEMORY = 20 * 1024 };
enum { SWEEP_MILLISECONDS = 500 };

/* So that the window's next frame is not late. */
static const GTimeSpan batch_time = 4 * G_TIME_SPAN_MILLISECOND;

struct NbServer {
    NbServerSetup setup;
    GSocket *listener;
    struct MHD_Daemon *daemon;
    GQueue connections;
    GAsyncQueue *held;    /* Exchange */
    gboolean is_stopping; /* under the lock of that queue */
    GSource *source;
    guint sweeper;
};

/* The main thread has it while its connection is suspended, and else the server's. */
typedef struct {
    struct MHD_Connection *connection;
    NbHttpRequest request;
    GString *bytes;
    NbHttpReply reply; /* its status is 0 until it is answered */
} Exchange;

static enum MHD_Result refuse(struct MHD_Connection *connection, NbStatus status)
{
    nb_connection_set_stage(connection, NB_CONNECTION_ANSWERED);
    return nb_http_send(connection, (NbHttpReply){.status = status});
}

static enum MHD_Result begin(const NbServer *self, Exchange *exchange)
{
    const NbStatus status = nb_http_check_headers(exchange->connection, self->setup.host);

    if (status != NB_STATUS_OK) {
        return refuse(exchange->connection, status);
    }
    nb_http_read_headers(exchange->connection, &exchange->request);
    return MHD_YES;
}

/* A body in chunks does not tell its size beforehand. */
static enum MHD_Result take_bytes(Exchange *exchange, const char *bytes, size_t *size)
{
    if (exchange->bytes->len + *size > NB_LONGEST_BODY) {
        nb_connection_cut(exchange->connection, NB_STATUS_BODY_TOO_LARGE);
        return MHD_NO;
    }
    g_string_append_len(exchange->bytes, bytes, (gssize)*size);
    *size = 0;
    return MHD_YES;
}

static enum MHD_Result send_file(const Exchange *exchange)
{
    if (!g_str_equal(exchange->request.method, "GET") &&
        !g_str_equal(exchange->request.method, "HEAD")) {
        return refuse(exchange->connection, NB_STATUS_WRONG_METHOD);
    }
    nb_connection_set_stage(exchange->connection, NB_CONNECTION_ANSWERED);
    return nb_http_send_file(exchange->connection, exchange->request.path);
}

static gboolean try_holding(NbServer *self, Exchange *exchange)
{
    gboolean is_held = FALSE;

    g_async_queue_lock(self->held);
    if (!self->is_stopping) {
        nb_connection_set_stage(exchange->connection, NB_CONNECTION_HELD);
        MHD_suspend_connection(exchange->connection);
        g_async_queue_push_unlocked(self->held, exchange);
        g_source_set_ready_time(self->source, 0);
        is_held = TRUE;
    }
    g_async_queue_unlock(self->held);
    return is_held;
}

static enum MHD_Result hold(NbServer *self, Exchange *exchange)
{
    exchange->request.body = nb_http_read_body(exchange->bytes->str, exchange->bytes->len);
    if (exchange->request.body == NULL) {
        return refuse(exchange->connection, NB_STATUS_MALFORMED);
    }
    if (!try_holding(self, exchange)) {
        return refuse(exchange->connection, NB_STATUS_UNAVAILABLE);
    }
    return MHD_YES;
}

static enum MHD_Result send_reply(const Exchange *exchange)
{
    if (exchange->reply.is_for_guest) {
        nb_connection_trust(exchange->connection);
    }
    nb_connection_set_stage(exchange->connection, NB_CONNECTION_ANSWERED);
    return nb_http_send(exchange->connection, exchange->reply);
}

static enum MHD_Result finish(NbServer *self, Exchange *exchange)
{
    if (exchange->reply.status != 0) {
        return send_reply(exchange);
    }
    if (nb_http_has_file(exchange->request.path)) {
        return send_file(exchange);
    }
    return hold(self, exchange);
}

/* Called with the headers, with each part of the body, at its end, and again once it is resumed. */
/* NOLINTNEXTLINE(readability-function-size): libmicrohttpd chose the parameters. */
static enum MHD_Result request_cb(void *self, struct MHD_Connection *connection, const char *path,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *bytes, size_t *size, void **exchange)
{
    if (*exchange == NULL) {
        const Exchange first = {
            connection, {.method = method, .path = path}, g_string_new(NULL), {0}};

        *exchange = g_memdup2(&first, sizeof first);
        return begin(self, *exchange);
    }
    if (*size > 0) {
        return take_bytes(*exchange, bytes, size);
    }
    return finish(self, *exchange);
}

static void completed_cb(G_GNUC_UNUSED void *data, struct MHD_Connection *connection,
                         void **context, G_GNUC_UNUSED enum MHD_RequestTerminationCode code)
{
    g_autofree Exchange *exchange = g_steal_pointer(context);

    nb_connection_set_stage(connection, NB_CONNECTION_ASKING);
    if (exchange != NULL) {
        g_string_free(exchange->bytes, TRUE);
        g_clear_pointer(&exchange->request.body, g_variant_unref);
        g_clear_pointer(&exchange->reply.body, g_variant_unref);
    }
}

static gboolean sweep_cb(gpointer data)
{
    NbServer *self = data;

    nb_connections_cut_slow(&self->connections);
    return G_SOURCE_CONTINUE;
}

static void resume(gpointer exchange)
{
    MHD_resume_connection(((Exchange *)exchange)->connection);
}

static gboolean answer_next(NbServer *self, GPtrArray *answered)
{
    Exchange *exchange = g_async_queue_try_pop(self->held);

    if (exchange != NULL) {
        exchange->reply = self->setup.answer(self->setup.data, &exchange->request);
        g_ptr_array_add(answered, exchange);
    }
    return exchange != NULL;
}

/* One write of the store serves a whole batch, whose replies go out as the array goes. */
static gboolean answer_cb(gpointer data)
{
    NbServer *self = data;
    const gint64 end = g_get_monotonic_time() + batch_time;
    g_autoptr(GPtrArray) answered = g_ptr_array_new_with_free_func(resume);

    g_source_set_ready_time(self->source, -1);
    while (answer_next(self, answered)) {
        if (g_get_monotonic_time() > end) {
            g_source_set_ready_time(self->source, 0);
            break;
        }
    }
    self->setup.commit(self->setup.data);
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch(G_GNUC_UNUSED GSource *source, GSourceFunc callback, gpointer data)
{
    return callback(data);
}

/* Below drawing, so that a flood of requests slows the guests and never freezes the window. */
static GSource *new_source(NbServer *self)
{
    static GSourceFuncs functions = {.dispatch = dispatch};
    GSource *source = g_source_new(&functions, sizeof(GSource));

    g_source_set_callback(source, answer_cb, self, NULL);
    g_source_set_priority(source, G_PRIORITY_DEFAULT_IDLE);
    g_source_attach(source, NULL);
    return source;
}

static struct MHD_Daemon *start_daemon(NbServer *self, GSocket *listener)
{
    return MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, request_cb, self,
        MHD_OPTION_LISTEN_SOCKET, (MHD_socket)g_socket_get_fd(listener),
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTION_LIMIT, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)CONNECTION_MEMORY, MHD_OPTION_NOTIFY_CONNECTION, nb_connections_notify_cb,
        &self->connections, MHD_OPTION_NOTIFY_COMPLETED, completed_cb, NULL, MHD_OPTION_END);
}

static void server_free(NbServer *self)
{
    g_source_remove(self->sweeper);
    g_source_destroy(self->source);
    g_source_unref(self->source);
    g_async_queue_unref(self->held);
    g_object_unref(self->listener);
    g_free(self);
}

static NbServer *start(GSocket *listener, const NbServerSetup *setup)
{
    NbServer *self = g_new0(NbServer, 1);

    self->setup = *setup;
    self->setup.host = g_intern_string(setup->host);
    self->listener = g_object_ref(listener);
    self->held = g_async_queue_new();
    self->source = new_source(self);
    self->sweeper = g_timeout_add(SWEEP_MILLISECONDS, sweep_cb, self);
    self->daemon = start_daemon(self, listener);
    if (self->daemon == NULL) {
        g_clear_pointer(&self, server_free);
    }
    return self;
}

/* libmicrohttpd must not be stopped while it has a suspended connection. */
static void refuse_held(NbServer *self)
{
    g_async_queue_lock(self->held);
    self->is_stopping = TRUE;
    g_async_queue_unlock(self->held);
    while (g_async_queue_length(self->held) > 0) {
        Exchange *exchange = g_async_queue_pop(self->held);

        exchange->reply.status = NB_STATUS_UNAVAILABLE;
        resume(exchange);
    }
}

static void stop(NbServer *self)
{
    MHD_quiesce_daemon(self->daemon); /* or it would close the listener, which is not its own */
    refuse_held(self);
    MHD_stop_daemon(self->daemon);
    server_free(self);
}

static NbQrCode encode(const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    const guint side = (guint)code->width;
    guint8 *modules = g_malloc((gsize)side * side);

    for (guint i = 0; i < side * side; i++) {
        modules[i] = code->data[i] & 1;
    }
    QRcode_free(code);
    return (NbQrCode){side, g_bytes_new_take(modules, (gsize)side * side)};
}

G_MODULE_EXPORT const NbServerModule nb_server_module = {start, stop, encode};
