#include "gui/modes/nb-challenge-dialog.h"

#include "core/nb-player.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/modes/nb-challenge-maker.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-template.h"
#include "modes/challenge/nb-challenge-message.h"

struct _NbChallengeDialog {
    NbDialog parent_instance;
    GtkEditable *code;
    GtkLabel *refusal;
    NbChallengeMaker *maker;
    NbGameManager *manager;
    NbChallengeCode made; /* empty unless it still waits for the board */
    char *pasted;         /* the last message, or NULL */
    NbChallengeCode pasted_code;
};

G_DEFINE_FINAL_TYPE(NbChallengeDialog, nb_challenge_dialog, NB_TYPE_DIALOG)

static void show_refusal(NbChallengeDialog *self, const char *message)
{
    nb_label_show_text(self->refusal, message);
    nb_widget_set_css_class(GTK_WIDGET(self->code), "error", message != NULL);
    nb_announce(GTK_WIDGET(self), message);
}

static void changed_cb(NbChallengeDialog *self)
{
    show_refusal(self, NULL);
}

/* A refused code stays as it is, to be mended and not typed again. */
static void play_cb(NbChallengeDialog *self)
{
    g_autoptr(GError) error = NULL;
    NbChallenge challenge;
    NbChallengeCode code;
    const char *text = code.str;

    if (!nb_challenge_find(gtk_editable_get_text(self->code), &challenge, &error)) {
        show_refusal(self, error->message);
        return;
    }
    code = nb_challenge_encode(challenge);
    if (g_str_equal(code.str, self->pasted_code.str)) {
        text = self->pasted;
    }
    self->made = (NbChallengeCode){0};
    nb_dialog_finish(NB_DIALOG(self), "win.invitation", text);
}

static void show_reply_cb(gpointer data)
{
    g_autoptr(NbChallengeDialog) self = data;

    if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        play_cb(self);
    }
}

/* The entry shows only the code. A reply is shown as soon as the entry is done with the text. */
static void take_message(NbChallengeDialog *self, const char *text,
                         const NbChallengeMessage *message)
{
    self->pasted_code = nb_challenge_encode(message->challenge);
    gtk_editable_set_text(self->code, self->pasted_code.str);
    g_free(self->pasted);
    self->pasted = g_strdup(text);
    if (message->contest.scores[NB_REPLIER].attempts > 0) {
        g_idle_add_once(show_reply_cb, g_object_ref(self));
    }
}

static void insert_text_cb(NbChallengeDialog *self, const char *text, int size, int *position,
                           GtkText *field)
{
    g_autofree char *whole = g_strndup(text, MIN((gsize)size, strlen(text)));
    g_autoptr(GError) error = NULL;
    NbChallengeMessage message;

    if (strlen(whole) < sizeof(NbChallengeCode)) {
        return;
    }
    if (nb_challenge_message_read(whole, &message, &error)) {
        take_message(self, whole, &message);
    } else if (error->code == NB_CHALLENGE_ERROR_MISTYPED) {
        return;
    } else {
        show_refusal(self, error->message);
    }
    *position = -1;
    g_signal_stop_emission_by_name(field, "insert-text");
}

static void paste_cb(NbChallengeDialog *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->code));
    gtk_editable_select_region(self->code, 0, -1);
    g_signal_emit_by_name(gtk_editable_get_delegate(self->code), "paste-clipboard");
}

static void made_cb(NbChallengeDialog *self, const char *code)
{
    NbGame *game = nb_game_manager_get_game(self->manager);

    nb_game_manager_note_known(self->manager, code);
    if (nb_game_has_progress(game)) {
        g_strlcpy(self->made.str, code, sizeof self->made.str);
    } else {
        nb_game_manager_start(self->manager, nb_game_get_rules(game), code);
    }
}

/* A game with progress is asked about only now, when the code has been read. */
static gboolean close_request(GtkWindow *dialog)
{
    const NbChallengeCode made = NB_CHALLENGE_DIALOG(dialog)->made;
    GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(dialog));
    const gboolean stays =
        GTK_WINDOW_CLASS(nb_challenge_dialog_parent_class)->close_request(dialog);

    if (made.str[0] != '\0') {
        gtk_window_set_transient_for(dialog, NULL);
        gtk_widget_activate_action(window, "win.play-choice", "s", made.str);
    }
    return stays;
}

static void finalize(GObject *object)
{
    g_free(NB_CHALLENGE_DIALOG(object)->pasted);
    G_OBJECT_CLASS(nb_challenge_dialog_parent_class)->finalize(object);
}

static void nb_challenge_dialog_class_init(NbChallengeDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    NB_LOAD_TEMPLATE(klass, "modes/nb-challenge-dialog", NB_TYPE_CHALLENGE_MAKER);
    NB_BIND_CHILDREN(klass, NbChallengeDialog, code, refusal, maker);
    NB_BIND_CALLBACKS(klass, changed_cb, play_cb, paste_cb, made_cb, nb_code_key_pressed_cb);
}

static void nb_challenge_dialog_init(NbChallengeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(gtk_editable_get_delegate(self->code), "insert-text",
                             G_CALLBACK(insert_text_cb), self);
}

NbDialog *nb_challenge_dialog_new(NbGameManager *manager)
{
    NbChallengeDialog *self = g_object_new(NB_TYPE_CHALLENGE_DIALOG, NULL);

    self->manager = manager;
    nb_challenge_maker_start(
        self->maker, nb_game_manager_next_rules(manager).allow_zero,
        nb_player_get_card(nb_game_manager_get_context(manager)->progress).name);
    gtk_widget_grab_focus(GTK_WIDGET(self->code));
    return NB_DIALOG(self);
}
