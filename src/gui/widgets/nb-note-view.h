/* What a key or a cell of the notepad has to show, and how both show and say it. */
#pragma once

#include "core/nb-game-model.h"
#include "reasoning/nb-fact.h"

#include <gtk/gtk.h>

/* The coach's facts: what is certain, and what holds only within a supposition. */
typedef enum { NB_FACTS_CERTAIN, NB_FACTS_SUPPOSED, NB_FACTS_KIND_COUNT } NbFactsKind;

/* All that lies on the keys and the cells. Except for @written, with the bookkeeping filled in. */
typedef struct {
    NbNotes written;
    NbNotes notes;
    NbNotes facts[NB_FACTS_KIND_COUNT];
    NbConflict conflict;
    guint cited;    /* a bit for each digit that the coach speaks of */
    NbCells locked; /* the keys, as NB_ANYWHERE, and the cells that a press does nothing to */
} NbNoteLayers;

typedef struct {
    NbMark note;
    gboolean is_written; /* by the player, and not by bookkeeping */
    NbMark fact;
    gboolean is_supposed;
    gboolean is_in_conflict;
    gboolean is_cited;
    gboolean is_locked;
} NbNoteView;

/* @place is NB_ANYWHERE for a key. */
gboolean nb_note_layers_is_locked(const NbNoteLayers *layers, guint place, guint digit);

NbNoteView nb_note_view_of_key(const NbNoteLayers *layers, guint digit);
NbNoteView nb_note_view_of_cell(const NbNoteLayers *layers, guint place, guint digit);
gboolean nb_note_view_equal(NbNoteView a, NbNoteView b);

/* Sets the style classes of a key or a cell. */
void nb_note_view_style(NbNoteView view, GtkWidget *widget);

/* "4", or "4, marked out" */
char *nb_note_view_name_key(NbNoteView view, guint digit);
/* "2nd place, 7", or "2nd place, 7, not here". @place counts from 0. */
char *nb_note_view_name_cell(NbNoteView view, guint place, guint digit);

/* "2nd place". @place counts from 0. */
const char *nb_place_get_name(guint place);

/* NULL for none. */
char *nb_conflict_describe(NbConflict conflict);

/* Speaks each mark of @model that differs from @before, and then any conflict. */
void nb_notes_announce(GtkWidget *widget, NbGameModel *model, const NbNotes *before);

/* The keys and the cells stand as on a keyboard's number row: 0 comes last. */
guint nb_digit_at_column(int column);
int nb_column_of_digit(guint digit);
