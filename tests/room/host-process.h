/* number-baseball-cli room, in a process of its own. */
#pragma once

#include <gio/gio.h>

typedef struct {
    GSubprocess *process;
    GDataInputStream *output;
    char *url;
    char *pin;
} HostProcess;

/* @arguments follow "room --porcelain". Returns once the room is open. */
HostProcess host_process_start(const char *arguments);
void host_process_tell(const HostProcess *self, const char *line);

/* Ends its input, and returns the rest of its output. It must end with status 0. */
char *host_process_finish(HostProcess *self);
