#include "modes/nb-guesser.h"

#include "modes/nb-disguise.h"
#include "solver/nb-candidates.h"
#include "solver/nb-coach.h"

enum { ROOKIE_MEMORY = 2 };

struct _NbGuesser {
    GObject parent_instance;
    NbCoach *coach;
    NbDisguise disguise;
    NbCode guess;
};

G_DEFINE_FINAL_TYPE(NbGuesser, nb_guesser, G_TYPE_OBJECT)

static guint ready_signal;

static NbClues keep_last(NbClues clues, guint count)
{
    if (clues.count <= count) {
        return clues;
    }
    return (NbClues){.items = clues.items + clues.count - count, .count = count};
}

static NbCode pick_fitting(NbStyle style, NbClues clues, guint memory)
{
    const guint32 seed[] = {style.seed, clues.count};
    g_autoptr(GRand) rand = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));
    g_autoptr(GArray) candidates = nb_candidates_list(style.rules, keep_last(clues, memory));

    return g_array_index(candidates, NbCode, g_rand_int_range(rand, 0, (gint32)candidates->len));
}

static GArray *disguise_clues(NbDisguise disguise, NbClues clues)
{
    GArray *disguised = nb_clues_to_array(clues);

    for (guint i = 0; i < clues.count; i++) {
        g_array_index(disguised, NbClue, i).guess =
            nb_disguise_apply(disguise, clues.items[i].guess);
    }
    return disguised;
}

static void ask_coach(NbGuesser *self, NbStyle style, NbClues clues)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(style.seed);
    g_autoptr(GArray) plain = NULL;

    self->disguise = nb_disguise_draw(style.rules, rand);
    plain = disguise_clues(nb_disguise_invert(self->disguise), clues);
    nb_coach_play(self->coach, style.rules, nb_clues_of_array(plain));
}

static void played_cb(NbGuesser *self, const NbCode *guess)
{
    self->guess = nb_disguise_apply(self->disguise, *guess);
    g_signal_emit(self, ready_signal, 0);
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_GUESSER(object)->coach);
    G_OBJECT_CLASS(nb_guesser_parent_class)->dispose(object);
}

static void nb_guesser_class_init(NbGuesserClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    ready_signal = g_signal_new("ready", NB_TYPE_GUESSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void nb_guesser_init(NbGuesser *self)
{
    self->coach = nb_coach_new();
    g_signal_connect_object(self->coach, "played", G_CALLBACK(played_cb), self, G_CONNECT_SWAPPED);
}

NbGuesser *nb_guesser_new(void)
{
    return g_object_new(NB_TYPE_GUESSER, NULL);
}

void nb_guesser_think(NbGuesser *self, NbStyle style, NbClues clues)
{
    nb_guesser_stop(self);
    switch (style.level) {
    case NB_LEVEL_ROOKIE:
        self->guess = pick_fitting(style, clues, ROOKIE_MEMORY);
        break;
    case NB_LEVEL_REGULAR:
        self->guess = pick_fitting(style, clues, clues.count);
        break;
    case NB_LEVEL_ACE:
        ask_coach(self, style, clues);
        break;
    }
}

void nb_guesser_stop(NbGuesser *self)
{
    nb_coach_cancel(self->coach);
    self->guess = NB_CODE_UNKNOWN;
}

NbCode nb_guesser_get_guess(const NbGuesser *self)
{
    return self->guess;
}

gboolean nb_guesser_read_seed(const char *text, guint32 *seed)
{
    guint64 number = 0;
    const gboolean is_read = g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &number, NULL);

    *seed = (guint32)number;
    return is_read;
}
