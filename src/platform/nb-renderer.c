#include "platform/nb-renderer.h"

/* Each version warns of the other's word. */
enum { FIRST_MINOR_WITH_GDK_DISABLE = 16 };

static void turn_gl_off(guint gtk_minor_version)
{
    if (gtk_minor_version >= FIRST_MINOR_WITH_GDK_DISABLE) {
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
    } else {
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    }
}

void nb_renderer_prefer_light(guint gtk_minor_version)
{
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    if (g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") == 0) {
        turn_gl_off(gtk_minor_version);
    }
}
