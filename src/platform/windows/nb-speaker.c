#include "platform/nb-speaker.h"

#include <gmodule.h>
#include <windows.h>

#include <mmsystem.h>

typedef BOOL(WINAPI *PlaySoundFunc)(LPCWSTR sound, HMODULE module, DWORD flags);

static PlaySoundFunc play_sound;

/* Windows reads it while it plays. */
static GBytes *playing;

static gboolean load(void)
{
    GModule *module = g_module_open("winmm.dll", G_MODULE_BIND_LOCAL);

    return module != NULL && g_module_symbol(module, "PlaySoundW", (gpointer *)&play_sound);
}

void nb_speaker_play(GBytes *wave)
{
    if (play_sound == NULL && !load()) {
        return;
    }
    play_sound(NULL, NULL, 0);
    g_clear_pointer(&playing, g_bytes_unref);
    playing = g_bytes_ref(wave);
    play_sound(g_bytes_get_data(wave, NULL), NULL, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}
