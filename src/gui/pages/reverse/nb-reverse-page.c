#include "gui/pages/reverse/nb-reverse-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/modes/nb-pasted-code.h"
#include "gui/pages/nb-page.h"
#include "gui/pages/reverse/nb-answer-list.h"
#include "gui/pages/reverse/nb-answer-pad.h"
#include "gui/pages/reverse/nb-reverse-words.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

/* Most guesses come sooner, and a word about waiting would only flicker. */
enum { QUIET_WAIT_MS = 250, NONE_PICKED = -1 };

struct _NbReversePage {
    AdwBin parent_instance;
    NbScoreboard *scoreboard;
    NbAnswerList *answers;
    NbAnswerPad *pad;
    NbGuessPanel *controls;
    NbReverse *reverse;
    NbRecordList *records;
    int picked; /* the answer that is being corrected */
    guint wait_source;
};

static void page_init(NbPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbReversePage, nb_reverse_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(NB_TYPE_PAGE, page_init))

static gboolean is_at(const NbReversePage *self, NbReverseStage stage)
{
    return nb_reverse_get_stage(self->reverse) == stage;
}

static guint count_answers(const NbReversePage *self)
{
    return nb_reverse_get_clues(self->reverse).count;
}

static gboolean uses_pad(const NbReversePage *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->pad));
}

static void take_focus(NbPage *page)
{
    const NbReversePage *self = NB_REVERSE_PAGE(page);

    if (uses_pad(self)) {
        gtk_widget_grab_focus(GTK_WIDGET(self->pad));
    } else {
        gtk_widget_grab_focus(GTK_WIDGET(self->controls));
    }
}

/* The focus moves before its widget is hidden. */
static void swap(GtkWidget *shown, GtkWidget *hidden)
{
    gtk_widget_set_visible(shown, TRUE);
    if (gtk_widget_get_focus_child(hidden) != NULL) {
        gtk_widget_grab_focus(shown);
    }
    gtk_widget_set_visible(hidden, FALSE);
}

static void show_guess(NbReversePage *self, guint index, NbCode guess)
{
    nb_scoreboard_show_guess(self->scoreboard, index + 1, guess,
                             nb_game_get_rules(NB_GAME(self->reverse)).length);
}

static void show_answered_guess(NbReversePage *self, guint index)
{
    const NbClue clue = nb_reverse_get_clues(self->reverse).items[index];

    show_guess(self, index, clue.guess);
    nb_scoreboard_show_result(self->scoreboard, clue.result, clue.guess.length);
}

static void show_pad(NbReversePage *self, const char *prompt)
{
    nb_answer_pad_ask(self->pad, prompt, nb_game_get_rules(NB_GAME(self->reverse)).length,
                      self->picked != NONE_PICKED);
    swap(GTK_WIDGET(self->pad), GTK_WIDGET(self->controls));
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
    swap(GTK_WIDGET(self->controls), GTK_WIDGET(self->pad));
    nb_guess_panel_show_question(self->controls, prompt, _("Tell"));
    nb_guess_panel_set_rules(self->controls, nb_game_get_rules(NB_GAME(self->reverse)));
    if (!nb_code_is_known(nb_reverse_get_told(self->reverse))) {
        nb_announce(GTK_WIDGET(self), prompt);
    }
}

static void show_ending(NbReversePage *self)
{
    g_autoptr(NbGameState) game = nb_game_dup_finished(NB_GAME(self->reverse));
    g_autofree char *verdict = nb_reverse_dup_verdict(game);
    g_autofree char *heading = nb_record_dup_heading(nb_record_list_find(self->records, game->id));

    show_answered_guess(self, count_answers(self) - 1);
    nb_widget_set_css_class(GTK_WIDGET(self->scoreboard), "won", game->outcome == NB_OUTCOME_WON);
    swap(GTK_WIDGET(self->controls), GTK_WIDGET(self->pad));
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
    nb_answer_list_unpick(self->answers);
    gtk_widget_remove_css_class(GTK_WIDGET(self->scoreboard), "won");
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
        nb_answer_list_step(self->answers, delta);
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

static void follow_reverse(NbReversePage *self, const char *signal, GCallback callback)
{
    g_signal_connect_object(self->reverse, signal, callback, self, G_CONNECT_SWAPPED);
}

static void attach(NbPage *page, NbGameManager *manager, G_GNUC_UNUSED GSettings *settings)
{
    NbReversePage *self = NB_REVERSE_PAGE(page);

    self->reverse = g_object_ref(NB_REVERSE(nb_game_manager_get_game(manager)));
    self->records = nb_game_manager_get_records(manager);
    nb_answer_list_attach(self->answers, self->reverse);
    follow_reverse(self, "started", G_CALLBACK(forget_pick_cb));
    follow_reverse(self, "answered", G_CALLBACK(answered_cb));
    follow_reverse(self, "moved-on", G_CALLBACK(moved_on_cb));
    show_stage_cb(self);
}

static void type_digit(NbPage *page, guint digit)
{
    const NbReversePage *self = NB_REVERSE_PAGE(page);

    take_focus(page);
    if (uses_pad(self)) {
        nb_answer_pad_type(self->pad, digit);
    } else {
        nb_digit_entry_type(nb_guess_panel_get_entry(self->controls), digit);
    }
}

static NbGameModel *get_model(G_GNUC_UNUSED NbPage *page)
{
    return NULL;
}

static void page_init(NbPageInterface *iface)
{
    iface->attach = attach;
    iface->take_focus = take_focus;
    iface->type_digit = type_digit;
    iface->get_model = get_model;
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&NB_REVERSE_PAGE(object)->wait_source, g_source_remove);
    G_OBJECT_CLASS(nb_reverse_page_parent_class)->dispose(object);
    g_clear_object(&NB_REVERSE_PAGE(object)->reverse);
}

static void nb_reverse_page_class_init(NbReversePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(NB_TYPE_PAGE_LAYOUT);
    g_type_ensure(NB_TYPE_SCOREBOARD);
    g_type_ensure(NB_TYPE_ANSWER_LIST);
    g_type_ensure(NB_TYPE_ANSWER_PAD);
    g_type_ensure(NB_TYPE_GUESS_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/reverse/nb-reverse-page"));
    gtk_widget_class_bind_template_child(widget_class, NbReversePage, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, NbReversePage, answers);
    gtk_widget_class_bind_template_child(widget_class, NbReversePage, pad);
    gtk_widget_class_bind_template_child(widget_class, NbReversePage, controls);
    gtk_widget_class_bind_template_callback(widget_class, picked_cb);
    gtk_widget_class_bind_template_callback(widget_class, stepped_cb);
    gtk_widget_class_bind_template_callback(widget_class, pad_answered_cb);
    gtk_widget_class_bind_template_callback(widget_class, show_stage_cb);
    gtk_widget_class_bind_template_callback(widget_class, told_cb);
}

static void nb_reverse_page_init(NbReversePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_pasted_code_watch(nb_guess_panel_get_entry(self->controls));
}
