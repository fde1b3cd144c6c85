/* A store in a throwaway folder, as the fixture of a test, and ways to look behind its back. */
#pragma once

#include "store/nb-store.h"
#include "store/sample-games.h"

#define FORMAT_1_FIXTURE TEST_SOURCE_ROOT "/tests/store/format-1.sqlite"

typedef struct {
    char *root;
    char *folder; /* does not exist at first, and has Hangul and spaces in its name */
    char *path;
    NbStore *store;
    guint troubles_told;
} Desk;

typedef void (*DeskFunc)(Desk *desk);

void desk_add_test(const char *name, DeskFunc test);
void desk_set_up(Desk *desk);
void desk_tear_down(Desk *desk);

/* As a quit and a launch do. The career starts off. */
void desk_quit(Desk *desk);
void desk_relaunch(Desk *desk);

/* Saves a sample_game(), not to be remembered, and returns it. */
NbGameState *desk_play(Desk *desk, const char *mode, const char *secret, const char *guesses);

/* Turns the career on, and saves @count won solo games. */
void desk_win(Desk *desk, guint count);

/* Quits, and puts these bytes in the file's place. */
void desk_replace_file(Desk *desk, GBytes *contents);

/* NbRecord items: the whole career, through a reader of its own. */
GPtrArray *read_career(const char *path);
guint count_career(const char *path);

/* The unfinished game of @mode is @expected; NULL for none. */
void assert_resumes(NbStore *store, const char *mode, const NbGameState *expected);

/* Makes a file with a career of @count seeded solo games, an hour apart, of every rule set. */
void fill_career(const char *path, guint count);

void run_sql(const char *path, const char *script);
GBytes *read_file(const char *path);

/* Whether any file in @folder holds @text. */
gboolean folder_holds(const char *folder, const char *text);
