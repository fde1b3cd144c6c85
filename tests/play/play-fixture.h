/* A game manager with a real store in a scratch folder, which can quit and start again. Every game
 * that it gives out must be one that its mode would accept back. */
#pragma once

#include "play/nb-game-manager.h"
#include "store/sample-games.h"

typedef struct {
    NbGameManager *manager;  /* NULL until a mode is entered */
    NbSecretSource *secrets; /* until then */
    char *path;
    gboolean keeps_career; /* at the next launch */
    NbGameState *tampered;
    GString *events; /* "mode dealt ", as the manager told them */
} PlayFixture;

/* @secret, unless NULL, is the first that is dealt. */
PlayFixture *play_fixture_new(guint32 seed, const char *secret);
void play_fixture_free(PlayFixture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayFixture, play_fixture_free)

/* Quits. The next mode that is entered launches again. */
void play_fixture_relaunch(PlayFixture *self);

/* The same, with nothing more stored on the way out. */
void play_fixture_kill(PlayFixture *self);

void play_fixture_enter_with(PlayFixture *self, const NbMode *mode, NbRules rules);
void play_fixture_enter(PlayFixture *self, const char *mode, guint length);
void play_fixture_deal(PlayFixture *self, guint length, const char *choice);

NbGame *play_fixture_get_game(const PlayFixture *self);
NbGameModel *play_fixture_get_model(const PlayFixture *self);
NbGameState *play_fixture_dup_state(const PlayFixture *self);

/* The stored game of the mode in play, to be tampered with before a relaunch. */
NbGameState *play_fixture_get_stored(PlayFixture *self);

/* Relaunches, and tells whether the game in hand came back. If so, it must be whole. */
gboolean play_fixture_survives_relaunch(PlayFixture *self);

/* Of the whole stored career of @mode, as "2 games · mean 3.5 · fewest 2"; NULL if none counts. */
char *play_fixture_describe_career(const PlayFixture *self, const char *mode);

/* Takes @text. */
void assert_words(char *text, const char *expected);
