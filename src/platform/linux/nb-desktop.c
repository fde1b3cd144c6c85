/* GTK, the session bus and the window manager see to all of this. */
#include "platform/nb-desktop.h"

void nb_desktop_prepare(void) {}

gboolean nb_desktop_hand_over(G_GNUC_UNUSED char **argv, G_GNUC_UNUSED NbLaunchFunc take)
{
    return FALSE;
}

void nb_desktop_allow_ime(G_GNUC_UNUSED gboolean is_allowed) {}

void nb_desktop_stay_awake(G_GNUC_UNUSED gboolean is_wanted) {}

char *nb_desktop_dup_font(G_GNUC_UNUSED const char *system_font)
{
    return NULL;
}

NbWorkArea nb_desktop_get_work_area(void)
{
    return (NbWorkArea){G_MAXINT, G_MAXINT};
}

gboolean nb_desktop_has_file_dialog(void)
{
    return FALSE;
}
