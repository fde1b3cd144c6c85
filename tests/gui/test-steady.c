/* No control that is used in a row moves from under the pointer, whatever happens around it. */
#include "gui/coach/nb-coach-panel.h"
#include "gui/modes.h"
#include "gui/scenes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-notepad.h"

#include <glib/gi18n.h>

#define FIVE "--zero --secret 70135"
#define EXPLAIN_4 "win.explain|win.explain|win.explain|win.explain|"
#define NOTES "Notes|win.mark-place((1, 7))|win.mark-place((1, 7))|win.mark(7)|win.undo-note|Notes|"

static const Scene stories[] = {
    {"coach", FIVE,
     "1|12345|win.coach|44567|" NOTES "List Them|List More|Work It Out|^Escape|24689|70351|"
     "win.explain|win.explain|Write It Down|win.coach|^Escape|^F2|^F2"},
    {"supposition", "--secret 425", "123|134|" EXPLAIN_4 EXPLAIN_4 EXPLAIN_4 EXPLAIN_4 "^Escape"},
    {"puzzle", FIVE " --mode puzzle", "12345|" EXPLAIN_4 "44567|" NOTES "12346"},
    {"solution", "--mode puzzle --secret 713", "713|!|" EXPLAIN_4 EXPLAIN_4 "win.explain"},
    {"daily", "--mode daily --digits 5", "44567|win.coach|12345|" NOTES "win.explain"},
    {"evasive", FIVE " --mode evasive", "12345|win.coach|67890|" NOTES "44567"},
    {"duel", FIVE " --mode duel",
     "win.play-choice::friend|#77135|Hide|#70135|Hide|#24689|!|Hide|44567|12345|" NOTES "70351"},
    {"teams", FIVE " --mode teams", "Play ball!|70153|win.coach|44567|" NOTES "win.explain|70351"},
    {"four", "--mode puzzle --secret 7135", "1234|" EXPLAIN_4 EXPLAIN_4 "1243"},
    {"rookie", FIVE " --mode duel", "win.play-choice::rookie|#70135|!|Hide|44567|12345|12346"},
    {"reverse", FIVE " --mode reverse", "#1|#2|#41|#7|^Up|^Escape|#02"},
    {"lesson", "--zero --mode lesson",
     "win.play-choice::suppose|" EXPLAIN_4 EXPLAIN_4 "win.mark(7)|" EXPLAIN_4 "win.explain"},
    {"guided-game", FIVE " --mode lesson",
     "win.play-choice::first-game|44567|24689|Next|win.explain|win.explain|12345|win.explain"},
};

/* A control's labels, as it goes from step to step. */
static const char *const controls[][5] = {
    {"Throw"},
    {"Hide"},
    {"Erase"},
    {"1"},
    {"9"},
    {"Notes"},
    {"Coach"},
    {"Give Up"},
    {"Next Step", "Show Answer", "Work It Out", "Next", "Check"},
    {"List Them", "List More"},
    {"Best Guess"},
    {"List"},
};

/* In a lesson this one stands beside Next. */
static gboolean is_lesson_help(const WindowFixture *fixture, const char *label)
{
    return nb_game_manager_get_game(window_manager(fixture)) == NULL &&
           g_strv_contains((const char *[]){"Show Answer", "Best Guess", NULL}, label);
}

static void check_place(GHashTable *places, const char *name, GtkWidget *widget, const char *step)
{
    const graphene_rect_t now = find_bounds(widget);
    const graphene_rect_t *before = g_hash_table_lookup(places, name);

    if (before != NULL && !graphene_rect_equal(before, &now)) {
        g_test_message("At %d px, \"%s\" moves %s from %g,%g %g×%g to %g,%g %g×%g",
                       gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(widget))), step, name,
                       before->origin.x, before->origin.y, before->size.width, before->size.height,
                       now.origin.x, now.origin.y, now.size.width, now.size.height);
        g_test_fail();
    }
    g_hash_table_insert(places, (gpointer)name, g_memdup2(&now, sizeof now));
}

static void check_control(const WindowFixture *fixture, GHashTable *places,
                          const char *const *labels, const char *step)
{
    for (gsize i = 0; i < G_N_ELEMENTS(controls[0]) && labels[i] != NULL; i++) {
        GtkWidget *button = find_button(fixture->window, _(labels[i]));

        if (button != NULL && !is_lesson_help(fixture, labels[i])) {
            check_place(places, labels[0], button, step);
        }
    }
}

static void check_places(const WindowFixture *fixture, GHashTable *places, const char *step)
{
    g_autofree char *name = g_strdup_printf(ngettext("%u Strike", "%u Strikes", 2), 2);
    GtkWidget *answer = find_button(fixture->window, name);
    GtkWidget *entry = find_widget(fixture->window, GTK_TYPE_EDITABLE);
    GtkWidget *notepad = find_widget(fixture->window, NB_TYPE_NOTEPAD);

    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++) {
        check_control(fixture, places, controls[i], step);
    }
    if (answer != NULL) {
        check_place(places, "the answer pad", answer, step);
    }
    if (notepad != NULL && find_widget(fixture->window, NB_TYPE_COACH_PANEL) == NULL) {
        check_place(places, "the notepad", notepad, step);
    }
    if (entry != NULL) {
        check_place(places, "the entry", entry, step);
    }
}

/* A page that does not fit scrolls to its foot in the frame after. */
static void wait_for_layout(const WindowFixture *fixture)
{
    GtkAdjustment *range = gtk_scrolled_window_get_vadjustment(
        GTK_SCROLLED_WINDOW(find_widget(fixture->window, GTK_TYPE_SCROLLED_WINDOW)));

    wait_for_frame(fixture->window);
    if (gtk_adjustment_get_upper(range) > gtk_adjustment_get_page_size(range)) {
        wait_for_frame(fixture->window);
        wait_for_frame(fixture->window);
    }
}

/* The step "!" begins another screen. */
static void play_at(const Scene *story, int width, int height)
{
    g_autoptr(WindowFixture) fixture = window_open(story->options);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_auto(GStrv) steps = g_strsplit(story->steps, "|", -1);

    window_resize(fixture, width, height);
    for (guint i = 0; steps[i] != NULL; i++) {
        if (g_str_equal(steps[i], "!")) {
            g_hash_table_remove_all(places);
        } else {
            scene_take_step(fixture, steps[i]);
            wait_for_layout(fixture);
            check_places(fixture, places, steps[i]);
        }
    }
    g_assert_cmpuint(g_hash_table_size(places), >=, 2);
}

static void test_story(const Scene *story)
{
    play_at(story, 460, 680);
    play_at(story, 360, 480);
    play_at(story, 1100, 620);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(stories); i++) {
        g_autofree char *path = g_strconcat("/steady/", stories[i].name, NULL);

        g_test_add_data_func(path, &stories[i], (GTestDataFunc)test_story);
    }
    return window_run();
}
