/* The real program's sound, as it reaches ALSA's file sink. */
#include "desktop/deadline.h"
#include "desktop/play.h"

#include <glib/gstdio.h>

enum { RATE = 22050, PITCH_MS = 170, LAMP_MS = 62 };

static App *launch_into_file(void)
{
    g_autofree char *home = desktop_path(NULL);
    g_autofree char *config = desktop_path(".asoundrc");
    g_autofree char *text = g_strdup_printf(
        "pcm.!default { type file slave.pcm null file \"%s/heard\" format raw }\n", home);

    g_assert_no_errno(g_mkdir_with_parents(home, 0700));
    g_assert_true(g_file_set_contents(config, text, -1, NULL));
    return app_launch_with("--secret 713", WORDS("CANBERRA_DRIVER=alsa"));
}

static gsize count_samples(guint ms)
{
    return (gsize)ms * RATE / 1000;
}

static GBytes *wait_for_samples(gsize count)
{
    g_autofree char *path = desktop_path("heard");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GBytes *heard = NULL;

    for (Deadline deadline = deadline_new();
         heard == NULL || g_bytes_get_size(heard) < 2 * count;) {
        g_assert_true(deadline_wait(&deadline));
        g_clear_pointer(&heard, g_bytes_unref);
        heard = g_file_load_bytes(file, NULL, NULL, NULL);
    }
    return heard;
}

/* By how often the lamp's tone rises through zero. */
static guint find_hertz(GBytes *heard, guint lamp)
{
    const gint16 *tone = (const gint16 *)g_bytes_get_data(heard, NULL) + count_samples(PITCH_MS) +
                         lamp * count_samples(LAMP_MS);
    guint rises = 0;

    for (gsize i = 1; i < count_samples(50); i++) {
        g_assert_cmpint(ABS(tone[i]), <, G_MAXINT16 / 4);
        rises += tone[i - 1] < 0 && tone[i] >= 0;
    }
    return rises * 20;
}

static gboolean has_loaded(const App *app, const char *library)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/maps", app_get_pid(app));
    g_autofree char *maps = NULL;

    g_assert_true(g_file_get_contents(path, &maps, NULL, NULL));
    return strstr(maps, library) != NULL;
}

static gboolean has_stream_open(const App *app)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/fd/", app_get_pid(app));
    g_auto(Run) run = run_program(WORDS("ls", "-l", folder), NULL, "", -1);

    return strstr(run.out, "heard") != NULL || strstr(run.out, "memfd:sound") != NULL;
}

static void test_each_lamp_has_its_tone(void)
{
    g_autoptr(App) app = launch_into_file();
    g_autoptr(GBytes) heard = NULL;

    g_assert_false(has_loaded(app, "libgsound"));
    play_guesses(app, "123");
    heard = wait_for_samples(count_samples(PITCH_MS) + 3 * count_samples(LAMP_MS));
    g_assert_cmpfloat_with_epsilon(find_hertz(heard, 0), 587, 30);
    g_assert_cmpfloat_with_epsilon(find_hertz(heard, 1), 880, 30);
    g_assert_cmpfloat_with_epsilon(find_hertz(heard, 2), 225, 30);
    for (Deadline deadline = deadline_new(); has_stream_open(app);) {
        g_assert_true(deadline_wait(&deadline));
    }
}

static void test_the_key_silences_it(void)
{
    g_autoptr(App) app = launch_into_file();

    keys_press("F9");
    app_wait_said(app, "소리를 껐습니다.");
    play_guesses(app, "123 456");
    g_assert_false(has_loaded(app, "libgsound"));
    keys_press("F9");
    app_wait_said(app, "소리를 켰습니다.");
    play_guesses(app, "713");
    g_bytes_unref(wait_for_samples(RATE));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/tones", test_each_lamp_has_its_tone);
    g_test_add_func("/sound/key", test_the_key_silences_it);
    return desktop_run(g_test_run);
}
