#include "gui/widgets/nb-sound.h"

#include "platform/nb-speaker.h"

#include <math.h>

enum { ATTACK_MS = 4, HOME_RUN_NOTE_MS = 85, LAST_NOTE_MS = 420, HEADER_SIZE = 44 };

/* It glides from one pitch to the other, in hertz. The loudness is of full scale. */
typedef struct {
    double from;
    double to;
    guint ms;
    double loudness;
} Tone;

static const Tone pitch = {620, 280, NB_PITCH_MS, 0.05};
static const Tone ball = {587.3, 587.3, NB_LAMP_MS, 0.16};
static const Tone strike = {880, 880, NB_LAMP_MS, 0.16};
static const Tone out = {247, 196, NB_LAMP_MS, 0.14};

/* The chord of D, upwards. */
static const double home_run[] = {587.3, 740, 880, 1174.7};

/* It swells at once and dies away to nothing, so that it never clicks. */
static double shape(double ms, double length)
{
    return MIN(1, ms / ATTACK_MS) * pow(1 - ms / length, 1.5);
}

static void append_tone(GByteArray *samples, Tone tone)
{
    const guint count = tone.ms * NB_SOUND_RATE / 1000;
    double phase = 0;

    for (guint i = 0; i < count; i++) {
        const double wave = (sin(phase) + 0.25 * sin(2 * phase)) / 1.25;
        const double level = tone.loudness * shape(1000.0 * i / NB_SOUND_RATE, tone.ms);
        const gint16 sample = GINT16_TO_LE((gint16)(wave * level * G_MAXINT16));

        g_byte_array_append(samples, (const guint8 *)&sample, sizeof sample);
        phase += 2 * G_PI * (tone.from + (tone.to - tone.from) * i / count) / NB_SOUND_RATE;
    }
}

static void append_times(GByteArray *samples, Tone tone, guint times)
{
    for (guint i = 0; i < times; i++) {
        append_tone(samples, tone);
    }
}

static void append_home_run(GByteArray *samples)
{
    const guint last = G_N_ELEMENTS(home_run) - 1;

    for (guint i = 0; i < last; i++) {
        append_tone(samples, (Tone){home_run[i], home_run[i], HOME_RUN_NOTE_MS, 0.18});
    }
    append_tone(samples, (Tone){home_run[last], home_run[last], LAST_NOTE_MS, 0.18});
}

static void append_lamps(GByteArray *samples, NbResult result, guint length)
{
    append_times(samples, ball, result.balls);
    append_times(samples, strike, result.strikes);
    append_times(samples, out, nb_result_count_outs(result, length));
    if (nb_result_is_win(result, length)) {
        append_home_run(samples);
    }
}

static guint32 tag(const char *letters)
{
    guint32 word = 0;

    memcpy(&word, letters, sizeof word);
    return word;
}

/* Takes @samples: one channel, of 16 bits. */
static GBytes *wrap_as_wave(GByteArray *samples)
{
    const guint32 header[HEADER_SIZE / 4] = {
        tag("RIFF"),
        GUINT32_TO_LE(samples->len + HEADER_SIZE - 8),
        tag("WAVE"),
        tag("fmt "),
        GUINT32_TO_LE(16),
        GUINT32_TO_LE(1 | 1 << 16), /* PCM; channels */
        GUINT32_TO_LE(NB_SOUND_RATE),
        GUINT32_TO_LE(2 * NB_SOUND_RATE),
        GUINT32_TO_LE(2 | 16 << 16), /* bytes a frame; bits a sample */
        tag("data"),
        GUINT32_TO_LE(samples->len),
    };

    return g_byte_array_free_to_bytes(
        g_byte_array_prepend(samples, (const guint8 *)header, sizeof header));
}

/* A whole throw as one WAV file, so that its tones cannot cut each other off: the pitch, a tone for
 * each ball, strike and out, and for a hit the home run. A wrong answer only thuds. */
static GBytes *dup_wave(const NbTurn *turn)
{
    const NbClue clue = nb_turn_get_clue(turn);
    GByteArray *samples = g_byte_array_new();

    append_tone(samples, pitch);
    if (nb_turn_get_kind(turn) == NB_TURN_WRONG) {
        append_tone(samples, (Tone){out.from, out.to, 2 * NB_LAMP_MS, out.loudness});
    } else {
        append_lamps(samples, clue.result, clue.guess.length);
    }
    return wrap_as_wave(samples);
}

void nb_sound_play_turn(GtkWidget *widget, const NbTurn *turn)
{
    g_autoptr(GVariant) is_on = NULL;

    if (!gtk_widget_get_mapped(widget)) {
        return;
    }
    is_on = g_action_group_get_action_state(G_ACTION_GROUP(gtk_widget_get_root(widget)), "sound");
    if (g_variant_get_boolean(is_on)) {
        g_autoptr(GBytes) wave = dup_wave(turn);

        nb_speaker_play(wave);
    }
}
