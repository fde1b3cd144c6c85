/* Why stored games cannot be read or written, in words for the player. */
#pragma once

#include <glib.h>

#define NB_STORE_ERROR (nb_store_error_quark())
GQuark nb_store_error_quark(void);

typedef enum {
    NB_STORE_ERROR_FULL,
    NB_STORE_ERROR_DENIED,
    NB_STORE_ERROR_LOCKED,
    NB_STORE_ERROR_IN_USE,
    NB_STORE_ERROR_DAMAGED,
    NB_STORE_ERROR_NEWER,
    NB_STORE_ERROR_DETACHED,
    NB_STORE_ERROR_BROKEN_LINK,
    NB_STORE_ERROR_NO_SHARED_MEMORY,
    NB_STORE_ERROR_OTHER,
} NbStoreError;

/* All return FALSE, for a caller to pass on. */
gboolean nb_store_fail(GError **error, NbStoreError code);
gboolean nb_store_fail_with_errno(GError **error, int number);
gboolean nb_store_fail_with_detail(GError **error, const char *detail);
gboolean nb_store_fail_with_file_error(GError **error, const GError *cause);
