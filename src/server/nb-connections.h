/* The open connections. libmicrohttpd times only silence, and at its limit lets newcomers wait, so
 * a trickle or a crowd of idle sockets would keep guests out. Here a whole request has a deadline,
 * and the connection that has done least makes room. It has a lock of its own. */
#pragma once

#include "server/nb-server.h"

#include <microhttpd.h>

typedef enum { NB_CONNECTION_ASKING, NB_CONNECTION_HELD, NB_CONNECTION_ANSWERED } NbConnectionStage;

/* An MHD_NotifyConnectionCallback. @connections is a GQueue. */
void nb_connections_notify_cb(void *connections, struct MHD_Connection *connection, void **context,
                              enum MHD_ConnectionNotificationCode code);

/* Each stage has the whole time anew. While it is held, the time is ours. */
void nb_connection_set_stage(struct MHD_Connection *connection, NbConnectionStage stage);

/* A seated guest's is the last to make room. */
void nb_connection_trust(struct MHD_Connection *connection);

/* For where libmicrohttpd can queue no reply, such as in the middle of a request. */
void nb_connection_cut(struct MHD_Connection *connection, NbStatus status);

void nb_connections_cut_slow(GQueue *connections);
