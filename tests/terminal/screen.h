/* The terminal program on a pseudo-terminal, seen as its player sees it. */
#pragma once

#include <glib.h>

#define OPEN "«"
#define CLOSE "»"

/* @script is the whole screen, byte for byte, with what the player types between « and ». Each
 * entry is typed once all that stands before it has appeared; an empty one is Ctrl+D. The program
 * must then end by itself, with status 0 and nothing more on the screen. */
void assert_dialogue(const char *arguments, const char *script);
