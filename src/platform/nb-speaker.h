/* The system's way to play a sound. */
#pragma once

#include <glib.h>

/* Returns at once, and plays @wave, a whole WAV file, in place of the sound before it. Where
 * nothing can be played, nothing is said. The libraries are loaded by the first call. */
void nb_speaker_play(GBytes *wave);
