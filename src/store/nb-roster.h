/* The players of one folder. This is the one home of "whose file is this": the first slot's is
 * games.sqlite, that of slot 2 games-2.sqlite, and each says whose it is. No list is stored, so a
 * change of one player touches no other's file. A file is read when its player is first asked for.
 */
#pragma once

#include "core/nb-player.h"
#include "store/nb-store.h"

typedef struct NbRoster NbRoster;

/* With no @first_path there are no files. Touches nothing yet. */
NbRoster *nb_roster_new(const char *first_path);
void nb_roster_free(NbRoster *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbRoster, nb_roster_free)

/* Makes it the source of nb_player_at() until it is freed. */
void nb_roster_serve(NbRoster *self);

/* Holds the whole folder for this program. Fails only with IN_USE, and then has no files. */
gboolean nb_roster_claim(NbRoster *self, GError **error);

/* NULL where there are no files. */
char *nb_roster_dup_path(const NbRoster *self, guint slot);

/* The file that is no player's; NULL likewise. */
char *nb_roster_dup_class_path(const NbRoster *self);

/* Reads nothing. */
gboolean nb_roster_has_file(const NbRoster *self, guint slot);

/* NULL for a free slot, which the first never is. A later player whose name cannot be read goes by
 * that of the file. */
NbProgress *nb_roster_get(NbRoster *self, guint slot);

/* The progress of the player's open store stands for them from now on. With NULL, the file does. */
void nb_roster_set(NbRoster *self, guint slot, NbProgress *player);

/* In the order of their slots. */
char **nb_roster_list_names(NbRoster *self);

/* The slot of the player with the @typed name; or 0, and the error names those there are. */
guint nb_roster_find(NbRoster *self, const char *typed, GError **error);

/* A card with no name, and a number that nobody wears. */
NbPlayerCard nb_roster_suggest_card(NbRoster *self);

/* Whether the player of @slot, or with 0 a new one, may have @card, whose name is as typed. If so,
 * the result is that name as it is to be stored. */
char *nb_roster_check_card(NbRoster *self, guint slot, NbPlayerCard card, GError **error);

/* Makes the file of a new, empty player. Returns the slot, or 0. */
guint nb_roster_add(NbRoster *self, NbPlayerCard card, GError **error);
