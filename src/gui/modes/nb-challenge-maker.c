#include "gui/modes/nb-challenge-maker.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-secret-entry.h"
#include "gui/widgets/nb-template.h"
#include "modes/challenge/nb-challenge-message.h"

#include <glib/gi18n.h>

struct _NbChallengeMaker {
    GtkBox parent_instance;
    NbDigitEntry *secret;
    GtkWidget *made;
    NbParagraph *code;
    GtkLabel *note;
    NbSecretDraft draft;
    gboolean allow_zero;
    NbChallengeScore sender; /* only a name */
};

NB_DEFINE_WIDGET(NbChallengeMaker, nb_challenge_maker, GTK_TYPE_BOX)

static guint made_signal;

/* The focus goes to the code, which scrolls it into view and has it read. */
static void hand_out(NbChallengeMaker *self, NbChallenge challenge)
{
    g_autofree char *message =
        nb_challenge_message_write(&(NbChallengeMessage){challenge, {{self->sender}}, FALSE});

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), message);
    g_object_set(self->code, "label", nb_challenge_encode(challenge).str, NULL);
    gtk_widget_set_visible(self->made, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->code));
    nb_announce(GTK_WIDGET(self), gtk_label_get_text(self->note));
    g_signal_emit(self, made_signal, 0, nb_challenge_encode(challenge).str);
}

static void submitted_cb(NbChallengeMaker *self)
{
    const guint count = nb_secret_draft_count(&self->draft);
    const NbRules rules = {CLAMP(count, NB_MIN_LENGTH, NB_MAX_LENGTH), self->allow_zero};
    g_autoptr(GError) error = NULL;
    NbCode secret;

    if (!nb_secret_draft_take(&self->draft, rules, &secret, &error)) {
        gtk_widget_set_visible(self->made, FALSE);
        nb_secret_entry_refuse(self->secret, error->message);
        return;
    }
    nb_digit_entry_set_text(self->secret, "");
    hand_out(self, nb_challenge_make(rules, secret, g_random_int()));
}

static void nb_challenge_maker_class_init(NbChallengeMakerClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "modes/nb-challenge-maker", NB_TYPE_PARAGRAPH, NB_TYPE_DIGIT_ENTRY);
    NB_BIND_CHILDREN(klass, NbChallengeMaker, secret, made, code, note);
    NB_BIND_CALLBACKS(klass, submitted_cb);
    made_signal = nb_signal_new(NB_TYPE_CHALLENGE_MAKER, "made", G_TYPE_STRING);
}

void nb_challenge_maker_start(NbChallengeMaker *self, gboolean allow_zero, const char *name)
{
    nb_challenge_score_set_name(&self->sender, name);
    self->allow_zero = allow_zero;
    nb_secret_entry_install(self->secret, &self->draft);
    nb_digit_entry_ask(self->secret, _("A number of 3 to 5 digits, hidden as you type"),
                       _("Make Code"));
}
