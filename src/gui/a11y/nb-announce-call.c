#include "gui/a11y/nb-announce-call.h"

#include <gmodule.h>

/* GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM: after what is being said. */
enum { MEDIUM_PRIORITY = 1 };

/* Orca rounds to two places. */
#define ALIKE 0.845

typedef GObject *(*ContextFunc)(GtkAccessible *accessible);

static struct {
    NbAnnounceFunc announce;
    ContextFunc dup_context;
} toolkit;

static gboolean is_looked_up;
static NbAnnounceFunc announce;

static gpointer look_up(const char *name)
{
    GModule *program = g_module_open(NULL, G_MODULE_BIND_LAZY);
    gpointer symbol = NULL;

    if (program != NULL) {
        g_module_symbol(program, name, &symbol);
        g_module_close(program);
    }
    return symbol;
}

/* On Windows, and with no accessibility bus, GTK falls back on its context for tests. An
 * announcement to that one crashes GTK 4.18. */
static void announce_if_heard(GtkAccessible *source, const char *text, int priority)
{
    g_autoptr(GObject) context = toolkit.dup_context(source);

    if (context != NULL && !g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext")) {
        toolkit.announce(source, text, priority);
    }
}

NbAnnounceFunc nb_announce_call_find(void)
{
    toolkit.announce = (NbAnnounceFunc)look_up("gtk_accessible_announce");
    toolkit.dup_context = (ContextFunc)look_up("gtk_accessible_get_at_context");
    if (toolkit.announce == NULL) {
        return NULL;
    }
    return announce_if_heard;
}

void nb_announce_call_replace(NbAnnounceFunc func)
{
    is_looked_up = TRUE;
    announce = func;
}

gboolean nb_announce_call_exists(void)
{
    if (!is_looked_up) {
        nb_announce_call_replace(nb_announce_call_find());
    }
    return announce != NULL;
}

void nb_announce_call(GtkWindow *window, const char *text)
{
    g_return_if_fail(nb_announce_call_exists());

    announce(GTK_ACCESSIBLE(window), text, MEDIUM_PRIORITY);
}

/* @lengths holds, for each start of @text, the longest subsequence that it shares with the other.
 */
static void share_character(guint *lengths, const char *text, gunichar character)
{
    guint diagonal = 0;

    for (; *text != '\0'; text = g_utf8_next_char(text), lengths++) {
        const guint above = lengths[1];
        const guint is_same =
            g_unichar_tolower(g_utf8_get_char(text)) == g_unichar_tolower(character);

        lengths[1] = MAX(MAX(lengths[0], above), diagonal + is_same);
        diagonal = above;
    }
}

/* Orca counts matching runs, which never make more than the longest shared subsequence. */
gboolean nb_change_may_go_unspoken(const char *old_text, const char *new_text)
{
    const glong size = g_utf8_strlen(new_text, -1);
    g_autofree guint *lengths = g_new0(guint, (gsize)size + 1);

    for (const char *at = old_text; *at != '\0'; at = g_utf8_next_char(at)) {
        share_character(lengths, new_text, g_utf8_get_char(at));
    }
    return 2.0 * lengths[size] >= ALIKE * (double)(size + g_utf8_strlen(old_text, -1));
}
