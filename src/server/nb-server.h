/* The module that speaks HTTP and JSON for a room, and knows nothing of the game. It serves the
 * guests' page itself, and refuses whatever breaks its limits or comes from another site. This
 * header is all that the programs see of it. */
#pragma once

#include <gio/gio.h>

typedef enum {
    NB_STATUS_OK = 200,
    NB_STATUS_MALFORMED = 400,
    NB_STATUS_NO_SEAT = 401,
    NB_STATUS_FORBIDDEN = 403,
    NB_STATUS_NOT_FOUND = 404,
    NB_STATUS_WRONG_METHOD = 405,
    NB_STATUS_TOO_SLOW = 408,
    NB_STATUS_CONFLICT = 409,
    NB_STATUS_BODY_TOO_LARGE = 413,
    NB_STATUS_REFUSED = 422,
    NB_STATUS_LOCKED = 423,
    NB_STATUS_THROTTLED = 429,
    NB_STATUS_HEADERS_TOO_LARGE = 431,
    NB_STATUS_UNAVAILABLE = 503,
} NbStatus;

enum { NB_LONGEST_BODY = 1024, NB_LONGEST_HEADERS = 8192, NB_MOST_CONNECTIONS = 400 };

typedef struct {
    const char *method;
    const char *path;
    const char *token;    /* the bearer's, or NULL */
    const char *language; /* "ko", "en", or NULL if it asks for none */
    guint32 peer;         /* its IPv4 address */
    /* The members of its JSON object, as an a{sv}. A text is an s, a whole number an x, and
     * anything else a unit. */
    GVariant *body;
} NbHttpRequest;

typedef struct {
    NbStatus status;
    GVariant *body;        /* an a{sv}, not floating */
    gboolean is_for_guest; /* who showed a good token */
} NbHttpReply;

/* Both functions are called in the main loop: @answer for each of a few requests, and then
 * @commit, before any of those replies is sent. */
typedef struct {
    const char *host; /* "192.168.0.7:8420", as a browser names it */
    NbHttpReply (*answer)(gpointer data, const NbHttpRequest *request);
    void (*commit)(gpointer data);
    gpointer data;
} NbServerSetup;

typedef struct NbServer NbServer;

typedef struct {
    guint side;
    GBytes *modules; /* row by row, 1 for dark, with no quiet zone */
} NbQrCode;

typedef struct {
    /* @listener listens already. NULL if the system has no room for a server. */
    NbServer *(*start)(GSocket *listener, const NbServerSetup *setup);
    void (*stop)(NbServer *server);
    NbQrCode (*encode)(const char *text);
} NbServerModule;

/* The module's one symbol. */
#define NB_SERVER_SYMBOL "nb_server_module"
