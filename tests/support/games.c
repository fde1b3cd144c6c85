#include "support/games.h"

#include "core/nb-input.h"

const NbRules all_rule_sets[RULE_SET_COUNT] = {
    {3, FALSE}, {4, FALSE}, {5, FALSE}, {3, TRUE}, {4, TRUE}, {5, TRUE},
};

static gint64 monotonic_now;
static gint64 real_now = G_GINT64_CONSTANT(1798156800) * G_USEC_PER_SEC;

static gint64 read_monotonic(void)
{
    return monotonic_now;
}

static gint64 read_real(void)
{
    return real_now;
}

const NbTimeSource fake_time = {.monotonic = read_monotonic, .real = read_real};

void fake_time_advance(GTimeSpan span)
{
    monotonic_now += span;
    real_now += span;
}

void fake_time_set_real(gint64 unix_seconds)
{
    real_now = unix_seconds * G_USEC_PER_SEC;
}

NbRules rules_of(const char *secret)
{
    return (NbRules){.length = (guint)strlen(secret), .allow_zero = strchr(secret, '0') != NULL};
}

NbCode code_of(const char *digits)
{
    NbCode code = NB_CODE_UNKNOWN;

    g_assert_true(nb_input_read_code(rules_of(digits), digits, -1, &code, NULL));
    return code;
}

void start_game(NbGameModel *model, const char *secret)
{
    nb_game_model_start(model, &(NbSetup){.rules = rules_of(secret), .secret = code_of(secret)});
}

NbGameModel *new_game(const char *secret)
{
    NbGameModel *model = nb_game_model_new(NULL, &fake_time);

    start_game(model, secret);
    return model;
}

void play_guesses(NbGameModel *model, const char *guesses)
{
    g_auto(GStrv) list = g_strsplit(guesses, " ", -1);

    for (guint i = 0; list[i] != NULL; i++) {
        g_autoptr(GError) error = NULL;

        nb_game_model_guess(model, list[i], &error);
        g_assert_no_error(error);
    }
}
