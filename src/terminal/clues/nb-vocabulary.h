/* The words of game logs. Both languages are read, whichever one the program speaks. */
#pragma once

#include <glib.h>

/* The first three are what an answer counts. */
typedef enum {
    NB_TOKEN_STRIKES,
    NB_TOKEN_BALLS,
    NB_TOKEN_OUTS,
    NB_TOKEN_NOTHING,
    NB_TOKEN_NUMBER,
    NB_TOKEN_NUMBER_WORD,
    NB_TOKEN_MARK,    /* ':', '=', a dash or an arrow */
    NB_TOKEN_FILLER,  /* changes no answer: "and", "입니다", '!', a time of day */
    NB_TOKEN_WORD,    /* any other word, or a picture: "●" may name a count */
    NB_TOKEN_SIGN,    /* any other sign */
    NB_TOKEN_FOREIGN, /* a control character, or a digit of another script */
} NbTokenKind;

enum { NB_COUNT_KINDS = NB_TOKEN_OUTS + 1 };

/* What a word tells about its line or its column. */
typedef enum {
    NB_TOPIC_NONE,
    NB_TOPIC_GUESS,
    NB_TOPIC_RESULT,
    NB_TOPIC_INNING,   /* a number after it is never part of a guess */
    NB_TOPIC_ATTEMPT,  /* an inning or a guess */
    NB_TOPIC_QUANTITY, /* as in "B 개수" */
    NB_TOPIC_GAME,
    NB_TOPIC_SECRET,
    NB_TOPIC_LENGTH,
    NB_TOPIC_REFUSAL, /* the game did not take what was typed */
    NB_TOPIC_COUNT,   /* an unknown word that ends like a count, as "한볼" does */
} NbTopic;

typedef struct {
    const char *text;
    NbTokenKind kind;
    guint value; /* of a number word */
} NbWord;

/* Everywhere, @word is in lower case and composed. */

/* The longest known word that @word begins with, or NULL. */
const NbWord *nb_vocabulary_find_start(const char *word);

NbTopic nb_vocabulary_find_topic(const char *word);

/* What a word of a header counts, as in "볼수" or "strikecount"; otherwise NB_TOKEN_WORD. */
NbTokenKind nb_vocabulary_read_heading(const char *word);
