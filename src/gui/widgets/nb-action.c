#include "gui/widgets/nb-action.h"

GSimpleAction *nb_action_add(GActionMap *map, GSimpleAction *action, GCallback activate,
                             GObject *owner)
{
    g_signal_connect_object(action, "activate", activate, owner, G_CONNECT_SWAPPED);
    g_action_map_add_action(map, G_ACTION(action));
    g_object_unref(action);
    return action;
}
