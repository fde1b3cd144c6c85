#include "desktop/play.h"

enum { MOST_TAB_STOPS = 40 };

static char *dup_spaced(const char *digits)
{
    GString *spaced = g_string_new(",");

    for (const char *digit = digits; *digit != '\0'; digit++) {
        g_string_append_printf(spaced, " %c", *digit);
    }
    return g_string_free(g_string_append_c(spaced, ','), FALSE);
}

void play_guesses(App *app, const char *guesses)
{
    g_auto(GStrv) list = g_strsplit(guesses, " ", -1);

    for (guint i = 0; list[i] != NULL; i++) {
        g_autofree char *spaced = dup_spaced(list[i]);

        keys_type(list[i]);
        keys_press("Return");
        app_wait_said(app, spaced);
    }
}

void play_open(App *app, const char *chords, const char *title)
{
    keys_press(chords);
    app_wait_window(app, title);
    app_wait_focus(app, "");
}

void play_close(App *app, const char *chords)
{
    keys_press(chords);
    app_wait_entry(app, NULL);
    app_wait_window(app, APP_TITLE);
}

char *play_move_focus(App *app, const char *chords)
{
    g_autoptr(Tree) before = app_read_focus(app, NULL);
    g_autoptr(Tree) after = NULL;

    keys_press(chords);
    after = app_read_focus(app, tree_find_focus(before));
    return g_strdup(tree_find_focus(after)->name);
}

void play_tab_to(App *app, const char *part)
{
    for (int i = 0; i < MOST_TAB_STOPS; i++) {
        g_autofree char *name = play_move_focus(app, "Tab");

        if (strstr(name, part) != NULL) {
            return;
        }
    }
    g_error("Tab does not reach \"%s\"", part);
}

void play_give_up(App *app)
{
    play_open(app, "ctrl+g", "포기하고 정답을 볼까요?");
    play_close(app, "Tab Return");
    app_wait_focus(app, END_PROMPT);
}

void play_to_the_end(App *app, const char *guess)
{
    g_autoptr(Tree) tree = NULL;

    play_guesses(app, guess);
    tree = app_read(app);
    if (!tree_shows(tree, END_PROMPT)) {
        play_give_up(app);
    }
}
