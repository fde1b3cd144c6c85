/* A store in a throwaway folder, as the fixture of a test, and ways to look behind its back. */
#pragma once

#include "store/nb-store.h"
#include "store/sample-games.h"

#define FORMAT_1_FIXTURE TEST_SOURCE_ROOT "/tests/store/format-1.sqlite"
#define FORMAT_2_FIXTURE TEST_SOURCE_ROOT "/tests/store/format-2.sqlite"
#define FORMAT_3_FIXTURE TEST_SOURCE_ROOT "/tests/store/format-3.sqlite"

/* SQL that makes a file one of a later format. */
#define MAKE_NEWER "CREATE TABLE later (thing); PRAGMA user_version = 4"

typedef struct {
    char *root;
    char *folder; /* has Hangul and spaces in its name */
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

/* Sets a key of the progress, or with NULL removes it. */
void store_fixture_note(StoreFixture *fixture, const char *key, const char *value);

/* Sets, overwrites and removes many keys, there and in @expected, and flushes now and then. */
void store_fixture_churn(StoreFixture *fixture, GRand *rand, NbProgress *expected);

/* @expected is "key=value;" for each key, in order. */
void assert_progress(NbStore *store, const char *expected);
void assert_same_progress(NbStore *store, const NbProgress *expected);

/* A reader that has the file's progress and its games to recall. */
NbStore *load_file(const char *path);

/* These make the file if need be, and ask for no claim. The first adds an unfinished game, or a
 * finished one to the career; the second @count seeded solo games, an hour apart, of every rule
 * set. */
void plant_game(const char *path, const NbGameState *game);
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

/* Quits, and has a process of its own launch, do @work and quit. That is killed halfway through its
 * write of this number, if it makes so many: the result says whether. */
gboolean kill_at_write(StoreFixture *fixture, StoreFixtureFunc work, guint write, gboolean has_log);

GBytes *flip_bits(GBytes *sound, gsize at, guint8 bits);

/* Whether any file in @folder holds @text. */
gboolean folder_holds(const char *folder, const char *text);
