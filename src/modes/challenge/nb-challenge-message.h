/* A challenge or its reply as a chat message. Each score stands there twice: in words, and as a
 * token that is read alike in every language. docs/modes.md has the format. */
#pragma once

#include "modes/challenge/nb-challenge-code.h"
#include "modes/challenge/nb-contest.h"

typedef struct {
    NbChallenge challenge;
    NbContest contest;   /* no score, the sender's, or in a reply both */
    gboolean is_damaged; /* it had a score that cannot be read */
} NbChallengeMessage;

/* A sender with a name and no score has made the number up. */
char *nb_challenge_message_write(const NbChallengeMessage *message);

/* Fails only as nb_challenge_find() does. Of several replies, the last is read. */
gboolean nb_challenge_message_read(const char *text, NbChallengeMessage *message, GError **error);
