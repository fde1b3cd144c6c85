/* Both dialogues on a pseudo-terminal, byte for byte. */
#include "terminal/screen.h"

#define ASK "숫자를 입력해주세요 : "
#define AGAIN "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n"
#define WON(length) length "스트라이크\n" length "개의 숫자를 모두 맞히셨습니다! 게임 종료\n" AGAIN
#define MENU(length)                                                                               \
    "환영합니다! 원하시는 번호를 입력해주세요\n"                                 \
    "1. 게임 시작하기 2. 게임 기록 보기 3. 종료하기\n"                             \
    "0. 난이도 조절 (현재 " length "자리)\n"
#define START "< 게임을 시작합니다 >\n"
#define ENTER "숫자를 입력하세요\n"
#define CORRECT(length) length "스트라이크\n정답입니다! 축하합니다.\n"
#define LENGTH "자릿수를 입력하세요 (3, 4, 5)\n"
#define RECORDS "< 게임 기록 보기 >\n"
#define QUIT "«3»\n< 게임을 종료합니다 >\n"
#define INVALID "올바르지 않은 입력값입니다. "
#define NO_CHOICE "올바른 숫자를 입력해주세요!\n"

typedef struct {
    const char *name;
    const char *arguments;
    const char *script;
} Dialogue;

/* clang-format off */
static const Dialogue dialogues[] = {
    {"classic/example", "classic --secret 713,321",
     ASK "«123»\n1볼 1스트라이크\n"
     ASK "«145»\n1볼\n"
     ASK "«671»\n2볼\n"
     ASK "«216»\n1스트라이크\n"
     ASK "«713»\n" WON("3") "«1»\n"
     ASK "«123»\n2볼 1스트라이크\n"
     ASK "«713»\n2볼\n"
     ASK "«456»\n낫싱\n"
     ASK "«321»\n" WON("3") "«2»\n"},
    {"classic/refusals", "classic --secret 713",
     ASK "« »\n" INVALID "입력한 숫자가 없습니다.\n"
     ASK "«1e3»\n" INVALID "숫자만 입력해주세요.\n"
     ASK "«+12»\n" INVALID "숫자만 입력해주세요.\n"
     ASK "«ㄱㄴㄷ»\n" INVALID "숫자만 입력해주세요.\n"
     ASK "«1234»\n" INVALID "3자리 숫자를 입력해주세요.\n"
     ASK "«102»\n" INVALID "1부터 9까지의 숫자만 사용할 수 있습니다.\n"
     ASK "«445»\n" INVALID "같은 숫자는 한 번만 쓸 수 있습니다. (중복: 4)\n"
     ASK "«７ １ ３»\n" WON("3") "«0»\n"
     NO_CHOICE AGAIN "«3»\n"
     NO_CHOICE AGAIN "«12»\n"
     NO_CHOICE AGAIN "« 2 »\n"},
    {"classic/lengths-and-zero", "--zero --secret 0123,98765 classic",
     ASK "«0123»\n" WON("4") "«1»\n"
     ASK "«0123»\n" INVALID "5자리 숫자를 입력해주세요.\n"
     ASK "«98765»\n" WON("5") "«1»\n"
     ASK "«98765»\n" INVALID "3자리 숫자를 입력해주세요.\n"
     ASK "«»"},
    {"classic/english", "classic --lang en --secret 425",
     "Please enter a number : «789»\nNothing\n"
     "Please enter a number : «456»\n1 Ball 1 Strike\n"
     "Please enter a number : «425»\n3 Strikes\n"
     "You got all 3 digits! Game over\n"
     "Enter 1 to start a new game, or 2 to quit.\n«2»\n"},
    {"menu/example", "--secret 713",
     MENU("3") "«1»\n" START
     ENTER "«456»\n아웃\n"
     ENTER "«713»\n" CORRECT("3") "1번째 게임 : 시도 횟수 - 2\n"
     MENU("3") "«2»\n" RECORDS "1번째 게임 : 시도 횟수 - 2\n"
     MENU("3") QUIT},
    {"menu/no-records", "menu --digits 5",
     MENU("5") "«2»\n" RECORDS "아직 게임 기록이 없습니다.\n"
     MENU("5") "«4»\n" NO_CHOICE
     MENU("5") "«시작»\n" NO_CHOICE
     MENU("5") QUIT},
    {"menu/repeats-count-and-refusals-do-not", "--secret 1234",
     MENU("4") "«1»\n" START
     ENTER "«4321»\n4볼\n"
     ENTER "«4321»\n4볼\n"
     ENTER "«4554»\n" INVALID "같은 숫자는 한 번만 쓸 수 있습니다. (중복: 5)\n"
     ENTER "«1234»\n" CORRECT("4") "1번째 게임 : 시도 횟수 - 3\n"
     MENU("3") QUIT},
    {"menu/each-length-keeps-its-record", "--secret 713,1234,12345",
     MENU("3") "«1»\n" START
     ENTER "«713»\n" CORRECT("3") "1번째 게임 : 시도 횟수 - 1\n"
     MENU("3") "«0»\n" LENGTH "«6»\n" NO_CHOICE LENGTH "«2»\n" NO_CHOICE LENGTH "«4»\n" START
     ENTER "«1235»\n3스트라이크\n"
     ENTER "«1234»\n" CORRECT("4") "2번째 게임 : 시도 횟수 - 2\n"
     MENU("4") "«0»\n" LENGTH "«5»\n" START
     ENTER "«12345»\n" CORRECT("5") "3번째 게임 : 시도 횟수 - 1\n"
     MENU("5") "«2»\n" RECORDS
     "1번째 게임 : 시도 횟수 - 1\n2번째 게임 : 시도 횟수 - 2\n3번째 게임 : 시도 횟수 - 1\n"
     MENU("5") QUIT},
    {"menu/secret-that-does-not-fit", "--secret 713",
     MENU("3") "«0»\n" LENGTH "«4»\n" START
     ENTER "«713»\n" INVALID "4자리 숫자를 입력해주세요.\n"
     ENTER "«»"},
};
/* clang-format on */

/* The same script, once for each prompt in it, with the input ending there. */
static void assert_input_may_end_anywhere(const char *arguments, const char *script)
{
    g_assert_nonnull(strstr(script, OPEN));
    for (const char *at = strstr(script, OPEN); at != NULL; at = strstr(at + 1, OPEN)) {
        g_autofree char *cut = g_strdup_printf("%.*s" OPEN CLOSE, (int)(at - script), script);

        assert_dialogue(arguments, cut);
    }
}

static void test_dialogue(gconstpointer data)
{
    const Dialogue *dialogue = data;

    assert_dialogue(dialogue->arguments, dialogue->script);
    assert_input_may_end_anywhere(dialogue->arguments, dialogue->script);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(dialogues); i++) {
        g_autofree char *path = g_strconcat("/dialogues/", dialogues[i].name, NULL);

        g_test_add_data_func(path, &dialogues[i], test_dialogue);
    }
    return g_test_run();
}
