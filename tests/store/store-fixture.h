/* A store in a throwaway folder, as the fixture of a test, and ways to look behind its back. */
#pragma once

#include "store/nb-store.h"
#include "store/sample-games.h"

#define FORMAT_1_FIXTURE TEST_SOURCE_ROOT "/tests/store/format-1.sqlite"
#define FORMAT_2_FIXTURE TEST_SOURCE_ROOT "/tests/store/format-2.sqlite"

typedef struct {
    char *root;
    char *folder; /* does not exist at first, and has Hangul and spaces in its name */
    char *path;
    NbStore *store;
    guint troubles_told;
} StoreFixture;

typedef void (*StoreFixtureFunc)(StoreFixture *fixture);

void store_fixture_add_test(const char *name, StoreFixtureFunc test);
void store_fixture_set_up(StoreFixture *fixture);
void store_fixture_tear_down(StoreFixture *fixture);

/* As a quit and a launch do. The career starts off. */
void store_fixture_quit(StoreFixture *fixture);
void store_fixture_relaunch(StoreFixture *fixture);

/* Saves a sample_game(), not to be remembered, and returns it. */
NbGameState *store_fixture_play(StoreFixture *fixture, const char *mode, const char *secret,
                                const char *guesses);

/* Turns the career on, and saves @count won solo games. */
void store_fixture_win(StoreFixture *fixture, guint count);

/* Quits, and puts these bytes in the file's place. */
void store_fixture_replace_file(StoreFixture *fixture, GBytes *contents);

/* NbRecord items: the whole career, through a reader of its own. */
GPtrArray *read_career(const char *path);
guint count_career(const char *path);

/* The unfinished game of @mode is @expected; NULL for none. */
void assert_resumes(NbStore *store, const char *mode, const NbGameState *expected);

/* Makes a file with a career of @count seeded solo games, an hour apart, of every rule set. */
void fill_career(const char *path, guint count);

/* Changes a file as the store would have, with checksums and tallies to match; or without. */
void run_sql(const char *path, const char *script);
void run_bare_sql(const char *path, const char *script);

/* In place, as cp does. */
void write_file(const char *path, GBytes *contents);
void assert_file_is(const char *path, GBytes *expected);
GBytes *read_file(const char *path);

/* Without it SQLite cannot keep a log, as on a network disk. */
void allow_shared_memory(gboolean allowed);

/* Whether any file in @folder holds @text. */
gboolean folder_holds(const char *folder, const char *text);
