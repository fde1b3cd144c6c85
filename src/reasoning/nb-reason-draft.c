#include "reasoning/nb-reason-draft.h"

#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

void nb_reason_draft_recall(const NbReasonDraft *self, NbFactSet facts)
{
    g_autofree char *clause = nb_fact_set_describe(facts);

    if (!nb_fact_set_is_empty(facts)) {
        nb_sentence_add(self->text, _("But %s."), clause);
    }
}

/* A digit that is out, or placed elsewhere, is recalled as that and not as "not here". */
void nb_reason_draft_recall_grounds(const NbReasonDraft *self)
{
    const NbFactSet before = self->step->before;
    const NbFactSet grounds = self->step->grounds;
    const guint denied = nb_cells_list_digits(grounds.no);
    const guint out = denied & nb_cells_get_digits(before.no, NB_ANYWHERE);
    const NbCells placed = before.yes & nb_cells_in_every_place(self->length, denied);
    const NbCells told = nb_cells_in_every_place(self->length, out | nb_cells_list_digits(placed));

    nb_reason_draft_recall(self,
                           (NbFactSet){grounds.yes | placed,
                                       nb_cells_in_place(NB_ANYWHERE, out) | (grounds.no & ~told)});
}
