/* A lobby with a store in memory, which can quit and start again. Every game that the lobby gives
 * out must be one that its mode would accept back. */
#pragma once

#include "modes/nb-lobby.h"
#include "support/games.h"

typedef struct {
    NbLobby *lobby;
    GPtrArray *stored; /* NbGameState: finished games, and each mode's unfinished one */
    GString *events;   /* "switched dealt ", as the lobby told them */
} Club;

/* @secret, unless NULL, is the first that is dealt. */
Club *club_new(guint32 seed, const char *secret);
void club_free(Club *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Club, club_free)

void club_relaunch(Club *self);
void club_enter(Club *self, const char *mode, guint length);
void club_deal(Club *self, guint length, const char *choice);

NbMatch *club_get_match(const Club *self);
NbGameModel *club_get_model(const Club *self);
NbGameState *club_snapshot(const Club *self);

/* The stored game of the mode in play, to be tampered with before a relaunch. */
NbGameState *club_get_stored(const Club *self);

/* Relaunches, and tells whether the game in hand came back. If so, it must be whole. */
gboolean club_survives_relaunch(Club *self);

void assert_same_game(const NbGameState *a, const NbGameState *b);

/* Takes @text. */
void assert_words(char *text, const char *expected);
