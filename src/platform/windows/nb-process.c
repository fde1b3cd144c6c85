#include "platform/nb-process.h"

/* Windows guards the environment with a lock. */
void nb_process_restart_with(G_GNUC_UNUSED char **argv, G_GNUC_UNUSED const char *variable,
                             G_GNUC_UNUSED const char *value)
{
}

/* Windows sends a window no signals. */
void nb_process_watch_quit_requests(G_GNUC_UNUSED GSourceFunc quit, G_GNUC_UNUSED gpointer data) {}
