/* Any text is either refused with a cause, or gives a game that obeys its rules and whose own code
 * gives it again. A sound code is found whatever stands after it. Scores that are read are in
 * range, and any name comes through a reply as it was. */
#include "modes/challenge/nb-challenge-message.h"
#include "modes/nb-stars.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_found_before(NbChallenge challenge, const char *rest)
{
    const NbChallengeCode code = nb_challenge_encode(challenge);
    g_autofree char *message = g_strdup_printf("%s %.1000s", code.str, rest);
    NbChallenge again = {0};

    g_assert_true(nb_challenge_find(message, &again, NULL));
    g_assert_true(nb_rules_equal(again.rules, challenge.rules));
    g_assert_true(nb_code_equal(again.secret, challenge.secret));
    g_assert_cmpuint(again.salt, ==, challenge.salt);
}

static void check_score(const NbChallengeScore *score)
{
    g_autofree char *name = nb_name_read(score->name, NULL);

    g_assert_cmpuint(score->attempts, <=, NB_MOST_SCORED_ATTEMPTS);
    g_assert_cmpuint(score->stars, <=, NB_STAR_COUNT);
    g_assert_true(score->name[0] == '\0' || name != NULL);
}

/* A sound message with @noise put in somewhere, as a chat program or a person might. */
static void check_disturbed(const char *sound, const char *noise)
{
    const int cut = (int)(g_str_hash(noise) % strlen(sound));
    g_autofree char *text = g_strdup_printf("%.*s%s%s", cut, sound, noise, sound + cut);
    NbChallengeMessage message;

    nb_challenge_message_read(text, &message, NULL);
    check_score(&message.contest.scores[NB_SENDER]);
    check_score(&message.contest.scores[NB_REPLIER]);
}

static void check_reply(NbChallenge challenge, const char *text)
{
    NbChallengeMessage sent = {challenge, {{{4, 2, 9, ""}, {5, 3, 100, "Jia"}}}, FALSE};
    NbChallengeScore *sender = &sent.contest.scores[NB_SENDER];
    NbChallengeMessage read;
    g_autofree char *reply = NULL;

    nb_challenge_score_set_name(sender, text);
    reply = nb_challenge_message_write(&sent);
    g_assert_true(nb_challenge_message_read(reply, &read, NULL));
    g_assert_true(nb_challenge_score_equal(&read.contest.scores[NB_SENDER], sender));
    g_assert_cmpstr(read.contest.scores[NB_SENDER].name, ==, sender->name);
    check_disturbed(reply, text);
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(GError) error = NULL;
    const NbRules rules = {.length = NB_MAX_LENGTH, .allow_zero = TRUE};
    const guint hash = g_str_hash(text);
    NbChallenge challenge =
        nb_challenge_make(rules, nb_code_at(rules, hash % nb_rules_count_codes(rules)), hash);

    if (nb_challenge_find(text, &challenge, &error)) {
        g_assert_no_error(error);
        g_assert_true(nb_code_obeys(challenge.secret, challenge.rules));
    } else {
        g_assert_true(error->domain == NB_CHALLENGE_ERROR);
    }
    check_found_before(challenge, text);
    check_reply(challenge, text);
    return 0;
}
