#include "server/nb-http.h"

#include <gio/gnetworking.h>
#include <json-glib/json-glib.h>

#define BEARER "Bearer "

typedef struct {
    const char *path;
    const char *resource;
    const char *type;
} File;

static const File files[] = {
    {"/", "/guest/index.html", "text/html; charset=utf-8"},
    {"/page.css", "/guest/page.css", "text/css; charset=utf-8"},
    {"/page.js", "/guest/page.js", "text/javascript; charset=utf-8"},
    {"/ball.svg", "/guest/ball.svg", "image/svg+xml"},
    {"/favicon.ico", "/guest/ball.svg", "image/svg+xml"}, /* which older Safari asks for */
};

static const char *const every_reply[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

typedef struct {
    const char *host;
    gboolean is_foreign;
} Names;

static const char *get_header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* Each of them, since a header may come twice. */
static enum MHD_Result check_name_cb(void *data, G_GNUC_UNUSED enum MHD_ValueKind kind,
                                     const char *name, const char *value)
{
    Names *names = data;
    g_autofree char *origin = g_strconcat("http://", names->host, NULL);

    names->is_foreign |=
        g_ascii_strcasecmp(name, "Host") == 0 && g_strcmp0(value, names->host) != 0;
    names->is_foreign |= g_ascii_strcasecmp(name, "Origin") == 0 && g_strcmp0(value, origin) != 0;
    return MHD_YES;
}

NbStatus nb_http_check_headers(struct MHD_Connection *connection, const char *host)
{
    const char *length = get_header(connection, "Content-Length");
    Names names = {host, get_header(connection, "Host") == NULL};

    if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size >
        NB_LONGEST_HEADERS) {
        return NB_STATUS_HEADERS_TOO_LARGE;
    }
    MHD_get_connection_values(connection, MHD_HEADER_KIND, check_name_cb, &names);
    if (names.is_foreign) {
        return NB_STATUS_FORBIDDEN;
    }
    if (length != NULL && g_ascii_strtoull(length, NULL, 10) > NB_LONGEST_BODY) {
        return NB_STATUS_BODY_TOO_LARGE;
    }
    return NB_STATUS_OK;
}

/* Browsers list the most wanted first. One that names neither of ours gets English. */
static const char *choose_language(const char *wanted)
{
    g_autofree char *lower = g_ascii_strdown(wanted, -1);
    g_auto(GStrv) words = g_strsplit_set(lower, ",; ", -1);

    for (char **word = words; *word != NULL && !g_str_has_prefix(*word, "en"); word++) {
        if (g_str_equal(*word, "ko") || g_str_has_prefix(*word, "ko-")) {
            return "ko";
        }
    }
    return "en";
}

void nb_http_read_headers(struct MHD_Connection *connection, NbHttpRequest *request)
{
    const char *authorization = get_header(connection, "Authorization");
    const char *languages = get_header(connection, "Accept-Language");
    const struct sockaddr_in *peer =
        (gconstpointer)MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;

    request->peer = peer->sin_addr.s_addr;
    if (authorization != NULL && g_ascii_strncasecmp(authorization, BEARER, strlen(BEARER)) == 0) {
        request->token = authorization + strlen(BEARER);
    }
    if (languages != NULL && g_ascii_isalpha(languages[0])) {
        request->language = choose_language(languages);
    }
}

static GVariant *read_member(JsonNode *node)
{
    if (json_node_get_value_type(node) == G_TYPE_INT64) {
        return g_variant_new_int64(json_node_get_int(node));
    }
    if (json_node_get_value_type(node) == G_TYPE_STRING) {
        return g_variant_new_take_string(g_utf8_make_valid(json_node_get_string(node), -1));
    }
    return g_variant_new_tuple(NULL, 0);
}

static void add_member_cb(G_GNUC_UNUSED JsonObject *object, const char *name, JsonNode *node,
                          gpointer members)
{
    g_autofree char *key = g_utf8_make_valid(name, -1);

    g_variant_builder_add(members, "{sv}", key, read_member(node));
}

/* JSON-GLib 1.6 ends a text at an escaped NUL, and stops the program at half a surrogate pair. */
static gboolean has_sound_escapes(const char *bytes, gsize size)
{
    g_autofree char *text = g_strndup(bytes, size);

    return g_utf8_validate_len(bytes, size, NULL) &&
           g_regex_match_simple("^(?:[^\\\\]|\\\\[\"\\\\/bfnrt]|\\\\u(?!0000|d[89a-f])[0-9a-f]{4}|"
                                "\\\\ud[89ab][0-9a-f]{2}\\\\ud[c-f][0-9a-f]{2})*+$",
                                text, G_REGEX_CASELESS, 0);
}

static JsonObject *parse(JsonParser *parser, const char *bytes, gsize size)
{
    if (!has_sound_escapes(bytes, size) ||
        !json_parser_load_from_data(parser, bytes, (gssize)size, NULL) ||
        json_parser_get_root(parser) == NULL ||
        !JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser))) {
        return NULL;
    }
    return json_node_get_object(json_parser_get_root(parser));
}

GVariant *nb_http_read_body(const char *bytes, gsize size)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_auto(GVariantBuilder) members = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_VARDICT);
    JsonObject *object = NULL;

    if (size == 0) {
        return g_variant_ref_sink(g_variant_builder_end(&members));
    }
    object = parse(parser, bytes, size);
    if (object == NULL) {
        return NULL;
    }
    json_object_foreach_member(object, add_member_cb, &members);
    return g_variant_ref_sink(g_variant_builder_end(&members));
}

static enum MHD_Result send_bytes(struct MHD_Connection *connection, NbStatus status,
                                  const char *type, GBytes *bytes)
{
    struct MHD_Response *response = MHD_create_response_from_buffer(
        g_bytes_get_size(bytes), (gpointer)g_bytes_get_data(bytes, NULL), MHD_RESPMEM_MUST_COPY);
    enum MHD_Result result = MHD_NO;

    MHD_add_response_header(response, "Content-Type", type);
    for (gsize i = 0; i < G_N_ELEMENTS(every_reply); i++) {
        MHD_add_response_header(response, every_reply[i][0], every_reply[i][1]);
    }
    result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static const File *find_file(const char *path)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        if (g_str_equal(files[i].path, path)) {
            return &files[i];
        }
    }
    return NULL;
}

gboolean nb_http_has_file(const char *path)
{
    return find_file(path) != NULL;
}

enum MHD_Result nb_http_send_file(struct MHD_Connection *connection, const char *path)
{
    const File *file = find_file(path);
    g_autoptr(GBytes) bytes = NULL;

    g_return_val_if_fail(file != NULL, MHD_NO);

    bytes = g_resources_lookup_data(file->resource, 0, NULL);
    return send_bytes(connection, NB_STATUS_OK, file->type, bytes);
}

static char *dup_json(NbHttpReply reply)
{
    if (reply.body == NULL) {
        return g_strdup_printf("{\"message\":\"%s\"}", MHD_get_reason_phrase_for(reply.status));
    }
    return json_gvariant_serialize_data(reply.body, NULL);
}

enum MHD_Result nb_http_send(struct MHD_Connection *connection, NbHttpReply reply)
{
    char *json = dup_json(reply);
    g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));

    return send_bytes(connection, reply.status, "application/json", bytes);
}
