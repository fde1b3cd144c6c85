/* The scores in a challenge's message, and who wins. */
#include "core/nb-player.h"
#include "modes/challenge/nb-challenge.h"
#include "play/play-fixture.h"
#include "support/programs.h"

#define CODE "NB-014QK-BAWTN"
#define FAMILY "👨‍👩‍👧‍👦"
#define FAMILIES FAMILY FAMILY FAMILY FAMILY

/* The tokens were worked out apart from this program, from the documented format. */
#define KOREAN                                                                                     \
    "⚾ 숫자 야구 도전장 · 3자리 · " CODE                                                           \
    "\n“김 민수”: 저는 4번 만에 맞혔어요. 도전해보세요! ★★☆ #0J17T-GM0ZP"
#define REPLY                                                                                               \
    "⚾ Number Baseball reply · 3 digits · " CODE "\n“김 민수”: found it in 4 ★★☆ #0J17T-GM0ZP" \
    "\n“Jia”: found it in 5 ★★★ #0QWJB-MQQTN\nJia won the challenge!"

static const NbChallengeScore minsu = {4, 2, 9, "김 민수"};
static const NbChallengeScore jia = {5, 3, 100, "Jia"};
static const NbChallengeScore none = {0};

static char *write_message(NbChallengeScore sender, NbChallengeScore replier)
{
    return nb_challenge_message_write(
        &(NbChallengeMessage){{rules_of("425"), code_of("425"), 1}, {{sender, replier}}, FALSE});
}

static void assert_score(const NbChallengeScore *score, const NbChallengeScore *expected)
{
    g_assert_true(nb_challenge_score_equal(score, expected));
    g_assert_cmpstr(score->name, ==, expected->name);
}

/* Returns whether it is damaged. */
static gboolean assert_reads(const char *text, NbChallengeScore sender, NbChallengeScore replier)
{
    NbChallengeMessage message;

    g_test_message("%s", text);
    g_assert_true(nb_challenge_message_read(text, &message, NULL));
    g_assert_true(nb_code_equal(message.challenge.secret, code_of("425")));
    assert_score(&message.contest.scores[NB_SENDER], &sender);
    assert_score(&message.contest.scores[NB_REPLIER], &replier);
    return message.is_damaged;
}

static char *replace(const char *text, const char *old, const char *new)
{
    GString *changed = g_string_new(text);

    g_assert_cmpuint(g_string_replace(changed, old, new, 0), >, 0);
    return g_string_free(changed, FALSE);
}

static void test_pinned_messages(void)
{
    assert_words(write_message(minsu, jia), REPLY);
    g_assert_false(assert_reads(KOREAN, minsu, none));
    g_assert_false(assert_reads(REPLY, minsu, jia));
    g_assert_false(
        assert_reads("⚾ 숫자 야구 도전장 · 3자리 · " CODE "\n저는 4번 만에 맞혔어요.", none, none));
}

static void test_what_chat_programs_do(void)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},   {"\n", "\r"},
        {"\n", "\u2028"}, {"\n", " "},
        {"\n", "\n> "},   {"\n", "\n\n[민수] [오후 3:10] "},
        {" ", "\n"},      {" ", " \r\n>> "},
        {"-", "-\n> "},   {" ", "\n[민수] [오후 3:10] "},
    };

    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *challenge = replace(KOREAN, changes[i][0], changes[i][1]);
        g_autofree char *reply = replace(REPLY, changes[i][0], changes[i][1]);

        g_assert_false(assert_reads(challenge, minsu, none));
        g_assert_false(assert_reads(reply, minsu, jia));
    }
    g_assert_false(assert_reads("> " KOREAN "\n\n" REPLY, minsu, jia));
    g_assert_false(assert_reads(REPLY "\n\n> " KOREAN, minsu, jia));
    g_assert_false(assert_reads("[NB80D3W8EQMW] [오후 3:10] " KOREAN, minsu, none));
}

static void test_a_line_may_break_anywhere(void)
{
    const NbChallengeScore sender = {4, 2, 9, "민수"};
    g_autofree char *reply = write_message(sender, jia);

    for (const char *at = reply; *at != '\0'; at = g_utf8_next_char(at)) {
        g_autofree char *broken = g_strdup_printf("%.*s\r\n> %s", (int)(at - reply), reply, at);

        g_assert_false(assert_reads(broken, sender, jia));
    }
}

static void test_a_damaged_score_is_ignored(void)
{
    const gsize token = strlen(KOREAN) - strlen("#XXXXX-XXXXX");

    for (gsize at = token; at < strlen(KOREAN); at++) {
        g_autofree char *slip = g_strdup(KOREAN);
        g_autofree char *cut = g_strndup(KOREAN, at);

        slip[at] = 'U';
        g_assert_true(assert_reads(slip, none, none));
        g_assert_true(assert_reads(cut, none, none));
    }
}

static const char *const names[] = {
    "<b>&%s%n",
    "שלום",
    "NB80D3W8EQMW",
    "#AAAAA-BBBBB",
    "a”: “b",
    "“",
    "★★★",
    "> [a]",
    FAMILIES FAMILIES FAMILIES,
    "",
};

static void test_the_name_stays_text(void)
{
    g_autofree char *renamed = replace(KOREAN, "김 민수", "\u202e민수");

    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        NbChallengeScore score = minsu;
        g_autofree char *challenge = NULL;
        g_autofree char *reply = NULL;

        g_strlcpy(score.name, names[i], sizeof score.name);
        challenge = write_message(score, none);
        reply = write_message(jia, score);
        g_assert_false(assert_reads(challenge, score, none));
        g_assert_false(assert_reads(reply, jia, score));
    }
    assert_reads(renamed, (NbChallengeScore){4, 2, 9, ""}, none);
}

static NbParty judge(guint attempts, guint stars, guint other_attempts, guint other_stars)
{
    return nb_contest_find_winner(
        &(NbContest){{{attempts, stars, 0, ""}, {other_attempts, other_stars, 0, ""}}});
}

static void test_stars_win_and_then_attempts(void)
{
    g_assert_cmpint(judge(255, 3, 1, 2), ==, NB_SENDER);
    g_assert_cmpint(judge(5, 2, 4, 2), ==, NB_REPLIER);
    g_assert_cmpint(judge(4, 2, 4, 2), ==, NB_NOBODY);
    g_assert_cmpint(judge(1, 0, 255, 1), ==, NB_REPLIER);
    g_assert_cmpint(judge(1, 0, 9, 0), ==, NB_NOBODY);
    assert_words(nb_contest_dup_verdict(&(NbContest){{jia, {4, 3, 0, "JIA"}}}, NB_NOBODY),
                 "JIA (Receiver) won the challenge!");
}

static NbProgress *player_of(const PlayFixture *fixture)
{
    return nb_game_manager_get_context(fixture->manager)->progress;
}

static const char *get_text(const PlayFixture *fixture, const char *name)
{
    return nb_property_get_text(fixture->manager, name);
}

static PlayFixture *take_on(const char *text)
{
    PlayFixture *fixture = play_fixture_new(1, NULL);
    g_auto(NbChallengeNews) news = {0};

    play_fixture_enter(fixture, "challenge", 3);
    news = nb_challenge_receive(text, player_of(fixture));
    g_assert_null(news.heading);
    play_fixture_deal(fixture, 3, text);
    return fixture;
}

static void await_stars(const PlayFixture *fixture)
{
    while (nb_property_get_flag(nb_property_get_pointer(fixture->manager, "award"), "is-pending")) {
        g_main_context_iteration(NULL, TRUE);
    }
}

/* With two stars so far it would be lost, on attempts. */
static void test_the_verdict_waits_for_the_third_star(void)
{
    g_autofree char *message = write_message((NbChallengeScore){1, 2, 0, "민수"}, none);
    g_autoptr(PlayFixture) fixture = take_on(message);

    play_guesses(play_fixture_get_model(fixture), "123");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_cmpstr(get_text(fixture, "caption"), ==, CODE "\n민수: found it in 1 · 2 stars");
    play_guesses(play_fixture_get_model(fixture), "425");
    g_assert_true(g_str_has_prefix(get_text(fixture, "contest"), "Counting the stars…"));
    g_assert_null(strchr(get_text(fixture, "share-text"), '#'));
    await_stars(fixture);
    g_assert_true(g_str_has_suffix(get_text(fixture, "contest"), "You: found it in 2 · 3 stars"));
    nb_player_set_card(player_of(fixture), (NbPlayerCard){.name = "Jia"});
    g_assert_true(g_str_has_suffix(get_text(fixture, "share-text"), "\nJia won the challenge!"));
    play_fixture_deal(fixture, 3, message);
    play_guesses(play_fixture_get_model(fixture), "425");
    g_assert_null(get_text(fixture, "contest"));
    g_assert_null(strchr(get_text(fixture, "share-text"), '#'));
}

/* Two who race at one code each send a challenge, and neither a reply. */
static void test_a_score_that_comes_after_the_game(void)
{
    g_autoptr(PlayFixture) fixture = take_on(CODE);
    g_auto(NbChallengeNews) own = {0};
    g_auto(NbChallengeNews) other = {0};

    play_guesses(play_fixture_get_model(fixture), "123");
    nb_game_give_up(play_fixture_get_game(fixture));
    assert_contains(get_text(fixture, "share-text"), "\nI gave up. Your turn! ☆☆☆ #");
    own = nb_challenge_receive(get_text(fixture, "share-text"), player_of(fixture));
    g_assert_null(own.heading);
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "solo", 3);
    other = nb_challenge_receive(KOREAN, player_of(fixture));
    g_assert_cmpstr(other.heading, ==, "김 민수 won the challenge!");
    g_assert_true(g_str_has_suffix(other.sides, "\nYou: gave up · 0 stars"));
    assert_contains(other.reply, "\nReceiver: gave up");
}

static void test_whoever_made_the_number_sees_the_score(void)
{
    g_autoptr(PlayFixture) fixture = take_on("NB-80D3W-8EQMW");
    g_auto(NbChallengeNews) news = {0};

    nb_game_manager_note_known(fixture->manager, CODE);
    news = nb_challenge_receive(KOREAN, player_of(fixture));
    g_assert_cmpstr(news.sides, ==, "김 민수: found it in 4 · 2 stars");
    g_assert_null(news.reply);
}

static void test_a_damaged_challenge_plays(void)
{
    g_autoptr(PlayFixture) fixture = take_on(KOREAN "X");

    assert_contains(get_text(fixture, "caption"), "damaged");
    play_guesses(play_fixture_get_model(fixture), "425");
    await_stars(fixture);
    g_assert_null(get_text(fixture, "contest"));
    assert_contains(get_text(fixture, "share-text"), "I got it in 1.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/contest/pinned", test_pinned_messages);
    g_test_add_func("/contest/chat-programs", test_what_chat_programs_do);
    g_test_add_func("/contest/line-breaks", test_a_line_may_break_anywhere);
    g_test_add_func("/contest/damage", test_a_damaged_score_is_ignored);
    g_test_add_func("/contest/names", test_the_name_stays_text);
    g_test_add_func("/contest/winner", test_stars_win_and_then_attempts);
    g_test_add_func("/contest/late-star", test_the_verdict_waits_for_the_third_star);
    g_test_add_func("/contest/race", test_a_score_that_comes_after_the_game);
    g_test_add_func("/contest/maker", test_whoever_made_the_number_sees_the_score);
    g_test_add_func("/contest/damaged-plays", test_a_damaged_challenge_plays);
    return g_test_run();
}
