#include "core/nb-match.h"

G_DEFINE_INTERFACE(NbMatch, nb_match, G_TYPE_OBJECT)

static guint changed_signal;

static void nb_match_default_init(G_GNUC_UNUSED NbMatchInterface *iface)
{
    changed_signal = g_signal_new("changed", NB_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

NbGameState *nb_match_snapshot(NbMatch *self)
{
    return NB_MATCH_GET_IFACE(self)->snapshot(self);
}

gboolean nb_match_has_progress(NbMatch *self)
{
    g_autoptr(NbGameState) game = nb_match_snapshot(self);

    return nb_game_state_has_progress(game);
}

void nb_match_give_up(NbMatch *self)
{
    if (nb_match_has_progress(self)) {
        NB_MATCH_GET_IFACE(self)->give_up(self);
    }
}

/* A clock that stops is a change, so that the time played so far gets saved. */
void nb_match_set_paused(NbMatch *self, gboolean paused)
{
    if (NB_MATCH_GET_IFACE(self)->set_paused(self, paused) && paused) {
        nb_match_emit_changed(self);
    }
}

void nb_match_emit_changed(NbMatch *self)
{
    g_signal_emit(self, changed_signal, 0);
}
