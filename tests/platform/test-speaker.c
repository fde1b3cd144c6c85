/* With no sound server and no sound card, playing says nothing. */
#include "platform/nb-speaker.h"

static gboolean has_loaded_gsound(void)
{
    g_autofree char *maps = NULL;

    g_assert_true(g_file_get_contents("/proc/self/maps", &maps, NULL, NULL));
    return strstr(maps, "libgsound") != NULL;
}

static void drop_cb(gpointer is_dropped)
{
    g_atomic_int_set((int *)is_dropped, TRUE);
}

/* The speaker lets go of a sound once it has handed it on. */
static void play_one_sample(void)
{
    static const char wave[] = "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xac\0\0"
                               "\2\0\x10\0data\2\0\0\0\0\0";
    static int is_dropped;
    GBytes *bytes = g_bytes_new_with_free_func(wave, sizeof wave - 1, drop_cb, &is_dropped);

    nb_speaker_play(bytes);
    g_bytes_unref(bytes);
    while (!g_atomic_int_get(&is_dropped)) {
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
}

static void test_silence_prints_nothing(void)
{
    if (g_test_subprocess()) {
        play_one_sample();
        g_assert_true(has_loaded_gsound());
        return;
    }
    g_setenv("PULSE_SERVER", "unix:/dev/null", TRUE);
    g_setenv("ALSA_CONFIG_PATH", "/dev/null", TRUE);
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/speaker/silence", test_silence_prints_nothing);
    return g_test_run();
}
