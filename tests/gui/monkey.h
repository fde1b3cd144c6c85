/* A player with no plan: random keys, clicks, actions, sizes and settings. */
#pragma once

#include "gui/window-fixture.h"

typedef struct {
    WindowFixture *fixture;
    GRand *rand;
    guint inputs; /* keys, clicks and actions so far */
} Monkey;

/* One move of one or more inputs. If it quits the game, it launches it again. */
void monkey_move(Monkey *self);

guint monkey_count_modes(void);
