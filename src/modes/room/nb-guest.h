/* Whoever has a seat in a room. */
#pragma once

#include <glib.h>

/* The person at the window, if they play along, has a number that no guest can pick. */
enum { NB_HOST_NUMBER = 0, NB_MOST_GUESTS = 99 };

typedef struct {
    guint serial; /* from 1, in the order of joining */
    guint number;
    char *name;          /* that the host gave, or NULL */
    char *key;           /* stands for the token; NULL while the seat is free */
    gboolean is_removed; /* and kept only as a rival in the duels that are over */
    gint64 seen;         /* monotonic, at the last request; 0 if there was none since launch */
} NbGuest;

void nb_guest_free(gpointer guest);

/* The name that the host gave, or else the animal that goes with the number. */
const char *nb_guest_get_name(const NbGuest *self);

/* "No. 12 Fox" */
char *nb_guest_dup_title(const NbGuest *self);

/* Of a shirt: see nb_colour_get_name(). */
guint nb_guest_get_colour(const NbGuest *self);

/* Whether their page has not been heard from for some seconds. */
gboolean nb_guest_is_away(const NbGuest *self, gint64 now);
