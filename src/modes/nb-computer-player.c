#include "modes/nb-computer-player.h"

#include "core/nb-candidates.h"
#include "core/nb-signal.h"
#include "solver/nb-coach.h"
#include "solver/nb-mapping.h"

/* Whether a number that would have got @own seems to fit a hint that said @told. */
typedef gboolean (*Reading)(NbResult told, NbResult own);

/* What is 0 or NULL is no fault. */
typedef struct {
    guint memory;  /* in hints */
    guint warm_up; /* in throws */
    Reading reading;
} Habit;

struct _NbComputerPlayer {
    GObject parent_instance;
    NbCoach *coach;
    NbMapping mapping;
    NbCode guess;
};

G_DEFINE_FINAL_TYPE(NbComputerPlayer, nb_computer_player, G_TYPE_OBJECT)

static guint ready_signal;

static gboolean read_strikes(NbResult told, NbResult own)
{
    return own.strikes == told.strikes;
}

static gboolean read_matches(NbResult told, NbResult own)
{
    return own.strikes + own.balls == told.strikes + told.balls;
}

static gboolean let_balls_stay(NbResult told, NbResult own)
{
    return read_matches(told, own) && own.strikes >= told.strikes;
}

static const Habit habits[NB_CLUB_COUNT] = {
    [NB_LEVEL_CHICK] = {.memory = 1},
    [NB_LEVEL_ROOKIE] = {.memory = 2},
    [NB_LEVEL_PIG] = {.reading = read_strikes},
    [NB_LEVEL_FROG] = {.reading = read_matches},
    [NB_LEVEL_FOX] = {.memory = 3},
    [NB_LEVEL_PANDA] = {.warm_up = 3},
    [NB_LEVEL_BEAR] = {.reading = let_balls_stay},
};

static NbClues keep_heeded(Habit habit, NbClues clues)
{
    if (clues.count < habit.warm_up) {
        return (NbClues){0};
    }
    if (habit.memory == 0 || clues.count <= habit.memory) {
        return clues;
    }
    return (NbClues){.items = clues.items + clues.count - habit.memory, .count = habit.memory};
}

/* However it misreads a hint, it knows that the number which it threw was not the secret. */
static gboolean seems_to_fit(Reading reading, NbClues clues, NbCode code)
{
    for (guint i = 0; i < clues.count; i++) {
        if (!reading(clues.items[i].result, nb_code_judge(code, clues.items[i].guess))) {
            return FALSE;
        }
    }
    return nb_clues_find_guess(clues, code) < 0;
}

/* The secret is always among them. */
static GArray *list_believed(NbRules rules, Habit habit, NbClues clues)
{
    GArray *codes = NULL;
    guint kept = 0;

    if (habit.reading == NULL) {
        return nb_candidates_list(rules, keep_heeded(habit, clues));
    }
    codes = nb_candidates_list(rules, (NbClues){0});
    for (guint i = 0; i < codes->len; i++) {
        if (seems_to_fit(habit.reading, clues, g_array_index(codes, NbCode, i))) {
            g_array_index(codes, NbCode, kept++) = g_array_index(codes, NbCode, i);
        }
    }
    return g_array_set_size(codes, kept);
}

static NbCode pick_fitting(NbComputerSetup setup, NbClues clues)
{
    const guint32 seed[] = {setup.seed, clues.count};
    g_autoptr(GRand) rand = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));
    g_autoptr(GArray) candidates = list_believed(setup.rules, habits[setup.level], clues);

    return g_array_index(candidates, NbCode, g_rand_int_range(rand, 0, (gint32)candidates->len));
}

static void ask_coach(NbComputerPlayer *self, NbComputerSetup setup, NbClues clues)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(setup.seed);
    const NbMapping mapping = nb_mapping_draw(setup.rules, rand);
    const NbMapping inverse = nb_mapping_invert(&mapping);
    g_autoptr(GArray) plain = nb_mapping_apply_to_clues(&inverse, clues);

    self->mapping = mapping;
    nb_coach_play(self->coach, setup.rules, nb_clues_of_array(plain));
}

static void played_cb(NbComputerPlayer *self, const NbCode *guess)
{
    self->guess = nb_mapping_apply(&self->mapping, guess);
    g_signal_emit(self, ready_signal, 0);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_COMPUTER_PLAYER(object)->coach);
    G_OBJECT_CLASS(nb_computer_player_parent_class)->dispose(object);
}

static void nb_computer_player_class_init(NbComputerPlayerClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    ready_signal = nb_signal_new(NB_TYPE_COMPUTER_PLAYER, "ready", G_TYPE_NONE);
}

static void nb_computer_player_init(NbComputerPlayer *self)
{
    self->coach = nb_coach_new();
    g_signal_connect_object(self->coach, "played", G_CALLBACK(played_cb), self, G_CONNECT_SWAPPED);
}

NbComputerPlayer *nb_computer_player_new(void)
{
    return g_object_new(NB_TYPE_COMPUTER_PLAYER, NULL);
}

void nb_computer_player_think(NbComputerPlayer *self, NbComputerSetup setup, NbClues clues)
{
    nb_computer_player_stop(self);
    if (setup.level == NB_LEVEL_ACE) {
        ask_coach(self, setup, clues);
    } else {
        self->guess = pick_fitting(setup, clues);
    }
}

void nb_computer_player_stop(NbComputerPlayer *self)
{
    nb_coach_cancel(self->coach);
    self->guess = NB_CODE_UNKNOWN;
}

NbCode nb_computer_player_get_guess(const NbComputerPlayer *self)
{
    return self->guess;
}

gboolean nb_computer_player_read_seed(const char *text, guint32 *seed)
{
    guint64 number = 0;
    const gboolean is_read = g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &number, NULL);

    *seed = (guint32)number;
    return is_read;
}
