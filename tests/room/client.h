/* A guest without a browser. It turns the main loop while it waits, so the room may be in this
 * process or in another. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
    guint status; /* 0 if the connection ended with none */
    char *head;
    char *text;
    JsonNode *json; /* NULL unless the text is some */
} Reply;

void reply_clear(Reply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reply, reply_clear)

/* @path is members and indexes, as in "rows/0/guess". The text is NULL where there is none. */
JsonNode *reply_find(const Reply *reply, const char *path);
const char *reply_get_text(const Reply *reply, const char *path);
gint64 reply_get_number(const Reply *reply, const char *path);

/* @url is a room's: "http://127.0.0.1:8420/". */
char *client_dup_host(const char *url);
GSocket *client_connect(const char *url);
void client_write(GSocket *socket, const char *bytes, gssize size);
Reply client_read(GSocket *socket);

/* @request is "POST /join"; @headers, each with its CRLF, and @body may be NULL. */
char *client_dup_request(const char *url, const char *request, const char *headers,
                         const char *body);

/* Each on a connection of its own. */
Reply client_send(const char *url, const char *bytes);
Reply client_ask(const char *url, const char *request, const char *headers, const char *body);

typedef struct {
    const char *url;
    char token[64];
} Client;

Reply client_try_join(const char *url, const char *pin, gint64 number);
Client client_join(const char *url, const char *pin, guint number);

/* With the guest's token. */
Reply client_call(const Client *self, const char *request, const char *body);
Reply client_try_throw(const Client *self, guint inning, const char *guess);

/* These must be accepted. The first throws the next inning. */
void client_throw(const Client *self, const char *guess);
void client_hide(const Client *self, const char *secret);

/* Polls until the state has the text @value at @path. */
Reply client_await(const Client *self, const char *path, const char *value);

/* Frees @reply. */
guint status_of(Reply reply);
