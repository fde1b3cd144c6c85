/* Every screen of the window, and how a player gets there. */
#pragma once

#include "gui/window-fixture.h"

typedef struct {
    const char *name;
    const char *options;
    /* Separated by "|": a text to enter, an action, or the English label of a button to click.
     * "^KEY" presses a key, "#DIGITS" is window_type(), "=NAME" window_enter_name(),
     * "+COUNT" window_fill_room(), "@WHAT" window_find_stored(), and "?MESSAGE" waits until that is
     * shown. */
    const char *steps;
} Scene;

/* Adds a test "/PREFIX/NAME" for each scene. */
void scenes_add_tests(const char *prefix, void (*test)(const Scene *scene));

WindowFixture *scene_open(const Scene *scene);
void scene_take_step(WindowFixture *fixture, const char *step);
