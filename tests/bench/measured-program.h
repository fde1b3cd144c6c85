/* A program under measurement. Nothing reads its accessible tree, which would make it heavier. */
#pragma once

#include "bench/screen-watch.h"
#include "bench/usage.h"
#include "desktop/desktop.h"

#define FRAME (G_TIME_SPAN_SECOND / 60)

typedef struct {
    GSubprocess *process;
    GPid pid;
    double first_pixels_ms;
} MeasuredProgram;

/* Returns at its first pixels. */
MeasuredProgram measured_program_start(const char *const *argv);

/* Ours, at rest, with the clock hidden: only keys then change the screen. */
MeasuredProgram measured_program_start_game(const char *const *argv);

void measured_program_stop(MeasuredProgram *program);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MeasuredProgram, measured_program_stop)
