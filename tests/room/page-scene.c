#include "room/page-scene.h"

#include "platform/nb-language.h"
#include "room/network.h"
#include "support/programs.h"

/* Each of these lists the elements that are at fault. */
#define SHOWN(selector)                                                                            \
    "[...document.querySelectorAll('" selector "')].filter(e => e.checkVisibility())"
#define LISTED ".map(e => e.cloneNode().outerHTML)"

static const char *const overflowing = SHOWN("html, main, ol, .line, #legend, #board, button") //
    ".filter(e => e.scrollWidth > e.clientWidth || "
    "(e.tagName != 'OL' && e.scrollHeight > e.clientHeight + 1))" LISTED;

static const char *const hard_to_press =
    SHOWN("button, input") ".filter(e => (r => r.bottom > innerHeight || r.height < 44 || "
                           "r.width < 44)(e.getBoundingClientRect()) || "
                           "getComputedStyle(e).touchAction != 'manipulation')" LISTED;

static const char *const nameless =
    SHOWN("button, input, [role=img], [role=textbox], [role=group], [data-word]") //
    ".filter(e => /^$|undefined/.test(e.ariaLabel ?? (e.labels?.[0] ?? e).textContent))" LISTED;

/* By WCAG's formula. The shirt, and the heading while it stands in the park, are on a drawing. */
static const char *const faint = SHOWN("main :not(.unseen, .shirt *, [data-stage=seated] #name)") //
    ".filter(e => [...e.childNodes].some(n => n.data?.trim())).filter(e => {"
    "  const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(v => v / 255)"
    "    .map(v => Math.max(v / 12.92, ((v + 0.055) / 1.055) ** 2.4))"
    "    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);"
    "  let back = e;"
    "  while (getComputedStyle(back).backgroundColor.endsWith(', 0)')) back = back.parentElement;"
    "  const ratio = light(getComputedStyle(e).color) / "
    "    light(getComputedStyle(back).backgroundColor);"
    "  return Math.max(ratio, 1 / ratio) < 4.5;"
    "})" LISTED;

static const char *const behind =
    SHOWN("ol") ".filter(e => e.querySelector('li:last-child:not(.given)') && "
                "e.scrollHeight - e.scrollTop - e.clientHeight > 1)" LISTED;

typedef struct {
    const char *name;
    guint width;
    guint height;
    const char *scheme;
} Screen;

/* The last is the one that tests go on with. */
static const Screen screens[] = {
    {"wide", 1366, 768, "light"},
    {"wide", 1366, 768, "dark"},
    {"phone", 360, 640, "dark"},
    {"phone", 360, 640, "light"},
};

/* What a browser's own bars leave of some others. */
static const Screen other_screens[] = {
    {"low", 360, 540, "light"},     {"sideways", 740, 360, "light"},
    {"tablet", 768, 950, "light"},  {"tablet-sideways", 1024, 700, "light"},
    {"laptop", 1366, 630, "light"},
};

void page_scene_enter(char **argv)
{
    network_enter(argv);
    nb_language_init((char **)WORDS(argv[0]), "en");
}

const char *page_scene_open(RoomFixture *room)
{
    const gboolean is_new = nb_room_get_door(room->room).port == 0;
    g_autoptr(GError) error = NULL;

    nb_hosting_open(room->hosting, (NbPlace){g_intern_string(PAGE_ADDRESS), is_new, 0}, &error);
    g_assert_no_error(error);
    return g_intern_string(nb_property_get_text(room->hosting, "url"));
}

RoomFixture *page_open_room(const char *secrets)
{
    RoomFixture *room = room_fixture_new(NULL, secrets);

    page_scene_open(room);
    return room;
}

const char *page_get_url(const RoomFixture *room)
{
    return nb_property_get_text(room->hosting, "url");
}

void page_join(Browser *browser, const RoomFixture *room, guint number)
{
    browser_join(browser, page_get_url(room), room_fixture_get_pin(room), number);
}

RoomFixture *page_open_race(Browser *browser)
{
    RoomFixture *room = page_open_room("425");

    room_fixture_begin(room, NB_ROUND_RACE, 3);
    page_join(browser, room, 12);
    return room;
}

void page_leave(Browser *browser)
{
    browser_assert_quiet(browser);
    browser_open(browser, "about:blank");
}

void page_fill_in(Browser *browser, const char *pin, const char *number)
{
    g_autofree char *keys = g_strconcat(pin, BROWSER_TAB, number, BROWSER_ENTER, NULL);

    browser_run(browser, "document.querySelector('form').reset(), document.forms[0][0].focus()");
    browser_type(browser, keys);
}

void page_wake(Browser *browser)
{
    browser_run(browser, "document.dispatchEvent(new Event('visibilitychange'))");
}

void page_await_spoken(Browser *browser, const char *part, guint count)
{
    g_autofree char *expression = g_strdup_printf(
        "document.querySelector('[aria-live]').textContent.split('%s').length - 1", part);
    g_autofree char *expected = g_strdup_printf("%u", count);

    browser_await(browser, expression, expected);
}

void page_await_typed(Browser *browser, const char *digits)
{
    browser_await(browser, "document.querySelector('#slots').textContent", digits);
}

void page_throw(Browser *browser, const char *guess)
{
    g_autofree char *keys = g_strconcat(guess, BROWSER_ENTER, NULL);

    browser_type(browser, keys);
    browser_await_text(browser, "#rows li:last-child .guess", guess);
}

static void take_picture(Browser *browser, const char *scene, const Screen *screen)
{
    g_autofree char *language = browser_evaluate(browser, "document.documentElement.lang");
    g_autofree char *path = g_strdup_printf("%s/%s-%s-%s-%s.png", g_getenv("PAGE_PICTURES"),
                                            screen->name, screen->scheme, language, scene);

    browser_save_picture(browser, path);
}

/* It looks once the animations are over and a frame was drawn. */
static char *dup_search_for_faults(void)
{
    return g_strdup_printf(
        "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
        ".then(() => document.getAnimations().forEach(animation => animation.cancel()))"
        ".then(() => ({overflowing: %s, hardToPress: %s, nameless: %s, faint: %s, behind: %s}))"
        ".then(all => Object.entries(all).filter(([, elements]) => elements.length > 0))",
        overflowing, hard_to_press, nameless, faint, behind);
}

static void inspect_on(Browser *browser, const char *scene, const Screen *screen)
{
    g_autofree char *faults = dup_search_for_faults();
    g_autofree char *found = NULL;

    browser_set_size(browser, screen->width, screen->height);
    browser_set_media(browser, "prefers-color-scheme", screen->scheme);
    found = browser_evaluate(browser, faults);
    if (g_getenv("PAGE_PICTURES") != NULL) {
        take_picture(browser, scene, screen);
    }
    if (found[0] != '\0') {
        g_test_fail();
        g_test_message("%s, %s and %s: %s", scene, screen->name, screen->scheme, found);
    }
}

/* Colours do not depend on the size, so without pictures every other screen will do. */
void page_inspect(Browser *browser, const char *scene)
{
    for (gsize i = 0; i < G_N_ELEMENTS(screens); i++) {
        if (i % 2 == 1 || g_getenv("PAGE_PICTURES") != NULL) {
            inspect_on(browser, scene, &screens[i]);
        }
    }
}

void page_inspect_everywhere(Browser *browser, const char *scene)
{
    for (gsize i = 0; i < G_N_ELEMENTS(other_screens); i++) {
        inspect_on(browser, scene, &other_screens[i]);
    }
    if (g_getenv("PAGE_PICTURES") != NULL) {
        browser_set_media(browser, "forced-colors", "active");
        take_picture(browser, scene, &(Screen){.name = "laptop", .scheme = "forced"});
    }
    page_inspect(browser, scene);
}
