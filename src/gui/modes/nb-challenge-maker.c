#include "gui/modes/nb-challenge-maker.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-secret-entry.h"
#include "gui/widgets/nb-template.h"
#include "modes/challenge/nb-challenge.h"

#include <glib/gi18n.h>

struct _NbChallengeMaker {
    GtkBox parent_instance;
    NbSecretEntry *secret;
    GtkWidget *made;
    NbParagraph *code;
    GtkLabel *note;
    NbSecretDraft draft;
    gboolean allow_zero;
};

G_DEFINE_FINAL_TYPE(NbChallengeMaker, nb_challenge_maker, GTK_TYPE_BOX)

static guint made_signal;

static void ask(NbChallengeMaker *self)
{
    nb_secret_entry_ask(self->secret, _("A number of 3 to 5 digits, hidden as you type"),
                        &self->draft);
}

/* The focus goes to the code, which scrolls it into view and has it read. */
static void hand_out(NbChallengeMaker *self, NbChallenge challenge)
{
    g_autofree char *message = nb_challenge_dup_message(challenge);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), message);
    nb_paragraph_set_text(self->code, nb_challenge_encode(challenge).str);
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
    ask(self);
    hand_out(self, nb_challenge_make(rules, secret, g_random_int()));
}

static void nb_challenge_maker_class_init(NbChallengeMakerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_PARAGRAPH);
    g_type_ensure(NB_TYPE_SECRET_ENTRY);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("modes/nb-challenge-maker"));
    gtk_widget_class_bind_template_child(widget_class, NbChallengeMaker, secret);
    gtk_widget_class_bind_template_child(widget_class, NbChallengeMaker, made);
    gtk_widget_class_bind_template_child(widget_class, NbChallengeMaker, code);
    gtk_widget_class_bind_template_child(widget_class, NbChallengeMaker, note);
    gtk_widget_class_bind_template_callback(widget_class, submitted_cb);
    made_signal = nb_signal_new(NB_TYPE_CHALLENGE_MAKER, "made", G_TYPE_STRING);
}

static void nb_challenge_maker_init(NbChallengeMaker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_challenge_maker_start(NbChallengeMaker *self, gboolean allow_zero)
{
    self->allow_zero = allow_zero;
    ask(self);
}
