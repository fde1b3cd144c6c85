/* Debian's headless Chromium, through chromedriver. Call network_enter() first: the browser can
 * then reach nothing but the test's own addresses. Every call turns the main loop while it waits,
 * so the room may be in this process. Whatever fails, fails the test. */
#pragma once

#include <glib.h>

/* WebDriver's keys, for browser_type(). A Shift stays down to the end of that call. */
#define BROWSER_BACKSPACE "\ue003"
#define BROWSER_TAB "\ue004"
#define BROWSER_ENTER "\ue006"
#define BROWSER_SHIFT "\ue008"
#define BROWSER_ESCAPE "\ue00c"

typedef struct Browser Browser;

/* With a profile of its own, in English, at 360x640. */
Browser *browser_new(void);
void browser_free(Browser *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Browser, browser_free)

void browser_set_language(Browser *self, const char *language);
void browser_set_size(Browser *self, guint width, guint height);

/* A media feature, such as "prefers-color-scheme" and "dark". The others go back to their usual. */
void browser_set_media(Browser *self, const char *feature, const char *value);

/* A command of the DevTools protocol. @parameters is a JSON object. */
void browser_command(Browser *self, const char *name, const char *parameters);

void browser_open(Browser *self, const char *url);
void browser_reload(Browser *self);

/* The value of a JavaScript expression in the page, as text. A promise is waited for. */
char *browser_evaluate(Browser *self, const char *expression);
void browser_run(Browser *self, const char *expression);

/* Waits until @expression is @expected. */
void browser_await(Browser *self, const char *expression, const char *expected);

/* Waits until the first element that matches is in view and its text holds @part. */
void browser_await_text(Browser *self, const char *selector, const char *part);

/* With the mouse, and with real keys to whatever has the focus. */
void browser_click(Browser *self, const char *selector);
void browser_type(Browser *self, const char *keys);

/* Since the last call there was no error of a script, breach of the content security policy or
 * missing file. A refused or lost request is none of these. */
void browser_assert_quiet(Browser *self);

void browser_save_picture(Browser *self, const char *path);

/* Opens the room's invitation, and takes the seat with @number as a guest would. */
void browser_join(Browser *self, const char *url, const char *pin, guint number);
