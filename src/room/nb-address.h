/* Where a room may listen: on one private address, and never on all or on a public one. */
#pragma once

#include "platform/nb-adapters.h"

/* What --address and --port ask for. */
typedef struct {
    const char *address; /* interned; NULL: the best that there is */
    gboolean has_port;   /* else the usual one, or any that is free */
    guint16 port;        /* 0: any that is free */
} NbPlace;

/* Either text may be NULL. The error is a G_OPTION_ERROR_BAD_VALUE that names its option. */
gboolean nb_place_read(const char *address, const char *port, NbPlace *place, GError **error);

/* Whether @address is private or loopback, which is used only when it is named. */
gboolean nb_address_is_allowed(const char *address);

/* A GArray of the NbAdapter items with a private address, the best first. */
GArray *nb_address_list_choices(void);

/* Whether this computer still has @address. */
gboolean nb_address_is_present(const char *address);
