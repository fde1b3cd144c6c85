#include "terminal/clues/nb-vocabulary.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Not 포: in some games 포볼 means no match, and in others four balls. */
static const NbWord words[] = {
    {"s", NB_TOKEN_STRIKES, 0},          {"a", NB_TOKEN_STRIKES, 0},
    {"strike", NB_TOKEN_STRIKES, 0},     {"strikes", NB_TOKEN_STRIKES, 0},
    {"bull", NB_TOKEN_STRIKES, 0},       {"bulls", NB_TOKEN_STRIKES, 0},
    {"스트라이크", NB_TOKEN_STRIKES, 0}, {"스트", NB_TOKEN_STRIKES, 0},
    {"스", NB_TOKEN_STRIKES, 0},         {"b", NB_TOKEN_BALLS, 0},
    {"ball", NB_TOKEN_BALLS, 0},         {"balls", NB_TOKEN_BALLS, 0},
    {"cow", NB_TOKEN_BALLS, 0},          {"cows", NB_TOKEN_BALLS, 0},
    {"볼", NB_TOKEN_BALLS, 0},           {"o", NB_TOKEN_OUTS, 0},
    {"out", NB_TOKEN_OUTS, 0},           {"outs", NB_TOKEN_OUTS, 0},
    {"아웃", NB_TOKEN_OUTS, 0},          {"nothing", NB_TOKEN_NOTHING, 0},
    {"none", NB_TOKEN_NOTHING, 0},       {"낫싱", NB_TOKEN_NOTHING, 0},
    {"낫씽", NB_TOKEN_NOTHING, 0},       {"나싱", NB_TOKEN_NOTHING, 0},
    {"없음", NB_TOKEN_NOTHING, 0},       {"no", NB_TOKEN_NUMBER_WORD, 0},
    {"zero", NB_TOKEN_NUMBER_WORD, 0},   {"노", NB_TOKEN_NUMBER_WORD, 0},
    {"one", NB_TOKEN_NUMBER_WORD, 1},    {"원", NB_TOKEN_NUMBER_WORD, 1},
    {"two", NB_TOKEN_NUMBER_WORD, 2},    {"투", NB_TOKEN_NUMBER_WORD, 2},
    {"three", NB_TOKEN_NUMBER_WORD, 3},  {"쓰리", NB_TOKEN_NUMBER_WORD, 3},
    {"four", NB_TOKEN_NUMBER_WORD, 4},   {"five", NB_TOKEN_NUMBER_WORD, 5},
    {"and", NB_TOKEN_FILLER, 0},         {"is", NB_TOKEN_FILLER, 0},
    {"has", NB_TOKEN_FILLER, 0},         {"gives", NB_TOKEN_FILLER, 0},
    {"입니다", NB_TOKEN_FILLER, 0},      {"이에요", NB_TOKEN_FILLER, 0},
    {"예요", NB_TOKEN_FILLER, 0},        {"요", NB_TOKEN_FILLER, 0},
    {"은", NB_TOKEN_FILLER, 0},          {"는", NB_TOKEN_FILLER, 0},
    {"개", NB_TOKEN_FILLER, 0},
};

/* A '*' at either end stands for any letters. */
static const char *const *const topics[] = {
    [NB_TOPIC_NONE] = NULL,
    [NB_TOPIC_GUESS] = LIST("guess", "guesses", "number", "input", "추측*", "던진*", "입력",
                            "입력값", "숫자", "질문"),
    [NB_TOPIC_RESULT] = LIST("result", "results", "hint", "hints", "answer", "response", "feedback",
                             "score", "outcome", "output", "결과*", "판정*", "힌트*"),
    [NB_TOPIC_INNING] = LIST("#", "inning", "round", "clue", "id", "idx", "index", "no", "회",
                             "회차", "이닝", "라운드", "번호", "순서", "순번", "차수", "단서"),
    [NB_TOPIC_ATTEMPT] = LIST("turn", "try", "attempt", "step", "시도", "턴"),
    [NB_TOPIC_QUANTITY] =
        LIST("count", "counts", "cnt", "num", "n", "of", "total", "개수", "갯수", "수"),
    [NB_TOPIC_GAME] = LIST("game", "baseball", "게임*", "*야구", "판"),
    [NB_TOPIC_SECRET] = LIST("secret", "정답*"),
    [NB_TOPIC_LENGTH] = LIST("digits", "자릿수*"),
    [NB_TOPIC_REFUSAL] =
        LIST("error", "invalid", "valid", "올바르지", "올바른", "잘못*", "오류*", "에러"),
    [NB_TOPIC_COUNT] = LIST("*스트라이크", "*스트", "*볼"),
};

const NbWord *nb_vocabulary_find_start(const char *word)
{
    const NbWord *longest = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        if (word[0] == words[i].text[0] && g_str_has_prefix(word, words[i].text) &&
            (longest == NULL || strlen(words[i].text) > strlen(longest->text))) {
            longest = &words[i];
        }
    }
    return longest;
}

static gboolean matches(const char *word, const char *pattern)
{
    const gsize last = strlen(pattern) - 1;

    if (pattern[0] == '*') {
        return g_str_has_suffix(word, pattern + 1);
    }
    return strncmp(word, pattern, last + 2 * (gsize)(pattern[last] != '*')) == 0;
}

static gboolean matches_any(const char *word, const char *const *patterns)
{
    while (*patterns != NULL && !matches(word, *patterns)) {
        patterns++;
    }
    return *patterns != NULL;
}

NbTopic nb_vocabulary_find_topic(const char *word)
{
    for (NbTopic topic = NB_TOPIC_GUESS; topic < G_N_ELEMENTS(topics); topic++) {
        if (matches_any(word, topics[topic])) {
            return topic;
        }
    }
    return NB_TOPIC_NONE;
}

NbTokenKind nb_vocabulary_read_heading(const char *word)
{
    const NbWord *start = nb_vocabulary_find_start(word);

    if (start == NULL || start->kind > NB_TOKEN_OUTS ||
        nb_vocabulary_find_topic(word) == NB_TOPIC_RESULT) {
        return NB_TOKEN_WORD;
    }
    /* Too many other words begin with a letter, or with 스. */
    if ((strlen(start->text) == 1 || g_str_equal(start->text, "스")) &&
        !g_str_equal(start->text, word)) {
        return NB_TOKEN_WORD;
    }
    return start->kind;
}
