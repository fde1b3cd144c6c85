/* Practice: one throw at a position, graded against the coach's. It changes nothing but the deck,
 * and emits "moved-on" whenever there is something new to show.
 *
 * Its choice is the name of the mode to go back to, a space, and innings (see nb-innings-text.h),
 * of which the last is to be thrown again. With any other it rests. */
#pragma once

#include "modes/nb-mode.h"
#include "solver/nb-review.h"

extern const NbActivityKind nb_practice_kind;

#define NB_TYPE_PRACTICE (nb_practice_get_type())
G_DECLARE_FINAL_TYPE(NbPractice, nb_practice, NB, PRACTICE, GObject)

enum { NB_SITTING_SIZE = 5 };

typedef enum {
    NB_PRACTICE_RESTING,
    NB_PRACTICE_ASKING,
    NB_PRACTICE_GRADING,
    NB_PRACTICE_GRADED,
} NbPracticeStage;

typedef enum { NB_SOURCE_THROW_AGAIN, NB_SOURCE_DECK, NB_SOURCE_FRESH } NbPracticeSource;

typedef enum {
    NB_VERDICT_GOOD,   /* best or good */
    NB_VERDICT_UNSURE, /* an estimate finds it worse, so it is accepted too */
    NB_VERDICT_MISSED,
    NB_VERDICT_SHOWN, /* the player asked for the coach's throw */
} NbVerdict;

typedef struct {
    NbPracticeStage stage;
    NbGameModel *board; /* the same throughout; it has a game from the first position on */
    NbPracticeSource source;
    const NbMode *way_back; /* after throwing again */
    NbCode earlier;         /* what was thrown in the game, when throwing again */
    guint number;           /* of the position in its sitting; it stays at rest after a whole one */
    guint accepted;         /* of the sitting's first throws */
    guint tries;            /* that were graded at this position */
    guint successes;        /* of its card, after the first */
    NbReview *answer;       /* the position as given clues, and the new throw as its one inning */
    NbVerdict verdict;
} NbPracticeView;

const NbPracticeView *nb_practice_get_view(const NbPractice *self);

/* Five positions: the deck's that are due, and then fresh ones. */
void nb_practice_begin_sitting(NbPractice *self);

/* Each does nothing out of turn. Only the first throw at a position counts, and being shown the
 * coach's is a miss. FALSE for a @text that is no guess. */
gboolean nb_practice_throw(NbPractice *self, const char *text, GError **error);
void nb_practice_show_answer(NbPractice *self);
void nb_practice_try_again(NbPractice *self);
void nb_practice_go_on(NbPractice *self);

NbVerdict nb_practice_judge(const NbInningRating *inning);

/* The same position under other digits and places, as a new GArray of NbClue. */
GArray *nb_practice_relabel(NbRules rules, NbClues clues, GRand *rand);
