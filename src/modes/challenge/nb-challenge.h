/* A game that came as a code. Its choice is any text that holds one; without it a number is
 * drawn, and its code lets others race for the same one. */
#pragma once

#include "modes/challenge/nb-challenge-message.h"
#include "modes/nb-mode.h"

extern const NbGameKind nb_challenge_kind;

/* A chat message with the code, and with the score of a finished game that counts. */
char *nb_challenge_dup_message_of_game(const NbGameState *game, NbSharer sharer);

char *nb_challenge_dup_code_of_game(const NbGameState *game);

/* Keeps that score, so that a friend's can be held against it later. */
void nb_challenge_note_score(const NbGameState *game, guint stars, NbProgress *player);

/* What a pasted message has to tell. With no heading it only invites to its game. */
typedef struct {
    char *heading;
    char *sides; /* this and the next may be NULL */
    char *reply;
    gboolean is_played; /* so that playing it would be practice */
} NbChallengeNews;

/* Notes the sender as the rival, if the player's try at that code is still to come. */
NbChallengeNews nb_challenge_receive(const char *text, NbProgress *player);

void nb_challenge_news_clear(NbChallengeNews *news);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbChallengeNews, nb_challenge_news_clear)
