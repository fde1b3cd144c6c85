#include "modes/nb-mode.h"

#include "modes/challenge/nb-challenge.h"
#include "modes/daily/nb-daily.h"
#include "modes/duel/nb-duel-mode.h"
#include "modes/lesson/nb-course.h"
#include "modes/nb-evasive.h"
#include "modes/nb-puzzle.h"
#include "modes/nb-solo.h"
#include "modes/practice/nb-practice.h"
#include "modes/reverse/nb-reverse-mode.h"
#include "modes/room/nb-room.h"
#include "modes/season/nb-season.h"
#include "modes/teams/nb-teams.h"
#include "solver/nb-solver.h"

#include <glib/gi18n.h>

static const NbMode modes[] = {
    {"solo", N_("Solo"), NULL, N_("Find the computer’s number in as few innings as you can."),
     NB_GROUP_ALONE, NB_PAGE_BOARD, .game = &nb_solo_kind},
    {"duel", N_("Duel"), NULL, N_("Race the computer or a friend to find each other’s number."),
     NB_GROUP_TOGETHER, NB_PAGE_DUEL, .game = &nb_duel_kind},
    {"reverse", N_("Reverse"), NULL, N_("Think of a number and answer the computer’s guesses."),
     NB_GROUP_ALONE, NB_PAGE_REVERSE, .game = &nb_reverse_kind, .is_minor = TRUE},
    {"daily", N_("Daily Number"), N_("Daily"),
     N_("One number a day, the same for everyone. Share how you did."), NB_GROUP_ALONE,
     NB_PAGE_BOARD, .game = &nb_daily_kind},
    {"puzzle", N_("Puzzle"), NULL, N_("The clues are given. Work out the one number that fits."),
     NB_GROUP_ALONE, NB_PAGE_BOARD, .game = &nb_puzzle_kind},
    {"evasive", N_("Runaway Number"), N_("Runaway"),
     N_("The number changes to dodge you. Corner it until only one is left."), NB_GROUP_ALONE,
     NB_PAGE_BOARD, .game = &nb_evasive_kind, .is_minor = TRUE},
    {"challenge", N_("Challenge"), NULL,
     N_("Play the game in a friend’s code, or make a code of your own."), NB_GROUP_TOGETHER,
     NB_PAGE_BOARD, .game = &nb_challenge_kind},
    {"season", N_("Season"), NULL, N_("Learn, play the animal clubs, and win three trophies."),
     NB_GROUP_LEARNING, NB_PAGE_SEASON, .activity = &nb_season_kind},
    {"practice", N_("Practice"), NULL,
     N_("Throw your costly innings again until you get them right."), NB_GROUP_LEARNING,
     NB_PAGE_PRACTICE, .activity = &nb_practice_kind},
    {"lesson", N_("Lessons"), NULL, N_("Learn to reason, one idea at a time, with the coach."),
     NB_GROUP_LEARNING, NB_PAGE_LESSON, .activity = &nb_course_kind},
    {"teams", N_("Teams"), NULL, N_("Up to six teams throw in turn at one secret, on one screen."),
     NB_GROUP_TOGETHER, NB_PAGE_TEAMS, .activity = &nb_teams_kind},
    {"room", N_("Room"), NULL, N_("A class or a friend joins from a browser on the same network."),
     NB_GROUP_TOGETHER, NB_PAGE_ROOM, .activity = &nb_room_kind},
};

const NbMode *nb_mode_default(void)
{
    return &modes[0];
}

const NbMode *nb_mode_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (g_strcmp0(modes[i].name, name) == 0) {
            return &modes[i];
        }
    }
    return NULL;
}

const NbMode *nb_mode_at(guint index)
{
    if (index >= G_N_ELEMENTS(modes)) {
        return NULL;
    }
    return &modes[index];
}

const NbGameKind *nb_mode_get_kind(const NbMode *self)
{
    if (self->activity != NULL) {
        return self->activity->game;
    }
    return self->game;
}

gboolean nb_mode_is_shared(const NbMode *self)
{
    return self->activity != NULL && self->activity->is_shared;
}

const NbGameKind *nb_game_kind_of(const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);

    if (mode == NULL) {
        return NULL;
    }
    return nb_mode_get_kind(mode);
}

const NbMode *nb_mode_of_lessons(void)
{
    return nb_mode_find("lesson");
}

const NbMode *nb_mode_of_season(void)
{
    return nb_mode_find("season");
}

const NbMode *nb_mode_of_room(void)
{
    return nb_mode_find("room");
}

const NbMode *nb_mode_of_practice(void)
{
    return nb_mode_find("practice");
}

const NbMode *nb_mode_find_invitation(const char *text, char **choice, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (modes[i].game == NULL || modes[i].game->read_invitation == NULL) {
            continue;
        }
        *choice = modes[i].game->read_invitation(text, error);
        if (*choice != NULL) {
            return &modes[i];
        }
    }
    return NULL;
}

static GPtrArray *list_counted(const GPtrArray *games)
{
    GPtrArray *counted = g_ptr_array_new();

    for (guint i = 0; i < games->len; i++) {
        if (nb_mode_counts(g_ptr_array_index(games, i))) {
            g_ptr_array_add(counted, g_ptr_array_index(games, i));
        }
    }
    return counted;
}

static char *dup_plain_summary(const GPtrArray *games)
{
    NbSummary summary = {0};

    for (guint i = 0; i < games->len; i++) {
        nb_summary_add(&summary, nb_score_of(g_ptr_array_index(games, i)));
    }
    return nb_summary_describe(&summary);
}

char *nb_mode_dup_summary(const NbMode *self, const GPtrArray *games)
{
    g_autoptr(GPtrArray) counted = list_counted(games);

    if (counted->len == 0) {
        return NULL;
    }
    if (self->game->dup_summary != NULL) {
        return self->game->dup_summary(counted);
    }
    return dup_plain_summary(counted);
}

gboolean nb_mode_counts(const NbGameState *game)
{
    const NbGameKind *kind = nb_game_kind_of(game);

    return !game->is_practice && (kind->counts == NULL || kind->counts(game));
}

NbScore nb_mode_score(const NbGameState *game)
{
    const NbGameKind *kind = nb_game_kind_of(game);
    NbScore score = nb_score_of(game);

    if (kind != NULL && kind->find_level != NULL) {
        score.level = kind->find_level(game);
    }
    return score;
}

NbCounting nb_mode_get_counting(const NbMode *self)
{
    const NbGameKind *kind = self->game;

    if (kind == NULL) {
        return (NbCounting){0};
    }
    if (kind->only_first_try_counts) {
        return (NbCounting){nb_mode_counts, kind->dup_try_key, kind->find_level};
    }
    if (kind->counts != NULL) {
        return (NbCounting){.counts = nb_mode_counts, .find_level = kind->find_level};
    }
    return (NbCounting){.find_level = kind->find_level};
}

double nb_mode_get_par(const NbMode *self, NbRules rules)
{
    if (self->game == NULL || !self->game->has_luck) {
        return 0;
    }
    return nb_solver_par(rules);
}

char *nb_mode_note_practice(gboolean is_practice, char *text)
{
    g_autofree char *plain = text;

    if (!is_practice) {
        return g_steal_pointer(&plain);
    }
    return g_strdup_printf(_("%s (practice)"), plain);
}
