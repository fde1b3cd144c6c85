/* The real Orca on the private desktop, heard through its log. It makes no sound.
 *
 * A user can run one Orca only. Copies of a test take turns; any other Orca is left alone, and if
 * it stays the test fails and says why. */
#pragma once

#include "desktop/app.h"

#include <glib.h>

typedef struct Orca Orca;

Orca *orca_start(void);
void orca_stop(Orca *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Orca, orca_stop)

/* For speech that holds @part and comes after the last that was waited for. */
void orca_wait(Orca *self, const char *part);

/* A line for each utterance so far. */
const char *orca_get_speech(Orca *self);

/* For its log to stop growing. */
void orca_wait_until_idle(Orca *self);

/* With its clock hidden: Orca logs each tick at length, and on a busy machine that leaves no pause
 * in which it could be seen to be idle. Warnings are not fatal, since GTK 4.8 warns whenever Orca
 * asks where on the screen something is. */
App *orca_spawn_game(const char *options);
