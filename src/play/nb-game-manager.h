/* The owner of the game in play: it enters modes, deals, saves, and keeps the records. It decides
 * what needs a question, and never asks one.
 *
 * Read-only properties: "mode" (NbMode), "game", "game-number", "resumed", "offers-choice",
 * "offer-length", and the texts "caption", "remark", "share-text" and "offer", each of which is
 * NULL when there is nothing to say. See NbMode.
 * Signal: "dealt", when a new game has begun. */
#pragma once

#include "modes/nb-mode.h"
#include "store/nb-store.h"

#define NB_TYPE_GAME_MANAGER (nb_game_manager_get_type())
G_DECLARE_FINAL_TYPE(NbGameManager, nb_game_manager, NB, GAME_MANAGER, GObject)

/* Takes @secrets, and enters @mode; with NULL, the caller must. Set the store's career first. */
NbGameManager *nb_game_manager_new(NbStore *store, NbSecretSource *secrets,
                                   const NbTimeSource *time, const NbMode *mode, NbRules rules);

/* Takes up the mode's unfinished game, or else deals one. A @choice, which is the mode's own and
 * may be NULL, is dealt unless that game has progress. */
void nb_game_manager_enter(NbGameManager *self, const NbMode *mode, const char *choice);

/* A new game of the mode in play. The one in hand goes into the records as given up if it has
 * progress, so ask first. */
void nb_game_manager_start(NbGameManager *self, NbRules rules, const char *choice);

/* The same with no record. FALSE, and nothing happens, where that would grant a second try. */
gboolean nb_game_manager_start_afresh(NbGameManager *self);

/* The rules of later games. The next may differ: see nb_secret_source_next_rules(). */
void nb_game_manager_want_rules(NbGameManager *self, NbRules rules);
NbRules nb_game_manager_get_wanted_rules(const NbGameManager *self);
NbRules nb_game_manager_next_rules(const NbGameManager *self);

/* The level of later games, in a mode that has levels. Dealing another level changes it. */
void nb_game_manager_want_level(NbGameManager *self, const char *name);
const char *nb_game_manager_get_wanted_level(const NbGameManager *self);

/* Whether the game in hand, which came back, is not what the options ask for. A length of 0, like
 * a zero not allowed, is no demand. */
gboolean nb_game_manager_falls_short(const NbGameManager *self, NbRules demanded);

/* Whether the game in hand has no guess yet, and lacks the zero that is wanted, or the reverse. */
gboolean nb_game_manager_has_unwanted_zero(const NbGameManager *self);

/* Whether the game in hand is unfinished, and is the one that @choice names. */
gboolean nb_game_manager_is_playing(const NbGameManager *self, const char *choice);

/* Whether @mode, entered or not, has a game with progress. */
gboolean nb_game_manager_has_progress(NbGameManager *self, const NbMode *mode);

/* The player has made this challenge, so playing it is practice. */
void nb_game_manager_note_made(NbGameManager *self, const char *code);

/* The games of the other modes are always paused. Coming back to a game that has expired
 * meanwhile deals a new one. */
void nb_game_manager_set_paused(NbGameManager *self, gboolean paused);

void nb_game_manager_set_keeps_career(NbGameManager *self, gboolean keeps);

/* Also clears the records since launch. */
gboolean nb_game_manager_erase_career(NbGameManager *self, GError **error);

/* What is cleared does not turn up in a career that begins later. */
void nb_game_manager_clear_records(NbGameManager *self);

const NbMode *nb_game_manager_get_mode(const NbGameManager *self);
NbGame *nb_game_manager_get_game(const NbGameManager *self);
NbStore *nb_game_manager_get_store(const NbGameManager *self);
NbRecordList *nb_game_manager_get_records(const NbGameManager *self);

/* Of any mode, entered or not. */
const NbModeContext *nb_game_manager_get_context(NbGameManager *self, const NbMode *mode);

guint nb_game_manager_get_game_number(const NbGameManager *self);
gboolean nb_game_manager_is_resumed(const NbGameManager *self);
gboolean nb_game_manager_offers_choice(const NbGameManager *self);
guint nb_game_manager_get_offer_length(const NbGameManager *self);
const char *nb_game_manager_get_caption(const NbGameManager *self);
const char *nb_game_manager_get_remark(const NbGameManager *self);
const char *nb_game_manager_get_share_text(const NbGameManager *self);
const char *nb_game_manager_get_offer(const NbGameManager *self);

char *nb_game_manager_dup_give_up_question(const NbGameManager *self);
