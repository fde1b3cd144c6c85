/* What a player has done, apart from the list of games: short texts under keys such as
 * "lesson/cross-out". It is kept with a career or without. Each part of a key up to the first
 * slash has one file that writes and reads it; docs/storage.md lists them.
 *
 * Signals: "changed" (the key); "committed" (whether old values must leave no trace). */
#pragma once

#include <glib-object.h>

#define NB_TYPE_PROGRESS (nb_progress_get_type())
G_DECLARE_FINAL_TYPE(NbProgress, nb_progress, NB, PROGRESS, GObject)

NbProgress *nb_progress_new(void);

/* The key is @prefix and @name, joined. A key that is not there has the value NULL. */
const char *nb_progress_get(const NbProgress *self, const char *prefix, const char *name);
void nb_progress_set(NbProgress *self, const char *prefix, const char *name, const char *value);

/* Has the store write the changes so far before it returns, and not when it is next idle. */
void nb_progress_commit(NbProgress *self);

/* 0 where the value is missing or no number. */
guint nb_progress_get_number(const NbProgress *self, const char *prefix, const char *name);
void nb_progress_set_number(NbProgress *self, const char *prefix, const char *name, guint number);

/* What follows @prefix in each key that begins with it, in byte order. */
char **nb_progress_list(const NbProgress *self, const char *prefix);

/* Removes every key that begins with @prefix. */
void nb_progress_clear(NbProgress *self, const char *prefix);

/* The same, at once and so that their values cannot be read from the disk. */
void nb_progress_shred(NbProgress *self, const char *prefix);

/* Several fields in one value, in GVariant's text form. NULL where it is missing or not of @type.
 * A floating @value is taken. */
GVariant *nb_progress_dup_variant(const NbProgress *self, const char *prefix, const char *name,
                                  const char *type);
void nb_progress_set_variant(NbProgress *self, const char *prefix, const char *name,
                             GVariant *value);
