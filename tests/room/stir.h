/* Any bytes as a script of guests' requests and host's commands, with no socket. After each step:
 * a refusal has changed nothing, and no reply holds a number that its guest may not know. At the
 * end the room is taken up anew from its notes, and must look the same to everybody. */
#pragma once

#include <glib.h>

/* How many requests were answered with 200, and how many games were won. */
typedef struct {
    guint accepted;
    guint won;
} Stirred;

Stirred stir_room(const guint8 *bytes, gsize size);
