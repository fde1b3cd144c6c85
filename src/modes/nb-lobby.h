/* The mode in play, and one long-lived NbMatch for each mode that was entered.
 *
 * Signals: "switched" (the mode and the match are other ones; the match has its game by then);
 * after it "dealt" (a new game began) or "resumed" (a recalled game with progress came back);
 * "game-changed" (NbGameState), after every change of any match; "career-changed"; "recall" (const
 * char *mode), asked on first entering a mode and whenever else the lobby must know what is stored,
 * which returns NULL or a new GPtrArray that owns its NbSnapshots: the mode's unfinished game and
 * remembered results. Those that break the mode's rules are skipped. */
#pragma once

#include "modes/nb-mode.h"

#define NB_TYPE_LOBBY (nb_lobby_get_type())
G_DECLARE_FINAL_TYPE(NbLobby, nb_lobby, NB, LOBBY, GObject)

/* Takes @secrets. There is no mode and no match until one is entered. */
NbLobby *nb_lobby_new(NbSecretSource *secrets, const NbTimeSource *time);

/* Takes up the mode's unfinished game, or else deals one with @rules. */
void nb_lobby_enter(NbLobby *self, const NbMode *mode, NbRules rules);

/* Enters with a new game of this @choice. An unfinished one is dropped with no record. */
void nb_lobby_enter_afresh(NbLobby *self, const NbMode *mode, NbRules rules, const char *choice);

/* Whether @mode, entered or not, has an unfinished game with a guess in it. */
gboolean nb_lobby_has_progress(NbLobby *self, const NbMode *mode);

/* Whether the mode in play has a choice to offer now. */
gboolean nb_lobby_offers_choice(const NbLobby *self);

/* A new game of the mode in play. The one in hand is dropped with no record: give it up first
 * where it should count. @choice is the mode's own, and may be NULL. */
void nb_lobby_deal(NbLobby *self, NbRules rules, const char *choice);

/* See nb_secret_source_next_rules(). */
NbRules nb_lobby_next_rules(const NbLobby *self, NbRules wanted);

/* The matches of the other modes are always paused. Coming back to a game that has expired
 * meanwhile deals a new one. */
void nb_lobby_set_paused(NbLobby *self, gboolean paused);

/* Whether "recall" gives every result there ever was. */
void nb_lobby_set_career(NbLobby *self, gboolean has_career);

/* Drops the records and the remembered results, but for today's: those stop a second try. */
void nb_lobby_forget_career(NbLobby *self);

const NbMode *nb_lobby_get_mode(const NbLobby *self);
NbMatch *nb_lobby_get_match(const NbLobby *self);
NbRecordList *nb_lobby_get_records(const NbLobby *self);
const NbModeContext *nb_lobby_get_context(const NbLobby *self);

/* What the mode in play says about the game in hand, or NULL: see NbMode. */
char *nb_lobby_dup_caption(const NbLobby *self);
char *nb_lobby_dup_remark(const NbLobby *self);
char *nb_lobby_dup_share(const NbLobby *self);
