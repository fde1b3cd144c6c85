/* Named actions whose handlers take their owner first, with its real type. */
#pragma once

#include <gio/gio.h>

/* Takes @action and adds it to @map, which then owns what is returned.
 * @activate is called as (@owner, GVariant *parameter) for as long as @owner lives. */
GSimpleAction *nb_action_add(GActionMap *map, GSimpleAction *action, GCallback activate,
                             GObject *owner);
