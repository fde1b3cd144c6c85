#include "modes/duel/nb-duelist.h"

#include "core/nb-signal.h"

G_DEFINE_TYPE(NbDuelist, nb_duelist, G_TYPE_OBJECT)

G_DECLARE_FINAL_TYPE(NbComputerDuelist, nb_computer_duelist, NB, COMPUTER_DUELIST, NbDuelist)

struct _NbComputerDuelist {
    NbDuelist parent_instance;
    NbComputerPlayer *player;
    NbComputerSetup setup;
};

G_DEFINE_FINAL_TYPE(NbComputerDuelist, nb_computer_duelist, NB_TYPE_DUELIST)

G_DECLARE_FINAL_TYPE(NbGuestDuelist, nb_guest_duelist, NB, GUEST_DUELIST, NbDuelist)

struct _NbGuestDuelist {
    NbDuelist parent_instance;
    NbCode guess;
};

G_DEFINE_FINAL_TYPE(NbGuestDuelist, nb_guest_duelist, NB_TYPE_DUELIST)

static guint ready_signal;

static NbCode wait_for_secret(G_GNUC_UNUSED NbDuelist *self, G_GNUC_UNUSED NbSecretSource *secrets)
{
    return NB_CODE_UNKNOWN;
}

static void do_nothing(G_GNUC_UNUSED NbDuelist *self, G_GNUC_UNUSED NbClues turns) {}

static NbCode wait_for_guess(G_GNUC_UNUSED NbDuelist *self)
{
    return NB_CODE_UNKNOWN;
}

static void nb_duelist_class_init(NbDuelistClass *klass)
{
    klass->is_at_keyboard = TRUE;
    klass->choose_secret = wait_for_secret;
    klass->prepare = do_nothing;
    klass->get_guess = wait_for_guess;
    ready_signal = nb_signal_new(NB_TYPE_DUELIST, "ready", G_TYPE_NONE);
}

static void nb_duelist_init(G_GNUC_UNUSED NbDuelist *self) {}

NbDuelist *nb_duelist_new_person(void)
{
    return g_object_new(NB_TYPE_DUELIST, NULL);
}

static NbCode deal_secret(NbDuelist *self, NbSecretSource *secrets)
{
    return nb_secret_source_deal(secrets, NB_COMPUTER_DUELIST(self)->setup.rules);
}

static void think(NbDuelist *self, NbClues turns)
{
    nb_computer_player_think(NB_COMPUTER_DUELIST(self)->player, NB_COMPUTER_DUELIST(self)->setup,
                             turns);
}

static NbCode get_thought(NbDuelist *self)
{
    return nb_computer_player_get_guess(NB_COMPUTER_DUELIST(self)->player);
}

static void ready_cb(NbDuelist *self)
{
    g_signal_emit(self, ready_signal, 0);
}

static void finalize(GObject *object)
{
    g_object_unref(NB_COMPUTER_DUELIST(object)->player);
    G_OBJECT_CLASS(nb_computer_duelist_parent_class)->finalize(object);
}

static void nb_computer_duelist_class_init(NbComputerDuelistClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_DUELIST_CLASS(klass)->is_at_keyboard = FALSE;
    NB_DUELIST_CLASS(klass)->is_computer = TRUE;
    NB_DUELIST_CLASS(klass)->choose_secret = deal_secret;
    NB_DUELIST_CLASS(klass)->prepare = think;
    NB_DUELIST_CLASS(klass)->get_guess = get_thought;
}

static void nb_computer_duelist_init(NbComputerDuelist *self)
{
    self->player = nb_computer_player_new();
    g_signal_connect_object(self->player, "ready", G_CALLBACK(ready_cb), self, G_CONNECT_SWAPPED);
}

NbDuelist *nb_duelist_new_computer(NbComputerSetup setup)
{
    NbComputerDuelist *self = g_object_new(nb_computer_duelist_get_type(), NULL);

    self->setup = setup;
    return NB_DUELIST(self);
}

static NbCode get_handed_in(NbDuelist *self)
{
    return NB_GUEST_DUELIST(self)->guess;
}

static void await_next(NbDuelist *self, G_GNUC_UNUSED NbClues turns)
{
    NB_GUEST_DUELIST(self)->guess = NB_CODE_UNKNOWN;
}

static void nb_guest_duelist_class_init(NbGuestDuelistClass *klass)
{
    NB_DUELIST_CLASS(klass)->is_at_keyboard = FALSE;
    NB_DUELIST_CLASS(klass)->prepare = await_next;
    NB_DUELIST_CLASS(klass)->get_guess = get_handed_in;
}

static void nb_guest_duelist_init(G_GNUC_UNUSED NbGuestDuelist *self) {}

NbDuelist *nb_duelist_new_guest(void)
{
    return g_object_new(nb_guest_duelist_get_type(), NULL);
}

void nb_duelist_hand_in(NbDuelist *guest, NbCode guess)
{
    NB_GUEST_DUELIST(guest)->guess = guess;
    g_signal_emit(guest, ready_signal, 0);
}
