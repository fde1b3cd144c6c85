#include "terminal/nb-menu-command.h"

#include <glib/gi18n.h>

enum { CHOICE_DIFFICULTY, CHOICE_PLAY, CHOICE_RECORDS, CHOICE_QUIT };

/* Returns whether the menu comes back afterwards. */
typedef gboolean (*Action)(NbDialogue *dialogue);

static GListModel *get_records(const NbDialogue *dialogue)
{
    return G_LIST_MODEL(nb_game_get_records(NB_GAME(dialogue->model)));
}

static guint count_records(const NbDialogue *dialogue)
{
    return g_list_model_get_n_items(get_records(dialogue));
}

static void print_record(const NbDialogue *dialogue, guint index)
{
    g_autoptr(NbRecord) record = g_list_model_get_item(get_records(dialogue), index);
    g_autofree char *heading = nb_record_dup_heading(record);

    g_print("%s\n", heading);
}

static gboolean play_game(NbDialogue *dialogue, NbRules rules)
{
    g_autofree char *prompt = g_strconcat(C_("menu dialogue", "Enter a number"), "\n", NULL);

    g_print("%s\n", _("< Starting the game >"));
    if (!nb_dialogue_play_game(dialogue, rules, (NbWording){prompt, C_("no match", "Out")})) {
        return FALSE;
    }
    g_print("%s\n", _("Correct! Congratulations."));
    print_record(dialogue, count_records(dialogue) - 1);
    return TRUE;
}

static gboolean play_next_game(NbDialogue *dialogue)
{
    return play_game(dialogue, nb_dialogue_next_rules(dialogue));
}

static gboolean change_difficulty(NbDialogue *dialogue)
{
    const int length =
        nb_dialogue_ask(_("Enter the number of digits (3, 4, 5)"), NB_MIN_LENGTH, NB_MAX_LENGTH);

    if (length == NB_END_OF_INPUT) {
        return FALSE;
    }
    dialogue->wanted.length = (guint)length;
    return play_game(dialogue, dialogue->wanted);
}

static gboolean show_records(NbDialogue *dialogue)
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

static gboolean quit(G_GNUC_UNUSED NbDialogue *dialogue)
{
    g_print("%s\n", _("< Quitting the game >"));
    return FALSE;
}

/* The opening menu names the length of the first game, which a fixed secret may have set. */
static guint get_current_length(const NbDialogue *dialogue)
{
    if (count_records(dialogue) == 0) {
        return nb_dialogue_next_rules(dialogue).length;
    }
    return dialogue->wanted.length;
}

static int ask_menu(const NbDialogue *dialogue)
{
    g_autofree char *menu = g_strdup_printf(_("Welcome! Please enter the number of your choice\n"
                                              "1. Start a game 2. Show the records 3. Quit\n"
                                              "0. Change the difficulty (now %u digits)"),
                                            get_current_length(dialogue));

    return nb_dialogue_ask(menu, CHOICE_DIFFICULTY, CHOICE_QUIT);
}

void nb_menu_play(NbDialogue *dialogue)
{
    static const Action actions[] = {
        [CHOICE_DIFFICULTY] = change_difficulty,
        [CHOICE_PLAY] = play_next_game,
        [CHOICE_RECORDS] = show_records,
        [CHOICE_QUIT] = quit,
    };
    int choice = ask_menu(dialogue);

    while (choice != NB_END_OF_INPUT && actions[choice](dialogue)) {
        choice = ask_menu(dialogue);
    }
}

int nb_menu_command(char **argv)
{
    return nb_dialogue_run(
        argv, NULL, _("Play with a menu, records and difficulties (the default)"), nb_menu_play);
}
