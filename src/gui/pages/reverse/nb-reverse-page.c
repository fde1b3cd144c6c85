#include "gui/pages/reverse/nb-reverse-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/modes/nb-pasted-code.h"
#include "gui/pages/reverse/nb-answer-list.h"
#include "gui/pages/reverse/nb-answer-pad.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

/* Most guesses come sooner, and a word about waiting would only flicker. */
enum { QUIET_WAIT_MS = 250, NONE_PICKED = -1 };

struct _NbReversePage {
    NbPage parent_instance;
    NbScoreboard *scoreboard;
    NbAnswerList *answers;
    NbAnswerPad *pad;
    NbGuessPanel *controls;
    NbReverse *reverse;
    int picked; /* the answer that is being corrected */
    guint wait_source;
};

NB_DEFINE_WIDGET(NbReversePage, nb_reverse_page, NB_TYPE_PAGE)

static gboolean is_at(const NbReversePage *self, NbReverseStage stage)
{
    return nb_reverse_get_stage(self->reverse) == stage;
}

static guint count_answers(const NbReversePage *self)
{
    return nb_reverse_get_clues(self->reverse).count;
}

/* The focus moves before its widget is hidden. */
static void swap(NbReversePage *self, gpointer shown, gpointer hidden)
{
    g_object_set(self, "home", shown, NULL);
    gtk_widget_set_visible(shown, TRUE);
    if (gtk_widget_get_focus_child(hidden) != NULL) {
        gtk_widget_grab_focus(shown);
    }
    gtk_widget_set_visible(hidden, FALSE);
}

static void show_guess(NbReversePage *self, guint index, NbCode guess)
{
    g_autoptr(NbTurn) answer = g_list_model_get_item(nb_reverse_get_turns(self->reverse), index);
    const NbCodeText text = nb_code_spaced(guess);
    const char *digits = NULL;

    if (nb_code_is_known(guess)) {
        digits = text.str;
    }
    g_object_set(self->scoreboard, "inning", index + 1, "digits", digits, "turn", answer, "length",
                 nb_game_get_rules(NB_GAME(self->reverse)).length, "won",
                 nb_game_get_outcome(NB_GAME(self->reverse)) == NB_OUTCOME_WON, NULL);
}

static void show_answered_guess(NbReversePage *self, guint index)
{
    show_guess(self, index, nb_reverse_get_clues(self->reverse).items[index].guess);
}

static void show_pad(NbReversePage *self, const char *prompt)
{
    nb_answer_pad_ask(self->pad, prompt, nb_game_get_rules(NB_GAME(self->reverse)).length,
                      self->picked != NONE_PICKED);
    swap(self, self->pad, self->controls);
}

static void wait_ended_cb(NbReversePage *self)
{
    self->wait_source = 0;
    show_pad(self, _("The computer is thinking…"));
    nb_announce(GTK_WIDGET(self), _("The computer is thinking…"));
}

static void show_question(NbReversePage *self)
{
    const NbCode guess = nb_reverse_get_guess(self->reverse);
    g_autofree char *prompt =
        g_strdup_printf(_("%s: how many strikes and balls?"), nb_code_text(guess).str);

    show_guess(self, count_answers(self), guess);
    if (nb_code_is_known(guess)) {
        show_pad(self, prompt);
        nb_announce_printf(GTK_WIDGET(self), _("Inning %1$u: is it %2$s?"), count_answers(self) + 1,
                           nb_code_spaced(guess).str);
    } else {
        show_pad(self, "…");
        self->wait_source = g_timeout_add_once(QUIET_WAIT_MS, (GSourceOnceFunc)wait_ended_cb, self);
    }
}

static void show_contradiction(NbReversePage *self)
{
    const char *prompt = _("Pick an answer to correct it (Up), or tell your number");

    show_answered_guess(self, count_answers(self) - 1);
    swap(self, self->controls, self->pad);
    nb_guess_panel_ask(self->controls, prompt, _("Tell"));
    nb_guess_panel_set_rules(self->controls, nb_game_get_rules(NB_GAME(self->reverse)));
    if (!nb_code_is_known(nb_reverse_get_told(self->reverse))) {
        nb_announce(GTK_WIDGET(self), prompt);
    }
}

static char *dup_verdict(const NbGameState *game)
{
    const guint attempts = nb_game_state_count_attempts(game);

    if (game->outcome != NB_OUTCOME_WON) {
        return g_strdup(_("The game was given up."));
    }
    return g_strdup_printf(ngettext("It is %1$s! The computer got it in %2$u try.",
                                    "It is %1$s! The computer got it in %2$u tries.", attempts),
                           nb_code_text(nb_game_state_get_side(game, 0)->secret).str, attempts);
}

static void show_ending(NbReversePage *self)
{
    g_autoptr(NbGameState) game = nb_game_dup_finished(NB_GAME(self->reverse));
    g_autofree char *verdict = dup_verdict(game);
    g_autofree char *heading = nb_record_dup_heading(
        nb_record_list_find(nb_game_get_records(NB_GAME(self->reverse)), game->id));

    show_answered_guess(self, count_answers(self) - 1);
    swap(self, self->controls, self->pad);
    nb_guess_panel_show_ending(self->controls, verdict, heading, NULL);
}

static void show_stage_cb(NbReversePage *self)
{
    static void (*const shows[])(NbReversePage * page) = {
        [NB_REVERSE_THINKING] = show_question,
        [NB_REVERSE_ASKING] = show_question,
        [NB_REVERSE_CONTRADICTED] = show_contradiction,
        [NB_REVERSE_OVER] = show_ending,
    };

    self->picked = NONE_PICKED;
    g_clear_handle_id(&self->wait_source, g_source_remove);
    nb_hint_list_highlight(nb_answer_list_get_hints(self->answers), NONE_PICKED);
    shows[nb_reverse_get_stage(self->reverse)](self);
}

/* A guess that arrives during a correction waits for it. */
static void moved_on_cb(NbReversePage *self)
{
    if (self->picked == NONE_PICKED || !is_at(self, NB_REVERSE_ASKING)) {
        show_stage_cb(self);
        nb_answer_list_focus_remedy(self->answers);
    }
}

static void forget_pick_cb(NbReversePage *self)
{
    self->picked = NONE_PICKED;
}

static void answered_cb(NbReversePage *self, const NbTurn *turn)
{
    g_autofree char *words = nb_turn_describe(turn);

    forget_pick_cb(self);
    nb_announce(GTK_WIDGET(self), words);
}

static void picked_cb(NbReversePage *self, int position)
{
    g_autofree char *prompt = g_strdup_printf(_("Correct the answer in inning %d"), position + 1);

    if (is_at(self, NB_REVERSE_OVER)) {
        return;
    }
    self->picked = position;
    g_clear_handle_id(&self->wait_source, g_source_remove);
    show_answered_guess(self, (guint)position);
    show_pad(self, prompt);
    nb_announce(GTK_WIDGET(self), _("Answer again to correct it, or press Escape."));
}

static void stepped_cb(NbReversePage *self, int delta)
{
    const gboolean is_at_end =
        self->picked == NONE_PICKED || (guint)self->picked == count_answers(self) - 1;

    if (delta > 0 && is_at_end && !is_at(self, NB_REVERSE_OVER)) {
        show_stage_cb(self);
    } else {
        nb_hint_list_step(nb_answer_list_get_hints(self->answers), delta);
    }
}

static void pad_answered_cb(NbReversePage *self, guint strikes, guint balls)
{
    const NbResult result = {(guint8)strikes, (guint8)balls};
    guint index = count_answers(self);
    g_autoptr(GError) error = NULL;

    if (self->picked != NONE_PICKED) {
        index = (guint)self->picked;
    } else if (is_at(self, NB_REVERSE_THINKING)) {
        nb_answer_pad_refuse(self->pad, _("The computer is thinking…"));
        return;
    }
    if (!nb_reverse_answer(self->reverse, index, result, &error)) {
        nb_answer_pad_refuse(self->pad, error->message);
    }
}

static void told_cb(NbReversePage *self, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (!nb_reverse_tell(self->reverse, text, &error)) {
        nb_digit_entry_refuse(nb_guess_panel_get_entry(self->controls), error->message);
    }
}

static void attach(NbPage *page, NbGameManager *manager, G_GNUC_UNUSED GSettings *settings)
{
    NbReversePage *self = NB_REVERSE_PAGE(page);

    self->reverse = NB_REVERSE(nb_game_manager_get_game(manager));
    nb_pasted_code_watch(nb_guess_panel_get_entry(self->controls));
    nb_page_follow(self, nb_answer_list_get_hints(self->answers), "picked", G_CALLBACK(picked_cb));
    nb_answer_list_attach(self->answers, self->reverse);
    nb_page_follow(self, self->reverse, "started", G_CALLBACK(forget_pick_cb));
    nb_page_follow(self, self->reverse, "answered", G_CALLBACK(answered_cb));
    nb_page_follow(self, self->reverse, "moved-on", G_CALLBACK(moved_on_cb));
    show_stage_cb(self);
}

static void type_digit(NbPage *page, guint digit)
{
    NbAnswerPad *pad = NB_REVERSE_PAGE(page)->pad;

    NB_PAGE_CLASS(nb_reverse_page_parent_class)->type_digit(page, digit);
    if (gtk_widget_get_visible(GTK_WIDGET(pad))) {
        nb_answer_pad_type(pad, digit);
    }
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&NB_REVERSE_PAGE(object)->wait_source, g_source_remove);
    G_OBJECT_CLASS(nb_reverse_page_parent_class)->dispose(object);
}

static void nb_reverse_page_class_init(NbReversePageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_PAGE_CLASS(klass)->type_digit = type_digit;
    NB_LOAD_TEMPLATE(klass, "pages/reverse/nb-reverse-page", NB_TYPE_PAGE_LAYOUT,
                     NB_TYPE_SCOREBOARD, NB_TYPE_ANSWER_LIST, NB_TYPE_ANSWER_PAD,
                     NB_TYPE_GUESS_PANEL);
    NB_BIND_CHILDREN(klass, NbReversePage, scoreboard, answers, pad, controls);
    NB_BIND_CALLBACKS(klass, stepped_cb, pad_answered_cb, show_stage_cb, told_cb);
}
