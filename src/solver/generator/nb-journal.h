/* The findings so far, kept in a key file so that the generator can resume after a stop. */
#pragma once

#include "solver/generator/nb-study.h"

typedef struct NbJournal NbJournal;

/* Empty when there is no file at @path yet. */
NbJournal *nb_journal_open(NbRules rules, const char *path, GError **error);
void nb_journal_free(NbJournal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbJournal, nb_journal_free)

/* Only a finding that is proven or took at least @effort: a greater effort redoes the others. */
gboolean nb_journal_recall(NbJournal *self, const char *position, guint effort, NbFinding *finding);

void nb_journal_add(NbJournal *self, const char *position, NbFinding finding);
gboolean nb_journal_save(NbJournal *self, GError **error);
