/* Errors are ignored throughout: a widget may go away between two questions about it. */
#include "desktop/tree.h"

#ifdef __SANITIZE_ADDRESS__
/* Declared here, since the lint's clang has no sanitizer headers. */
/* NOLINTNEXTLINE(readability-identifier-naming,bugprone-reserved-identifier,cert-*) */
void __lsan_disable(void);
#endif

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiAccessible, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiComponent, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtspiText, g_object_unref)

enum { CALL_TIMEOUT_MS = 30000 };

/* libatspi warns under this name of a program that is still starting or has just ended. */
#define NOISY_DOMAIN "dbind"

static gboolean is_fatal_cb(const char *domain, G_GNUC_UNUSED GLogLevelFlags level,
                            G_GNUC_UNUSED const char *message, G_GNUC_UNUSED gpointer data)
{
    return g_strcmp0(domain, NOISY_DOMAIN) != 0;
}

static void drop_cb(G_GNUC_UNUSED const char *domain, G_GNUC_UNUSED GLogLevelFlags level,
                    G_GNUC_UNUSED const char *message, G_GNUC_UNUSED gpointer data)
{
}

/* libatspi loses a name whenever an event brings a new one while it is asking for it. */
static void allow_leaks(void)
{
#ifdef __SANITIZE_ADDRESS__
    __lsan_disable();
#endif
}

void tree_connect(void)
{
    g_test_log_set_fatal_handler(is_fatal_cb, NULL);
    if (!atspi_is_initialized()) {
        allow_leaks();
        g_log_set_handler(NOISY_DOMAIN, G_LOG_LEVEL_MASK | G_LOG_FLAG_FATAL, drop_cb, NULL);
        g_assert_cmpint(atspi_init(), ==, 0);
        atspi_set_timeout(CALL_TIMEOUT_MS, CALL_TIMEOUT_MS);
    }
}

static void free_node(Node *node)
{
    g_object_unref(node->accessible);
    g_clear_object(&node->states);
    g_free(node->name);
    g_free(node->description);
    g_free(node->text);
    g_free(node);
}

static char *or_empty(char *text)
{
    if (text == NULL) {
        return g_strdup("");
    }
    return text;
}

/* GTK 4.8 answers a range that ends with -1 with nothing. */
static char *read_text(AtspiAccessible *accessible)
{
    g_autoptr(AtspiText) text = atspi_accessible_get_text_iface(accessible);

    if (text == NULL) {
        return NULL;
    }
    return atspi_text_get_text(text, 0, atspi_text_get_character_count(text, NULL), NULL);
}

static Node *read_node(AtspiAccessible *accessible, guint depth)
{
    Node *node = g_new0(Node, 1);

    node->accessible = g_object_ref(accessible);
    node->depth = depth;
    node->role = atspi_accessible_get_role(accessible, NULL);
    node->states = atspi_accessible_get_state_set(accessible);
    node->name = or_empty(atspi_accessible_get_name(accessible, NULL));
    node->description = or_empty(atspi_accessible_get_description(accessible, NULL));
    node->text = or_empty(read_text(accessible));
    return node;
}

static void read_children(Tree *tree, AtspiAccessible *parent, guint depth)
{
    const int count = atspi_accessible_get_child_count(parent, NULL);

    for (int i = 0; i < count; i++) {
        g_autoptr(AtspiAccessible) child = atspi_accessible_get_child_at_index(parent, i, NULL);

        if (child != NULL) {
            g_ptr_array_add(tree, read_node(child, depth));
            read_children(tree, child, depth + 1);
        }
    }
}

Tree *tree_read(GPid process)
{
    g_autoptr(AtspiAccessible) desktop = atspi_get_desktop(0);
    Tree *tree = g_ptr_array_new_with_free_func((GDestroyNotify)free_node);
    const int count = atspi_accessible_get_child_count(desktop, NULL);

    for (int i = 0; i < count; i++) {
        g_autoptr(AtspiAccessible) program = atspi_accessible_get_child_at_index(desktop, i, NULL);

        if (program != NULL && (GPid)atspi_accessible_get_process_id(program, NULL) == process) {
            read_children(tree, program, 0);
        }
    }
    return tree;
}

static AtspiAccessible *find_window(AtspiAccessible *accessible)
{
    g_autoptr(AtspiAccessible) parent = atspi_accessible_get_parent(accessible, NULL);

    if (parent == NULL || ATSPI_OBJECT(parent)->app == NULL ||
        parent == ATSPI_OBJECT(parent)->app->root) {
        return g_object_ref(accessible);
    }
    return find_window(parent);
}

Tree *tree_read_one(AtspiAccessible *accessible)
{
    Tree *tree = g_ptr_array_new_with_free_func((GDestroyNotify)free_node);

    if (accessible != NULL) {
        /* Events come in during a call, and may drop the caller's reference. */
        g_autoptr(AtspiAccessible) held = g_object_ref(accessible);
        g_autoptr(AtspiAccessible) window = find_window(held);

        g_ptr_array_add(tree, read_node(window, 0));
        g_ptr_array_add(tree, read_node(held, 1));
    }
    return tree;
}

gboolean node_is(const Node *node, AtspiStateType state)
{
    return node->states != NULL && (node->states->states & (G_GINT64_CONSTANT(1) << state)) != 0;
}

AtspiRect node_get_extents(const Node *node)
{
    g_autoptr(AtspiComponent) component = atspi_accessible_get_component_iface(node->accessible);
    g_autofree AtspiRect *extents =
        atspi_component_get_extents(component, ATSPI_COORD_TYPE_WINDOW, NULL);

    g_assert_nonnull(extents);
    return *extents;
}

const Node *tree_find_control(const Tree *tree, const char *name)
{
    for (guint i = 0; i < tree->len; i++) {
        const Node *node = tree->pdata[i];

        if (node->role != ATSPI_ROLE_LABEL && g_str_equal(node->name, name)) {
            return node;
        }
    }
    return NULL;
}

/* GTK 4.8 never calls a dialog active, and ours are all modal. */
static gboolean is_in_front(const Node *window)
{
    return node_is(window, ATSPI_STATE_ACTIVE) || window->role == ATSPI_ROLE_DIALOG;
}

const Node *tree_find_focus(const Tree *tree)
{
    gboolean in_active_window = FALSE;

    for (guint i = 0; i < tree->len; i++) {
        const Node *node = tree->pdata[i];

        if (node->depth == 0) {
            in_active_window = is_in_front(node);
        } else if (in_active_window && node_is(node, ATSPI_STATE_FOCUSED)) {
            return node;
        }
    }
    return NULL;
}

gboolean tree_shows(const Tree *tree, const char *part)
{
    for (guint i = 0; i < tree->len; i++) {
        const Node *node = tree->pdata[i];

        if (strstr(node->name, part) != NULL || strstr(node->text, part) != NULL) {
            return TRUE;
        }
    }
    return FALSE;
}

static void describe_states(GString *out, const Node *node)
{
    static const struct {
        AtspiStateType state;
        const char *word;
    } states[] = {{ATSPI_STATE_ACTIVE, " active"},
                  {ATSPI_STATE_FOCUSED, " FOCUSED"},
                  {ATSPI_STATE_CHECKED, " checked"},
                  {ATSPI_STATE_PRESSED, " pressed"},
                  {ATSPI_STATE_SELECTED, " selected"}};

    for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
        if (node_is(node, states[i].state)) {
            g_string_append(out, states[i].word);
        }
    }
}

static void describe_node(GString *out, const Node *node)
{
    g_autofree char *role = atspi_role_get_name(node->role);

    g_string_append_printf(out, "%*s%s \"%s\"", (int)node->depth, "", role, node->name);
    if (node->text[0] != '\0' && !g_str_equal(node->text, node->name)) {
        g_string_append_printf(out, " text=\"%s\"", node->text);
    }
    if (node->description[0] != '\0') {
        g_string_append_printf(out, " description=\"%s\"", node->description);
    }
    describe_states(out, node);
    g_string_append_c(out, '\n');
}

char *tree_describe(const Tree *tree)
{
    GString *out = g_string_new(NULL);

    for (guint i = 0; i < tree->len; i++) {
        describe_node(out, tree->pdata[i]);
    }
    return g_string_free(out, FALSE);
}

void tree_assert_shows(const Tree *tree, const char *part)
{
    if (!tree_shows(tree, part)) {
        g_error("\"%s\" is not in this tree:\n%s", part, tree_describe(tree));
    }
}
