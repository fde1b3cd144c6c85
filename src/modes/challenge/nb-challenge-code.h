/* A game as a short code that hides its secret and shows a slip of the pen: NB-XXXXX-XXXXX.
 * Codes must stay valid in every release; docs/modes.md has the format. */
#pragma once

#include "core/nb-code.h"

#define NB_CHALLENGE_ERROR (nb_challenge_error_quark())
GQuark nb_challenge_error_quark(void);

typedef enum {
    NB_CHALLENGE_ERROR_NOT_FOUND,
    NB_CHALLENGE_ERROR_MISTYPED,
    NB_CHALLENGE_ERROR_TOO_NEW,
    NB_CHALLENGE_ERROR_TOO_LONG,
} NbChallengeError;

enum { NB_CHALLENGE_SALT_COUNT = 1024, NB_CHALLENGE_MAX_TEXT_SIZE = 64 * 1024 };

typedef struct {
    NbRules rules;
    NbCode secret;
    guint salt; /* gives one game many codes, so that no code becomes known for its secret */
} NbChallenge;

typedef struct {
    char str[sizeof "NB-XXXXX-XXXXX"];
} NbChallengeCode;

/* Takes the first salt from @seed on whose code does not happen to spell the secret. */
NbChallenge nb_challenge_make(NbRules rules, NbCode secret, guint seed);

NbChallengeCode nb_challenge_encode(NbChallenge challenge);

/* Reads the first sound code in @text, which may be a whole chat message. */
gboolean nb_challenge_find(const char *text, NbChallenge *challenge, GError **error);

/* As valid text with "\n" for every line end, and without what a chat program puts in front of the
 * later lines: "> ", or "[Minsu] [3:10 PM] ". */
char *nb_challenge_unquote(const char *text);
