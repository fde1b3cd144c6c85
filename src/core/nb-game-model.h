/* One player's hunt for one secret, game after game. It owns the secret, the judging, this game's
 * turns and the records of finished games.
 *
 * It adds to NbGame properties that only it sets: the numbers "attempts", "inning" and
 * "inning-limit", the "last-turn" (NbTurn), "won", and the "secret", spaced, which is NULL until
 * the end. Its signals "judged" (NbTurn) and "noted", for new notes, come after "changed" and
 * before "finished". A note notifies of none of them. */
#pragma once

#include "core/nb-game.h"
#include "core/nb-turn.h"

#define NB_GAME_ERROR (nb_game_error_quark())
GQuark nb_game_error_quark(void);

typedef enum { NB_GAME_ERROR_OVER, NB_GAME_ERROR_REPEATED, NB_GAME_ERROR_TOO_LONG } NbGameError;

enum { NB_MAX_GUESSES = 200 };

/* Returns the secret to judge @guess by, which must fit @clues. */
typedef NbCode (*NbSwapFunc)(NbRules rules, NbClues clues, NbCode guess);

/* How guesses are treated. All zero is the plain game. */
typedef struct {
    guint inning_limit;
    gboolean counts_repeats; /* and may go on past NB_MAX_GUESSES */
    NbSwapFunc swap_secret;
    gboolean withholds_hints; /* a guess is only right or wrong... */
    guint hinted_turns;       /* ...after this many */
} NbGuessPolicy;

typedef struct {
    NbRules rules;
    NbCode secret;
    NbClues given;
    NbGuessPolicy policy;
    const char *mode; /* this and the next are copied to the record unread, and may be NULL */
    const char *mode_text;
    gboolean is_practice;
} NbSetup;

#define NB_TYPE_GAME_MODEL (nb_game_model_get_type())
G_DECLARE_FINAL_TYPE(NbGameModel, nb_game_model, NB, GAME_MODEL, NbGame)

/* Models may share @records; NULL gives this one its own. Start or restore a game next. */
NbGameModel *nb_game_model_new(NbRecordList *records, const NbTimeSource *time);

/* Both drop the game in hand without a record: give it up first where it should count.
 * @game has one side, with a known secret. If it is finished, it is shown and not recorded again.
 */
void nb_game_model_start(NbGameModel *self, const NbSetup *setup);
void nb_game_model_restore(NbGameModel *self, const NbGameState *game, NbGuessPolicy policy);

/* A refusal, an NB_INPUT_ERROR or NB_GAME_ERROR, costs no attempt and changes nothing. */
gboolean nb_game_model_guess(NbGameModel *self, const char *text, GError **error);
gboolean nb_game_model_guess_code(NbGameModel *self, NbCode guess, GError **error);

/* Refuses as nb_game_model_guess() would, but throws nothing. */
gboolean nb_game_model_read_guess(NbGameModel *self, const char *text, NbCode *guess,
                                  GError **error);

/* Does nothing once the game is over. */
void nb_game_model_count_advice(NbGameModel *self);

/* Each returns whether the notes changed, which they never do once the game is over. @place counts
 * from 0. However many marks @more has, they are one step for undo. */
gboolean nb_game_model_cycle_mark(NbGameModel *self, guint digit);
gboolean nb_game_model_cycle_place(NbGameModel *self, guint place, guint digit);
gboolean nb_game_model_add_notes(NbGameModel *self, const NbNotes *more);
gboolean nb_game_model_undo_note(NbGameModel *self);
/* As the player wrote them: see nb_notes_complete(). */
const NbNotes *nb_game_model_get_notes(NbGameModel *self);

guint nb_game_model_get_attempts(NbGameModel *self);
gboolean nb_game_model_is_coached(NbGameModel *self);

/* Unknown until the game is over. */
NbCode nb_game_model_get_secret(NbGameModel *self);

/* NbTurn items: the given clues, then the innings. */
GListModel *nb_game_model_get_turns(NbGameModel *self);

/* The clues that the player may use, as a new GArray of NbClue: the same, up to the first guess
 * whose hint is withheld. The first nb_game_model_count_given() of them were given. */
GArray *nb_game_model_list_clues(NbGameModel *self);
guint nb_game_model_count_given(NbGameModel *self);
