#include "core/nb-notes.h"

void nb_notes_cycle(NbNotes *notes, guint digit)
{
    static const NbMark next[] = {
        [NB_MARK_NONE] = NB_MARK_OUT,
        [NB_MARK_OUT] = NB_MARK_IN,
        [NB_MARK_IN] = NB_MARK_NONE,
    };

    g_return_if_fail(digit < NB_DIGIT_COUNT);

    notes->marks[digit] = next[notes->marks[digit]];
}

gboolean nb_notes_are_empty(const NbNotes *notes)
{
    return memcmp(notes, &(NbNotes){0}, sizeof *notes) == 0;
}
