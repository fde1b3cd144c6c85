#include "modes/nb-computer-player.h"

#include "core/nb-candidates.h"
#include "core/nb-signal.h"
#include "solver/nb-coach.h"
#include "solver/nb-mapping.h"

enum { ROOKIE_MEMORY = 2 };

struct _NbComputerPlayer {
    GObject parent_instance;
    NbCoach *coach;
    NbMapping mapping;
    NbCode guess;
};

G_DEFINE_FINAL_TYPE(NbComputerPlayer, nb_computer_player, G_TYPE_OBJECT)

static guint ready_signal;

static NbClues keep_last(NbClues clues, guint count)
{
    if (clues.count <= count) {
        return clues;
    }
    return (NbClues){.items = clues.items + clues.count - count, .count = count};
}

static NbCode pick_fitting(NbComputerSetup setup, NbClues clues, guint memory)
{
    const guint32 seed[] = {setup.seed, clues.count};
    g_autoptr(GRand) rand = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));
    g_autoptr(GArray) candidates = nb_candidates_list(setup.rules, keep_last(clues, memory));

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
    switch (setup.level) {
    case NB_LEVEL_ROOKIE:
        self->guess = pick_fitting(setup, clues, ROOKIE_MEMORY);
        break;
    case NB_LEVEL_REGULAR:
        self->guess = pick_fitting(setup, clues, clues.count);
        break;
    case NB_LEVEL_ACE:
        ask_coach(self, setup, clues);
        break;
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
