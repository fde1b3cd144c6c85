/* The two dialogues, classic and menu, which differ only in their words and between games. */
#include "terminal/nb-command.h"

#include "core/nb-game-model.h"
#include "core/nb-input.h"
#include "core/nb-secret-source.h"

#include <glib/gi18n.h>

enum { END_OF_INPUT = -1 };
enum { CLASSIC_AGAIN = 1, CLASSIC_QUIT };
enum { MENU_DIFFICULTY, MENU_PLAY, MENU_RECORDS, MENU_QUIT };

typedef struct {
    NbGameModel *model;
    NbSecretSource *secrets;
    NbRules wanted; /* the player's difficulty; a fixed secret overrides it for its own game */
} Dialogue;

typedef struct {
    const char *prompt; /* printed as it is, with no newline added */
    const char *no_match;
} Wording;

/* Returns whether the dialogue goes on. */
typedef gboolean (*Step)(Dialogue *dialogue);

static NbRules next_rules(const Dialogue *self)
{
    return nb_secret_source_next_rules(self->secrets, self->wanted);
}

static gboolean throw_line(NbGameModel *model, const NbTypedLine *line, GError **error)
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

static char *describe_last_turn(NbGameModel *model, Wording wording)
{
    GListModel *turns = nb_game_model_get_turns(model);
    g_autoptr(NbTurn) turn = g_list_model_get_item(turns, g_list_model_get_n_items(turns) - 1);
    const NbResult result = nb_turn_get_clue(turn).result;

    if (nb_result_is_nothing(result)) {
        return g_strdup(wording.no_match);
    }
    return nb_result_describe(result);
}

static void answer_line(NbGameModel *model, const NbTypedLine *line, Wording wording)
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

static void deal(Dialogue *self, NbRules rules)
{
    const NbSetup setup = {
        .rules = rules,
        .secret = nb_secret_source_deal(self->secrets, rules),
        .policy.counts_repeats = TRUE,
    };

    nb_game_model_start(self->model, &setup);
}

/* Deals a game and takes guesses until it is won. FALSE when the input ends first. */
static gboolean take_guesses(Dialogue *self, NbRules rules, Wording wording)
{
    NbTypedLine line;

    deal(self, rules);
    while (!nb_game_is_over(NB_GAME(self->model))) {
        g_print("%s", wording.prompt);
        if (!nb_typed_line_read(&line)) {
            return FALSE;
        }
        answer_line(self->model, &line, wording);
    }
    return TRUE;
}

/* Asks until the answer is a digit from @lowest to @highest, and returns it or END_OF_INPUT. */
static int ask(const char *question, int lowest, int highest)
{
    NbTypedLine line;

    g_print("%s\n", question);
    while (nb_typed_line_read(&line)) {
        const int choice = nb_input_read_choice(line.text, line.size);

        if (!line.too_long && choice >= lowest && choice <= highest) {
            return choice;
        }
        g_print("%s\n%s\n", _("Please enter a valid number!"), question);
    }
    return END_OF_INPUT;
}

static gboolean play_classic(Dialogue *dialogue)
{
    const Wording wording = {_("Please enter a number : "), _("Nothing")};
    const NbRules rules = next_rules(dialogue);

    if (!take_guesses(dialogue, rules, wording)) {
        return FALSE;
    }
    g_print(_("You got all %u digits! Game over"), rules.length);
    g_print("\n");
    return ask(_("Enter 1 to start a new game, or 2 to quit."), CLASSIC_AGAIN, CLASSIC_QUIT) ==
           CLASSIC_AGAIN;
}

static GListModel *get_records(const Dialogue *dialogue)
{
    return G_LIST_MODEL(nb_game_get_records(NB_GAME(dialogue->model)));
}

static guint count_records(const Dialogue *dialogue)
{
    return g_list_model_get_n_items(get_records(dialogue));
}

static void print_record(const Dialogue *dialogue, guint index)
{
    g_autoptr(NbRecord) record = g_list_model_get_item(get_records(dialogue), index);
    g_autofree char *heading = nb_record_dup_heading(record);

    g_print("%s\n", heading);
}

static gboolean play_game(Dialogue *dialogue, NbRules rules)
{
    g_autofree char *prompt = g_strconcat(C_("menu dialogue", "Enter a number"), "\n", NULL);

    g_print("%s\n", _("< Starting the game >"));
    if (!take_guesses(dialogue, rules, (Wording){prompt, C_("no match", "Out")})) {
        return FALSE;
    }
    g_print("%s\n", _("Correct! Congratulations."));
    print_record(dialogue, count_records(dialogue) - 1);
    return TRUE;
}

static gboolean play_next_game(Dialogue *dialogue)
{
    return play_game(dialogue, next_rules(dialogue));
}

static gboolean change_difficulty(Dialogue *dialogue)
{
    const int length = ask(_("Enter the number of digits (3, 4, 5)"), NB_MIN_LENGTH, NB_MAX_LENGTH);

    if (length == END_OF_INPUT) {
        return FALSE;
    }
    dialogue->wanted.length = (guint)length;
    return play_game(dialogue, dialogue->wanted);
}

static gboolean show_records(Dialogue *dialogue)
{
    g_print("%s\n", _("< Game records >"));
    if (count_records(dialogue) == 0) {
        g_print("%s\n", _("No games have been recorded yet."));
    }
    for (guint i = 0; i < count_records(dialogue); i++) {
        print_record(dialogue, i);
    }
    return TRUE;
}

static gboolean quit(G_GNUC_UNUSED Dialogue *dialogue)
{
    g_print("%s\n", _("< Quitting the game >"));
    return FALSE;
}

/* The opening menu names the length of the first game, which a fixed secret may have set. */
static guint get_current_length(const Dialogue *dialogue)
{
    if (count_records(dialogue) == 0) {
        return next_rules(dialogue).length;
    }
    return dialogue->wanted.length;
}

static int ask_menu(const Dialogue *dialogue)
{
    g_autofree char *menu = g_strdup_printf(_("Welcome! Please enter the number of your choice\n"
                                              "1. Start a game 2. Show the records 3. Quit\n"
                                              "0. Change the difficulty (now %u digits)"),
                                            get_current_length(dialogue));

    return ask(menu, MENU_DIFFICULTY, MENU_QUIT);
}

static gboolean play_menu(Dialogue *dialogue)
{
    static const Step steps[] = {
        [MENU_DIFFICULTY] = change_difficulty,
        [MENU_PLAY] = play_next_game,
        [MENU_RECORDS] = show_records,
        [MENU_QUIT] = quit,
    };
    const int choice = ask_menu(dialogue);

    return choice != END_OF_INPUT && steps[choice](dialogue);
}

static int converse(const NbOptions *options, Step step)
{
    g_autoptr(NbGameModel) model = nb_game_model_new(NULL, &nb_system_time);
    g_autoptr(NbSecretSource) secrets = nb_secret_source_new(g_rand_new(), options->secrets);
    Dialogue dialogue = {model, secrets,
                         nb_options_apply(options, (NbRules){NB_MIN_LENGTH, FALSE})};
    gboolean goes_on = TRUE;

    while (goes_on) {
        goes_on = step(&dialogue);
    }
    return EXIT_SUCCESS;
}

int nb_classic_command(const NbCall *call, G_GNUC_UNUSED GError **error)
{
    return converse(&call->options, play_classic);
}

int nb_menu_command(const NbCall *call, G_GNUC_UNUSED GError **error)
{
    return converse(&call->options, play_menu);
}
