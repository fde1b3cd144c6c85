#include "terminal/nb-dialogue.h"

#include "core/nb-input.h"
#include "terminal/nb-command.h"
#include "terminal/nb-line.h"

#include <glib/gi18n.h>

static void converse(const NbOptions *options, NbDialogueFunc play)
{
    g_autoptr(NbGameModel) model = nb_game_model_new(NULL, &nb_system_time);
    g_autoptr(NbSecretSource) secrets = nb_secret_source_new(g_rand_new(), options->secrets);
    const NbRules defaults = {.length = NB_MIN_LENGTH};

    play(&(NbDialogue){model, secrets, nb_options_apply(options, defaults)});
}

int nb_dialogue_run(char **argv, const char *usage, const char *summary, NbDialogueFunc play)
{
    g_auto(NbOptions) options = {0};
    int status = EXIT_SUCCESS;

    if (nb_command_begin(&argv, (NbUsage){.arguments = usage, .summary = summary}, &options,
                         &status)) {
        converse(&options, play);
    }
    return status;
}

NbRules nb_dialogue_next_rules(const NbDialogue *self)
{
    return nb_secret_source_next_rules(self->secrets, self->wanted);
}

static gboolean throw_line(NbGameModel *model, const NbLine *line, GError **error)
{
    NbCode guess = NB_CODE_UNKNOWN;

    if (line->too_long) {
        g_set_error(error, NB_INPUT_ERROR, NB_INPUT_ERROR_WRONG_DIGIT_COUNT, "%s %s",
                    _("That is not a valid input."), _("The line is too long."));
        return FALSE;
    }
    return nb_input_read_code(nb_game_get_rules(NB_GAME(model)), line->text, line->size, &guess,
                              error) &&
           nb_game_model_guess_code(model, guess, error);
}

static char *describe_last_turn(NbGameModel *model, NbWording wording)
{
    GListModel *turns = nb_game_model_get_turns(model);
    g_autoptr(NbTurn) turn = g_list_model_get_item(turns, g_list_model_get_n_items(turns) - 1);
    const NbResult result = nb_turn_get_clue(turn).result;

    if (nb_result_is_nothing(result)) {
        return g_strdup(wording.no_match);
    }
    return nb_result_describe(result);
}

static void answer_line(NbGameModel *model, const NbLine *line, NbWording wording)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *hint = NULL;

    if (!throw_line(model, line, &error)) {
        g_print("%s\n", error->message);
        return;
    }
    hint = describe_last_turn(model, wording);
    g_print("%s\n", hint);
}

static void deal(NbDialogue *self, NbRules rules)
{
    const NbSetup setup = {
        .rules = rules,
        .secret = nb_secret_source_deal(self->secrets, rules),
        .policy.counts_repeats = TRUE,
    };

    nb_game_model_start(self->model, &setup);
}

gboolean nb_dialogue_play_game(NbDialogue *self, NbRules rules, NbWording wording)
{
    NbLine line;

    deal(self, rules);
    while (!nb_game_is_over(NB_GAME(self->model))) {
        g_print("%s", wording.prompt);
        if (!nb_line_read(&line)) {
            return FALSE;
        }
        answer_line(self->model, &line, wording);
    }
    return TRUE;
}

int nb_dialogue_ask(const char *question, int lowest, int highest)
{
    NbLine line;

    g_print("%s\n", question);
    while (nb_line_read(&line)) {
        const int choice = nb_input_read_choice(line.text, line.size);

        if (!line.too_long && choice >= lowest && choice <= highest) {
            return choice;
        }
        g_print("%s\n%s\n", _("Please enter a valid number!"), question);
    }
    return NB_END_OF_INPUT;
}
