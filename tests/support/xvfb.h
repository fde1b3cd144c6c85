/* A private X server, so that a test needs no display and never touches the user's. */
#pragma once

#include <gio/gio.h>

/* Starts Xvfb and points DISPLAY at it. The server ends with this process at the latest. */
GSubprocess *xvfb_start(void);
void xvfb_stop(GSubprocess *server);

/* A GSpawnChildSetupFunc: the child gets SIGTERM when its parent dies, as on a failed assertion. */
void end_with_parent(gpointer unused);
