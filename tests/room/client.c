#include "room/client.h"

#define HEAD_END "\r\n\r\n"

void reply_clear(Reply *reply)
{
    g_clear_pointer(&reply->head, g_free);
    g_clear_pointer(&reply->text, g_free);
    g_clear_pointer(&reply->json, json_node_unref);
}

static JsonNode *step(JsonNode *node, const char *name)
{
    const guint index = (guint)g_ascii_strtoull(name, NULL, 10);

    if (JSON_NODE_HOLDS_OBJECT(node)) {
        return json_object_get_member(json_node_get_object(node), name);
    }
    if (index < json_array_get_length(json_node_get_array(node))) {
        return json_array_get_element(json_node_get_array(node), index);
    }
    return NULL;
}

JsonNode *reply_find(const Reply *reply, const char *path)
{
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    JsonNode *node = reply->json;

    for (char **name = names; *name != NULL && node != NULL; name++) {
        node = step(node, *name);
    }
    return node;
}

const char *reply_get_text(const Reply *reply, const char *path)
{
    if (reply_find(reply, path) == NULL) {
        return NULL;
    }
    return json_node_get_string(reply_find(reply, path));
}

gint64 reply_get_number(const Reply *reply, const char *path)
{
    g_assert_nonnull(reply_find(reply, path));
    return json_node_get_int(reply_find(reply, path));
}

char *client_dup_host(const char *url)
{
    return g_strndup(url + strlen("http://"), strlen(url) - strlen("http:///"));
}

GSocket *client_connect(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    g_autoptr(GSocketAddress) place =
        g_inet_socket_address_new_from_string(g_uri_get_host(uri), (guint)g_uri_get_port(uri));
    g_autoptr(GSocket) socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

    if (!g_socket_connect(socket, place, NULL, NULL)) {
        return NULL;
    }
    return g_steal_pointer(&socket);
}

/* A server that has refused may close before all is written. */
void client_write(GSocket *socket, const char *bytes, gssize size)
{
    gssize sent = 0;

    if (size < 0) {
        size = (gssize)strlen(bytes);
    }
    for (gssize at = 0; at < size && sent >= 0; at += sent) {
        sent = g_socket_send(socket, bytes + at, (gsize)(size - at), NULL, NULL);
    }
}

static gboolean wake_cb(G_GNUC_UNUSED GSocket *socket, G_GNUC_UNUSED GIOCondition condition,
                        gpointer is_ready)
{
    *(gboolean *)is_ready = TRUE;
    return G_SOURCE_REMOVE;
}

static gboolean read_more(GSocket *socket, GString *bytes)
{
    g_autoptr(GSource) source = g_socket_create_source(socket, G_IO_IN, NULL);
    gboolean is_ready = FALSE;
    char part[16384];
    gssize size = 0;

    g_source_set_callback(source, G_SOURCE_FUNC(wake_cb), &is_ready, NULL);
    g_source_attach(source, g_main_context_get_thread_default());
    while (!is_ready) {
        g_main_context_iteration(g_main_context_get_thread_default(), TRUE);
    }
    size = g_socket_receive(socket, part, sizeof part, NULL, NULL);
    g_string_append_len(bytes, part, MAX(size, 0));
    return size > 0;
}

static gboolean is_whole(const GString *bytes)
{
    const char *end = strstr(bytes->str, HEAD_END);
    const char *length = strstr(bytes->str, "Content-Length:");

    return end != NULL && length != NULL &&
           strlen(end + strlen(HEAD_END)) >=
               g_ascii_strtoull(length + strlen("Content-Length:"), NULL, 10);
}

Reply client_read(GSocket *socket)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    const char *end = NULL;
    Reply reply = {0};

    while (!is_whole(bytes) && read_more(socket, bytes)) {
    }
    end = strstr(bytes->str, HEAD_END);
    if (end != NULL) {
        reply.status = (guint)g_ascii_strtoull(bytes->str + strlen("HTTP/1.1 "), NULL, 10);
        reply.head = g_strndup(bytes->str, (gsize)(end - bytes->str));
        reply.text = g_strdup(end + strlen(HEAD_END));
    }
    if (end != NULL && reply.text[0] == '{') {
        reply.json = json_from_string(reply.text, NULL);
    }
    return reply;
}

char *client_dup_request(const char *url, const char *request, const char *headers,
                         const char *body)
{
    g_autofree char *host = client_dup_host(url);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s HTTP/1.1\r\nHost: %s\r\n", request, host);
    if (headers != NULL) {
        g_string_append(text, headers);
    }
    if (body == NULL) {
        g_string_append(text, "\r\n");
    } else {
        g_string_append_printf(text, "Content-Length: %u" HEAD_END "%s", (guint)strlen(body), body);
    }
    return g_string_free(text, FALSE);
}

Reply client_send(const char *url, const char *bytes)
{
    g_autoptr(GSocket) socket = client_connect(url);

    g_assert_nonnull(socket);
    client_write(socket, bytes, -1);
    return client_read(socket);
}

Reply client_ask(const char *url, const char *request, const char *headers, const char *body)
{
    g_autofree char *bytes = client_dup_request(url, request, headers, body);

    return client_send(url, bytes);
}

Reply client_try_join(const char *url, const char *pin, gint64 number)
{
    g_autofree char *body =
        g_strdup_printf("{\"pin\": \"%s\", \"number\": %" G_GINT64_FORMAT "}", pin, number);

    return client_ask(url, "POST /join", NULL, body);
}

Client client_join(const char *url, const char *pin, guint number)
{
    g_auto(Reply) reply = client_try_join(url, pin, number);
    Client self = {.url = g_intern_string(url)};

    g_assert_cmpuint(reply.status, ==, 200);
    g_strlcpy(self.token, reply_get_text(&reply, "token"), sizeof self.token);
    return self;
}

Reply client_call(const Client *self, const char *request, const char *body)
{
    g_autofree char *headers = g_strdup_printf("Authorization: Bearer %s\r\n", self->token);

    return client_ask(self->url, request, headers, body);
}

Reply client_try_throw(const Client *self, guint inning, const char *guess)
{
    g_autofree char *body = g_strdup_printf("{\"inning\": %u, \"guess\": \"%s\"}", inning, guess);

    return client_call(self, "POST /throw", body);
}

void client_throw(const Client *self, const char *guess)
{
    g_auto(Reply) state = client_await(self, "stage", "throwing");
    const guint status =
        status_of(client_try_throw(self, (guint)reply_get_number(&state, "inning"), guess));

    g_assert_cmpuint(status, ==, 200);
}

void client_hide(const Client *self, const char *secret)
{
    g_autofree char *body = g_strdup_printf("{\"secret\": \"%s\"}", secret);
    guint status = 0;

    status_of(client_await(self, "stage", "hiding"));
    status = status_of(client_call(self, "POST /hide", body));
    g_assert_cmpuint(status, ==, 200);
}

Reply client_await(const Client *self, const char *path, const char *value)
{
    const gint64 deadline = g_get_monotonic_time() + 30 * G_TIME_SPAN_SECOND;
    Reply state = client_call(self, "GET /state", NULL);

    while (g_strcmp0(reply_get_text(&state, path), value) != 0) {
        if (g_get_monotonic_time() > deadline) {
            g_error("%s is not %s in %s", path, value, state.text);
        }
        reply_clear(&state);
        g_usleep(5 * G_TIME_SPAN_MILLISECOND);
        state = client_call(self, "GET /state", NULL);
    }
    return state;
}

guint status_of(Reply reply)
{
    const guint status = reply.status;

    reply_clear(&reply);
    return status;
}
