/* The computer's ways into a network: see linux/ and windows/. */
#pragma once

#include <gio/gio.h>

/* The likeliest to reach the people in the same room comes first. */
typedef enum { NB_ADAPTER_REAL, NB_ADAPTER_UNKNOWN, NB_ADAPTER_VIRTUAL } NbAdapterKind;

/* Both texts are interned. */
typedef struct {
    const char *name;
    const char *address; /* IPv4 */
    NbAdapterKind kind;
} NbAdapter;

/* A GArray of NbAdapter: each address of each adapter that is connected. */
GArray *nb_adapters_list(void);

static inline const char *nb_adapter_intern_address(gpointer native, gsize size)
{
    g_autoptr(GSocketAddress) place = g_socket_address_new_from_native(native, size);
    g_autofree char *text =
        g_inet_address_to_string(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(place)));

    return g_intern_string(text);
}
