/* Shorthand for setting up games in tests. */
#pragma once

#include "core/nb-game-model.h"
#include "core/nb-game-private.h"

enum { RULE_SET_COUNT = 6 };
extern const NbRules all_rule_sets[RULE_SET_COUNT];

/* Time that passes only when a test says so. It starts on 2026-12-25 at 00:00 UTC. */
extern const NbTimeSource fake_time;
void fake_time_advance(GTimeSpan span);
void fake_time_set_real(gint64 unix_seconds);

NbCode code_of(const char *digits);

/* The rules that the secret implies: its length, and zero only if it holds one. */
NbRules rules_of(const char *secret);

void start_game(NbGameModel *model, const char *secret);
NbGameModel *new_game(const char *secret);

/* Space-separated guesses, each of which must be accepted. */
void play_guesses(NbGameModel *model, const char *guesses);
