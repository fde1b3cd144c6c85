#include "gui/widgets/nb-action.h"

GSimpleAction *nb_action_add(GActionMap *map, GSimpleAction *action, GCallback activate,
                             GObject *owner)
{
    g_signal_connect_object(action, "activate", activate, owner, G_CONNECT_SWAPPED);
    g_action_map_add_action(map, G_ACTION(action));
    g_object_unref(action);
    return action;
}

void nb_action_set_enabled(GActionMap *map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}
