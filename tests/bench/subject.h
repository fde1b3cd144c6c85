/* A program under measurement. Nothing reads its accessible tree, which would make it heavier. */
#pragma once

#include "bench/sight.h"
#include "bench/usage.h"
#include "desktop/desktop.h"

#define FRAME (G_TIME_SPAN_SECOND / 60)

typedef struct {
    GSubprocess *process;
    GPid pid;
    double first_pixels_ms;
} Subject;

/* Returns at its first pixels. */
Subject subject_start(const char *const *argv);

/* Ours, at rest, with the clock hidden: only keys then change the screen. */
Subject subject_start_game(const char *const *argv);

void subject_stop(Subject *subject);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_stop)
