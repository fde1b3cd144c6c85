/* A lobby with a store in memory, which can quit and start again. Every game that the lobby gives
 * out must be one that its mode would accept back. */
#pragma once

#include "modes/nb-lobby.h"
#include "support/games.h"

typedef struct {
    NbLobby *lobby;
    GPtrArray *stored; /* NbGameState: finished games, and each mode's unfinished one */
    GString *events;   /* "switched dealt ", as the lobby told them */
} PlayFixture;

/* @secret, unless NULL, is the first that is dealt. */
PlayFixture *play_fixture_new(guint32 seed, const char *secret);
void play_fixture_free(PlayFixture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayFixture, play_fixture_free)

void play_fixture_relaunch(PlayFixture *self);
void play_fixture_enter(PlayFixture *self, const char *mode, guint length);
void play_fixture_deal(PlayFixture *self, guint length, const char *choice);

NbMatch *play_fixture_get_match(const PlayFixture *self);
NbGameModel *play_fixture_get_model(const PlayFixture *self);
NbGameState *play_fixture_snapshot(const PlayFixture *self);

/* The stored game of the mode in play, to be tampered with before a relaunch. */
NbGameState *play_fixture_get_stored(const PlayFixture *self);

/* Relaunches, and tells whether the game in hand came back. If so, it must be whole. */
gboolean play_fixture_survives_relaunch(PlayFixture *self);

void assert_same_game(const NbGameState *a, const NbGameState *b);

/* Takes @text. */
void assert_words(char *text, const char *expected);
