/* The real program on the private desktop, read through AT-SPI. It speaks Korean unless told
 * otherwise, and its warnings are fatal. A wait that fails prints the accessible tree.
 *
 * Keys go to whichever window is active, so after a key that opens or closes one, wait for that
 * window or for the focus before pressing the next. */
#pragma once

#include "desktop/desktop.h"
#include "desktop/keys.h"
#include "desktop/tree.h"

#define APP_TITLE "숫자 야구"
#define GUESS_PROMPT "숫자를 입력해주세요"
#define END_PROMPT "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요."

typedef struct App App;

/* Returns when it takes keys. @options are split as a shell splits them. */
App *app_launch(const char *options);

/* @variables, each "NAME=value", may be NULL. */
App *app_launch_with(const char *options, const char *const *variables);

/* Returns at once. */
App *app_spawn(const char *options, const char *const *variables);

/* Quits a program that still runs, accepting its question if it asks, and checks its status. */
void app_free(App *app);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(App, app_free)

/* As a power cut would. */
void app_kill(App *app);

GPid app_get_pid(const App *app);
Tree *app_read(const App *app);

/* Waits until @holds, and returns the tree for which it did. */
typedef gboolean (*TreeCheck)(const Tree *tree, const char *text);
Tree *app_wait_until(App *app, TreeCheck holds, const char *text);

/* For @part to be in some name or text, or in none. */
void app_wait_text(App *app, const char *part);
void app_wait_no_text(App *app, const char *part);

/* For the focus to be on a control whose name holds @part. */
void app_wait_focus(App *app, const char *part);

/* For the focus to be in an entry that holds exactly @text, or anything for NULL. */
void app_wait_entry(App *app, const char *text);

/* For the focus to be anywhere but on @left, which may be NULL. The tree has little else. */
Tree *app_read_focus(App *app, const Node *left);

/* For the active window to be one whose title holds @part. */
void app_wait_window(App *app, const char *part);

/* For an announcement that holds @part and comes after the last one waited for. The quickest. */
void app_wait_said(App *app, const char *part);

/* Both up to the last wait. */
const char *app_get_said(const App *app);
void app_assert_never_said(const App *app, const char *part);

/* For it to end with status 0. */
void app_wait_exit(App *app);
