/* The owner of one player's game in play: it enters modes, deals, and keeps the records. It decides
 * what needs a question, and never asks one.
 *
 * Its properties are what the screen shows, and only the manager sets them:
 * - "mode" (NbMode), its "title", and its "game", its "activity" or both;
 * - "stage" (NbStage), while one of the season is in hand;
 * - "award" (NbAward), while a finished game that has stars is in hand;
 * - the numbers "length", "game-number" (0 for an activity), "offer-length" and "total-stars";
 * - the flags "resumed", "is-best", "repeats", "offers-choice", "can-give-up", "can-coach",
 * "can-explain" and "can-review";
 * - the texts "caption", "remark", "share-text", "share-label", "choice", "choice-label", "offer",
 *   "contest" and "reminder" (of another mode). Each is NULL when there is nothing to say. See
 * NbGameKind.
 *
 * Signal: "dealt", when a new game has begun. */
#pragma once

#include "core/nb-properties.h"
#include "modes/season/nb-season.h"
#include "play/nb-award.h"
#include "play/nb-classroom.h"
#include "store/nb-store.h"

#define NB_TYPE_GAME_MANAGER (nb_game_manager_get_type())
G_DECLARE_FINAL_TYPE(NbGameManager, nb_game_manager, NB, GAME_MANAGER, GObject)

/* Takes @secrets. Set the store's career first, and enter a mode next. */
NbGameManager *nb_game_manager_new(NbStore *store, NbSecretSource *secrets,
                                   const NbTimeSource *time, NbRules rules);

/* Before any mode is entered. Without it, the shared modes are this manager's alone, and unsaved.
 */
void nb_game_manager_join(NbGameManager *self, NbClassroom *classroom);

/* Takes up the mode's unfinished game, or else deals one. A @choice, which is the mode's own and
 * may be NULL, is dealt unless that game has progress. */
void nb_game_manager_enter(NbGameManager *self, const NbMode *mode, const char *choice);

/* The season's map, and one of its stages, which has its own rules whatever is wanted. A stage that
 * is over is dealt afresh. Neither gives anything up: each stage keeps its unfinished game. */
void nb_game_manager_enter_league(NbGameManager *self, guint length);
void nb_game_manager_enter_stage(NbGameManager *self, const NbStage *stage);
gboolean nb_game_manager_has_stage_progress(const NbGameManager *self, const NbStage *stage);

/* On the map or in a stage. */
gboolean nb_game_manager_is_in_season(const NbGameManager *self);

/* A new game of the mode in play. The one in hand goes into the records as given up if it has
 * progress, so ask first. */
void nb_game_manager_start(NbGameManager *self, NbRules rules, const char *choice);

/* The same with no record. FALSE, and nothing happens, where the mode must have a result. */
gboolean nb_game_manager_start_afresh(NbGameManager *self);

/* The rules of later games. The next may differ: see nb_secret_source_next_rules(). */
void nb_game_manager_want_rules(NbGameManager *self, NbRules rules);
NbRules nb_game_manager_get_wanted_rules(const NbGameManager *self);
NbRules nb_game_manager_next_rules(const NbGameManager *self);

/* The level of later games, in a mode that has levels. Dealing another level changes it. */
void nb_game_manager_want_level(NbGameManager *self, const char *name);
const char *nb_game_manager_get_wanted_level(const NbGameManager *self);

/* Whether the game in hand is not what the options ask for. A length of 0, like a zero not allowed,
 * is no demand. */
gboolean nb_game_manager_falls_short(const NbGameManager *self, NbRules demanded);

/* Whether the game in hand has no guess yet, and lacks the zero that is wanted, or the reverse. */
gboolean nb_game_manager_has_unwanted_zero(const NbGameManager *self);

/* Whether the game in hand is unfinished, and is the one that @choice names. */
gboolean nb_game_manager_is_playing(const NbGameManager *self, const char *choice);

/* Whether @mode, entered or not, has a game with progress. NULL is the mode in play. */
gboolean nb_game_manager_has_progress(const NbGameManager *self, const NbMode *mode);

/* The player has made this challenge or passed it on, so playing it is practice. */
void nb_game_manager_note_known(NbGameManager *self, const char *code);

/* The same for the game in hand, once it is over. */
void nb_game_manager_note_shared(NbGameManager *self);

/* The games of the other modes are always hidden. Coming back to a game that has expired
 * meanwhile deals a new one. The career is rated only while the player is not hidden. */
void nb_game_manager_set_pause(NbGameManager *self, NbPause pause);

/* Also clears the records since launch. */
gboolean nb_game_manager_erase(NbGameManager *self, NbErasure what, GError **error);

/* What is cleared does not turn up in a career that begins later. */
void nb_game_manager_clear_records(NbGameManager *self);

/* In a stage, the first is a copy of the row that plays it, and the second is the season. */
const NbMode *nb_game_manager_get_mode(const NbGameManager *self);
const NbMode *nb_game_manager_get_chosen_mode(const NbGameManager *self);

NbRules nb_game_manager_get_rules(const NbGameManager *self);
gboolean nb_game_manager_is_over(const NbGameManager *self);

/* NULL in a mode that has no game in hand. */
NbGame *nb_game_manager_get_game(const NbGameManager *self);
NbStore *nb_game_manager_get_store(const NbGameManager *self);
NbRater *nb_game_manager_get_rater(const NbGameManager *self);
NbRecordList *nb_game_manager_get_records(const NbGameManager *self);
const NbModeContext *nb_game_manager_get_context(const NbGameManager *self);

/* The mode that "reminder" is of, or NULL. */
const NbMode *nb_game_manager_find_waiting_mode(const NbGameManager *self);

char *nb_game_manager_dup_give_up_question(const NbGameManager *self);
