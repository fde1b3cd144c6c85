/* What the tests of the guest's page share: a room at a private address, and a look at a page. */
#pragma once

#include "room/browser.h"
#include "room/room-fixture.h"

/* Unlike loopback it is no secure context, so the page lacks what it will lack in a classroom. */
#define PAGE_ADDRESS "192.168.22.1"

/* Expressions for the page. */
#define PAGE_FOCUS "document.activeElement.id"
#define PAGE_ROWS "document.querySelectorAll('#rows li').length"

/* First thing in main(). */
void page_scene_enter(char **argv);

/* Listens, on the port that the room had or else on a new one, so that no token is left over. */
const char *page_scene_open(RoomFixture *room);

/* An open room that stores nothing, and deals @secrets first. */
RoomFixture *page_open_room(const char *secrets);
const char *page_get_url(const RoomFixture *room);
void page_join(Browser *browser, const RoomFixture *room, guint number);

/* A race for 425, which @browser has joined as No. 12. */
RoomFixture *page_open_race(Browser *browser);

/* Types into the form for joining, and sends it. */
void page_fill_in(Browser *browser, const char *pin, const char *number);

/* The console must be quiet. */
void page_leave(Browser *browser);

/* As when a sleeping tablet wakes: the page asks at once, and the test need not wait a second. */
void page_wake(Browser *browser);

/* Waits until a screen reader was told @part just @count times. */
void page_await_spoken(Browser *browser, const char *part, guint count);

/* The digits in the entry, with nothing between them. */
void page_await_typed(Browser *browser, const char *digits);

/* Types @guess and Enter, and waits for its row. */
void page_throw(Browser *browser, const char *guess);

/* The page fits a phone and a Chromebook, can be read in light and dark, and names its controls.
 * If PAGE_PICTURES names a folder, pictures of it go there. */
void page_inspect(Browser *browser, const char *scene);

/* The same, and also on a tablet, a low screen and a phone on its side. */
void page_inspect_everywhere(Browser *browser, const char *scene);
