/* Whatever plays one side of a duel. This class itself is a person at this keyboard, who makes no
 * move unasked: the window hands in their secret and their guesses.
 *
 * Signal "ready": a guess has come since prepare() returned. */
#pragma once

#include "core/nb-secret-source.h"
#include "modes/nb-computer-player.h"

#define NB_TYPE_DUELIST (nb_duelist_get_type())
G_DECLARE_DERIVABLE_TYPE(NbDuelist, nb_duelist, NB, DUELIST, GObject)

struct _NbDuelistClass {
    GObjectClass parent_class;
    gboolean is_at_keyboard;
    gboolean is_computer;
    /* The secret that it hides; unknown if it is yet to be chosen. */
    NbCode (*choose_secret)(NbDuelist *self, NbSecretSource *secrets);
    /* Its own turns so far are all that it is ever told. */
    void (*prepare)(NbDuelist *self, NbClues turns);
    /* Its next guess; unknown while it has none. */
    NbCode (*get_guess)(NbDuelist *self);
};

/* Dropping one ends its thinking. */
NbDuelist *nb_duelist_new_person(void);
NbDuelist *nb_duelist_new_computer(NbComputerSetup setup);

/* A person elsewhere, such as at a browser. Their guess is handed in when it is their turn. */
NbDuelist *nb_duelist_new_guest(void);
void nb_duelist_hand_in(NbDuelist *guest, NbCode guess);
