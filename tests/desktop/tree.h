/* A program's accessible tree at one moment, as a screen reader finds it. */
#pragma once

#include <atspi/atspi.h>

/* No string is NULL. */
typedef struct {
    AtspiAccessible *accessible;
    AtspiStateSet *states;
    AtspiRole role;
    guint depth; /* 0 for a window */
    char *name;
    char *description;
    char *text;
} Node;

/* Nodes in reading order: every window of the process, each followed by what it holds. */
typedef GPtrArray Tree;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, g_ptr_array_unref)

/* Joins the accessibility bus. Once for each test, or more often. */
void tree_connect(void);

/* Empty until the process has joined the accessibility bus. */
Tree *tree_read(GPid process);

/* Only @accessible and its window, which takes a tenth of the time. It may be NULL. */
Tree *tree_read_one(AtspiAccessible *accessible);

/* The first node with exactly this name that is no mere label, or NULL. */
const Node *tree_find_control(const Tree *tree, const char *name);

/* The focused node of the active window, or NULL. */
const Node *tree_find_focus(const Tree *tree);

/* Whether @part is in any name or text. Descriptions hold old announcements, and do not count. */
gboolean tree_shows(const Tree *tree, const char *part);
void tree_assert_shows(const Tree *tree, const char *part);

/* A line for each node. */
char *tree_describe(const Tree *tree);

gboolean node_is(const Node *node, AtspiStateType state);

/* Relative to its window. */
AtspiRect node_get_extents(const Node *node);
