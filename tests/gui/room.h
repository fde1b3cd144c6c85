/* The window's room, and guests who need no socket. */
#pragma once

#include "gui/pages/room/nb-host.h"
#include "gui/window-fixture.h"

NbRoom *window_room(const WindowFixture *fixture);
gboolean window_has_open_room(const WindowFixture *fixture);

/* Until the screen has heard of the last change. */
void window_await_room(const WindowFixture *fixture);

/* As the guest with @number. */
void window_throw_as(const WindowFixture *fixture, guint number, const char *guess);

/* Seats the numbers up to @count. In a race of three digits that is on, they also throw three
 * orders of the same digits, and the even ones come home. */
void window_fill_room(const WindowFixture *fixture, guint count);
