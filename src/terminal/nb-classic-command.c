#include "terminal/nb-classic-command.h"

#include "terminal/nb-dialogue.h"

#include <glib/gi18n.h>

enum { CHOICE_AGAIN = 1, CHOICE_QUIT };

static gboolean play_game(NbDialogue *dialogue)
{
    const NbWording wording = {_("Please enter a number : "), _("Nothing")};
    const NbRules rules = nb_dialogue_next_rules(dialogue);

    if (!nb_dialogue_play_game(dialogue, rules, wording)) {
        return FALSE;
    }
    g_print(_("You got all %u digits! Game over"), rules.length);
    g_print("\n");
    return TRUE;
}

static gboolean wants_another(void)
{
    return nb_dialogue_ask(_("Enter 1 to start a new game, or 2 to quit."), CHOICE_AGAIN,
                           CHOICE_QUIT) == CHOICE_AGAIN;
}

static void play(NbDialogue *dialogue)
{
    gboolean goes_on = TRUE;

    while (goes_on) {
        goes_on = play_game(dialogue) && wants_another();
    }
}

int nb_classic_command(char **argv)
{
    return nb_dialogue_run(argv, NULL, _("Play with nothing but guesses and hints"), play);
}
