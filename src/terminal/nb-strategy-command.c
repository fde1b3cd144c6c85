#include "terminal/nb-command.h"

#include "solver/nb-strategy.h"

typedef struct {
    NbRules rules;
    char **lines; /* by the index of the secret */
} Table;

static char *describe_game(NbClues game)
{
    GString *line = g_string_new(NULL);

    for (guint i = 0; i < game.count; i++) {
        g_string_append_printf(line, "%s ", nb_code_text(game.items[i].guess).str);
    }
    return g_strchomp(g_string_free(line, FALSE));
}

static void enter_game_cb(NbClues game, gpointer data)
{
    const Table *table = data;

    table->lines[nb_code_index(table->rules, game.items[game.count - 1].guess)] =
        describe_game(game);
}

static void print_every_game(NbRules rules)
{
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    g_auto(GStrv) lines = g_new0(char *, nb_rules_count_codes(rules) + 1);
    g_autofree char *text = NULL;

    nb_strategy_play_all(solver, rules, (NbClues){0}, enter_game_cb, &(Table){rules, lines});
    text = g_strjoinv("\n", lines);
    g_print("%s\n", text);
}

static void print_game(NbCode secret, gboolean allow_zero)
{
    g_autoptr(NbSolver) solver = nb_solver_new((NbRules){secret.length, allow_zero});
    g_autoptr(GArray) game = nb_clues_to_array((NbClues){0});
    g_autofree char *line = NULL;
    NbClue clue = {0};

    while (!nb_code_equal(clue.guess, secret)) {
        clue = nb_clue_judge(secret, nb_solver_play(solver, nb_clues_of_array(game), NULL));
        g_array_append_val(game, clue);
    }
    line = describe_game(nb_clues_of_array(game));
    g_print("%s\n", line);
}

int nb_strategy_command(const NbCall *call, G_GNUC_UNUSED GError **error)
{
    const NbRules rules = nb_options_apply(&call->options, (NbRules){.length = NB_MIN_LENGTH});
    const GArray *secrets = call->options.secrets;

    if (secrets == NULL) {
        print_every_game(rules);
    }
    for (guint i = 0; secrets != NULL && i < secrets->len; i++) {
        print_game(g_array_index(secrets, NbCode, i), rules.allow_zero);
    }
    return EXIT_SUCCESS;
}
