#include "gui/coach/nb-guess-adviser.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "solver/nb-coach-words.h"
#include "solver/nb-coach.h"

#include <glib/gi18n.h>

/* Most answers come sooner, and a word about waiting would only flicker. */
enum { QUIET_WAIT_MS = 250 };

struct _NbGuessAdviser {
    GObject parent_instance;
    NbDigitEntry *entry;
    NbCoach *coach;
    NbAdvice advice;
    char *text_when_asked; /* NULL until the guess is asked for */
    guint wait_source;
};

G_DEFINE_FINAL_TYPE(NbGuessAdviser, nb_guess_adviser, G_TYPE_OBJECT)

static guint found_signal;

static char *describe_briefly(NbAdvice advice)
{
    const double to_go = (double)advice.total / advice.candidates;
    const NbCodeText guess = nb_code_text(advice.guess);

    if (advice.candidates == 1) {
        return g_strdup_printf(_("Only %s fits."), guess.str);
    }
    if (advice.proven) {
        return g_strdup_printf(_("Proven best: %s · about %.1f guesses to go"), guess.str, to_go);
    }
    return g_strdup_printf(_("Best found: %s · about %.1f to go (estimate)"), guess.str, to_go);
}

static void speak_advice(NbGuessAdviser *self)
{
    GtkWidget *entry = GTK_WIDGET(self->entry);
    g_autofree char *outlook = nb_advice_describe_outlook(self->advice);

    nb_announce_printf(entry, _("The coach's guess: %s"), nb_code_spaced(self->advice.guess).str);
    nb_announce(entry, outlook);
    if (self->advice.candidates > 1) {
        nb_announce(entry, nb_advice_describe_proof(self->advice));
    }
}

/* What the player typed while the coach was thinking is not overwritten. */
static void give_guess(NbGuessAdviser *self)
{
    g_autofree char *remark = describe_briefly(self->advice);

    speak_advice(self);
    g_signal_emit(self, found_signal, 0);
    if (g_str_equal(self->text_when_asked, nb_digit_entry_get_text(self->entry))) {
        nb_digit_entry_set_text(self->entry, nb_code_text(self->advice.guess).str);
        gtk_editable_select_region(nb_digit_entry_get_field(self->entry), 0, -1);
        nb_announce(GTK_WIDGET(self->entry), _("Press Enter to throw it."));
    }
    nb_digit_entry_remark(self->entry, remark);
}

static void advised_cb(NbGuessAdviser *self, const NbAdvice *advice)
{
    g_clear_handle_id(&self->wait_source, g_source_remove);
    self->advice = *advice;
    if (self->text_when_asked != NULL) {
        give_guess(self);
    } else {
        g_signal_emit(self, found_signal, 0);
    }
}

static void wait_ended_cb(NbGuessAdviser *self)
{
    self->wait_source = 0;
    nb_digit_entry_remark(self->entry, _("The coach is thinking…"));
    nb_announce(GTK_WIDGET(self->entry), _("The coach is thinking…"));
}

static void dispose(GObject *object)
{
    NbGuessAdviser *self = NB_GUESS_ADVISER(object);

    g_clear_handle_id(&self->wait_source, g_source_remove);
    g_clear_object(&self->coach);
    g_clear_pointer(&self->text_when_asked, g_free);
    G_OBJECT_CLASS(nb_guess_adviser_parent_class)->dispose(object);
}

static void nb_guess_adviser_class_init(NbGuessAdviserClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    found_signal = nb_signal_new(NB_TYPE_GUESS_ADVISER, "found", G_TYPE_NONE);
}

static void nb_guess_adviser_init(NbGuessAdviser *self)
{
    self->coach = nb_coach_new();
    g_signal_connect_object(self->coach, "advised", G_CALLBACK(advised_cb), self,
                            G_CONNECT_SWAPPED);
}

NbGuessAdviser *nb_guess_adviser_new(NbDigitEntry *entry, const NbEvidence *evidence)
{
    NbGuessAdviser *self = g_object_new(NB_TYPE_GUESS_ADVISER, NULL);

    self->entry = entry;
    nb_coach_advise(self->coach, evidence->rules, evidence->clues);
    return self;
}

void nb_guess_adviser_offer(NbGuessAdviser *self)
{
    g_free(self->text_when_asked);
    self->text_when_asked = g_strdup(nb_digit_entry_get_text(self->entry));
    if (nb_code_is_known(self->advice.guess)) {
        give_guess(self);
    } else if (self->wait_source == 0) {
        self->wait_source = g_timeout_add_once(QUIET_WAIT_MS, (GSourceOnceFunc)wait_ended_cb, self);
    }
}

NbCode nb_guess_adviser_get_guess(const NbGuessAdviser *self)
{
    return self->advice.guess;
}
