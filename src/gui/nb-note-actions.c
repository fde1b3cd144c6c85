#include "gui/nb-note-actions.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-note-view.h"

#include <glib/gi18n.h>

static NbGameModel *model_of(const NbWindow *window)
{
    return nb_page_get_model(nb_window_get_page(window));
}

static void mark_cb(NbWindow *window, GVariant *digit)
{
    if (model_of(window) != NULL) {
        nb_game_model_cycle_mark(model_of(window), (guint)g_variant_get_int32(digit));
    }
}

static void speak_cell(NbWindow *window, guint place, guint digit)
{
    const NbNotes shown = nb_notes_complete(nb_game_model_get_notes(model_of(window)));
    g_autofree char *words = nb_mark_describe_cell(place, digit, shown.places[place][digit]);

    nb_announce(GTK_WIDGET(window), words);
}

static void mark_place_cb(NbWindow *window, GVariant *cell)
{
    guint place = 0;
    guint digit = 0;

    g_variant_get(cell, "(ii)", &place, &digit);
    if (model_of(window) != NULL && nb_game_model_cycle_place(model_of(window), place - 1, digit)) {
        speak_cell(window, place - 1, digit);
    }
}

static void speak_changed_column(NbWindow *window, const NbNotes *before, guint digit)
{
    const NbNotes *now = nb_game_model_get_notes(model_of(window));
    g_autofree char *words = nb_mark_describe(digit, now->marks[digit]);

    if (now->marks[digit] != before->marks[digit]) {
        nb_announce(GTK_WIDGET(window), words);
    }
    for (guint place = 0; place < NB_MAX_LENGTH; place++) {
        if (now->places[place][digit] != before->places[place][digit]) {
            speak_cell(window, place, digit);
        }
    }
}

static void undo_cb(NbWindow *window)
{
    NbNotes before;

    if (model_of(window) == NULL) {
        return;
    }
    before = *nb_game_model_get_notes(model_of(window));
    if (!nb_game_model_undo_note(model_of(window))) {
        nb_announce(GTK_WIDGET(window), _("There is no note to take back."));
        return;
    }
    nb_announce(GTK_WIDGET(window), _("The note is taken back."));
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        speak_changed_column(window, &before, digit);
    }
}

void nb_note_actions_install(NbWindow *window)
{
    nb_window_add_action(window, "mark", "i", G_CALLBACK(mark_cb), NULL);
    nb_window_add_action(window, "mark-place", "(ii)", G_CALLBACK(mark_place_cb), NULL);
    nb_window_add_action(window, "undo-note", NULL, G_CALLBACK(undo_cb), NULL);
}
