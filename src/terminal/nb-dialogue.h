/* What the two terminal dialogues share: their options, dealing, guessing and asking. */
#pragma once

#include "core/nb-game-model.h"
#include "core/nb-secret-source.h"

typedef struct {
    NbGameModel *model;
    NbSecretSource *secrets;
    NbRules wanted; /* the player's difficulty; a fixed secret overrides it for its own game */
} NbDialogue;

/* The words in which the dialogues differ while a game is on. */
typedef struct {
    const char *prompt; /* printed as it is, with no newline added */
    const char *no_match;
} NbWording;

typedef void (*NbDialogueFunc)(NbDialogue *dialogue);

/* Parses @argv, calls @play and returns the exit status. @usage, which may be NULL, and @summary
 * are for --help. */
int nb_dialogue_run(char **argv, const char *usage, const char *summary, NbDialogueFunc play);

NbRules nb_dialogue_next_rules(const NbDialogue *self);

/* Deals a game and takes guesses until it is won. FALSE when the input ends first. */
gboolean nb_dialogue_play_game(NbDialogue *self, NbRules rules, NbWording wording);

enum { NB_END_OF_INPUT = -1 };

/* Asks until the answer is a digit from @lowest to @highest, and returns it or NB_END_OF_INPUT. */
int nb_dialogue_ask(const char *question, int lowest, int highest);
