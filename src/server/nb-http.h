/* What is read of one request, and how its reply is written. */
#pragma once

#include "server/nb-server.h"

#include <microhttpd.h>

/* NB_STATUS_OK, or why the request is refused before its body is read. */
NbStatus nb_http_check_headers(struct MHD_Connection *connection, const char *host);

/* Fills in all but the method, the path and the body. */
void nb_http_read_headers(struct MHD_Connection *connection, NbHttpRequest *request);

/* See NbHttpRequest. NULL unless @bytes are none, or a JSON object. */
GVariant *nb_http_read_body(const char *bytes, gsize size);

gboolean nb_http_has_file(const char *path);
enum MHD_Result nb_http_send_file(struct MHD_Connection *connection, const char *path);

/* With no body, the status's own words are its message. */
enum MHD_Result nb_http_send(struct MHD_Connection *connection, NbHttpReply reply);
