/* NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): memfd_create() */
#define _GNU_SOURCE

#include "platform/nb-speaker.h"

#include <gio/gio.h>
#include <gmodule.h>
#include <sys/mman.h>
#include <unistd.h>

typedef GObject *(*NewContextFunc)(GCancellable *cancellable, GError **error);
typedef gboolean (*PlayFunc)(GObject *context, GCancellable *cancellable, GError **error, ...);
typedef void (*AlsaErrorFunc)(const char *file, int line, const char *function, int error,
                              const char *format, ...);
typedef int (*SetAlsaErrorFunc)(AlsaErrorFunc handler);

/* Only the one thread of the pool uses these. Reaching a sound server can take long. */
static GObject *context;
static PlayFunc play_simple;
static GCancellable *playing;

static GThreadPool *pool;

/* @function points to a function pointer. The library stays loaded. */
static gboolean find_function(const char *library, const char *name, gpointer function)
{
    GModule *module = g_module_open(library, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

    return module != NULL && g_module_symbol(module, name, function);
}

static void say_nothing(G_GNUC_UNUSED const char *file, G_GNUC_UNUSED int line,
                        G_GNUC_UNUSED const char *function, G_GNUC_UNUSED int error,
                        G_GNUC_UNUSED const char *format, ...)
{
}

/* With no sound server GSound tries ALSA, which prints a page about each card that it lacks. */
static void load(void)
{
    NewContextFunc new_context = NULL;
    SetAlsaErrorFunc set_alsa_handler = NULL;

    if (find_function("libasound.so.2", "snd_lib_error_set_handler", &set_alsa_handler)) {
        set_alsa_handler(say_nothing);
    }
    if (find_function("libgsound.so.0", "gsound_context_new", &new_context) &&
        find_function("libgsound.so.0", "gsound_context_play_simple", &play_simple)) {
        context = new_context(NULL, NULL);
    }
}

/* GSound takes only a file, which it has opened when it returns. "canberra.enable" overrules the
 * desktop's switch for event sounds, and the role keeps their volume from applying. */
static void play_file(int file)
{
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);

    g_cancellable_cancel(playing);
    g_clear_object(&playing);
    playing = g_cancellable_new();
    play_simple(context, playing, NULL, "media.filename", path, "media.role", "game",
                "canberra.enable", "1", "canberra.cache-control", "never", NULL);
}

static void play_in_memory(GBytes *wave)
{
    const gsize size = g_bytes_get_size(wave);
    const int file = memfd_create("sound", MFD_CLOEXEC);

    if (file < 0) {
        return;
    }
    if (write(file, g_bytes_get_data(wave, NULL), size) == (gssize)size) {
        play_file(file);
    }
    close(file);
}

/* A sound that a newer one has caught up with is too late. */
static void play_cb(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    g_autoptr(GBytes) wave = data;

    if (play_simple == NULL) {
        load();
    }
    if (play_simple != NULL && context != NULL && g_thread_pool_unprocessed(pool) == 0) {
        play_in_memory(wave);
    }
}

/* The thread is the pool's own, since a shared one wakes later to see whether it is still needed.
 */
void nb_speaker_play(GBytes *wave)
{
    if (pool == NULL) {
        pool = g_thread_pool_new(play_cb, NULL, 1, TRUE, NULL);
    }
    g_thread_pool_push(pool, g_bytes_ref(wave), NULL);
}
