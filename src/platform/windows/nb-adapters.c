#include "platform/nb-adapters.h"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>

/* Virtual machines and many VPNs call their adapters Ethernet, but those have no connector. */
static NbAdapterKind find_kind(const IP_ADAPTER_ADDRESSES *adapter)
{
    MIB_IF_ROW2 row = {.InterfaceLuid = adapter->Luid};

    if (GetIfEntry2(&row) != NO_ERROR) {
        return NB_ADAPTER_UNKNOWN;
    }
    if (row.InterfaceAndOperStatusFlags.ConnectorPresent) {
        return NB_ADAPTER_REAL;
    }
    return NB_ADAPTER_VIRTUAL;
}

static void add(GArray *adapters, const IP_ADAPTER_ADDRESSES *found)
{
    g_autofree char *name = g_utf16_to_utf8(found->FriendlyName, -1, NULL, NULL, NULL);

    for (const IP_ADAPTER_UNICAST_ADDRESS *at = found->FirstUnicastAddress; at != NULL;
         at = at->Next) {
        const NbAdapter adapter = {
            g_intern_string(name),
            nb_adapter_intern_address(at->Address.lpSockaddr, sizeof(struct sockaddr_in)),
            find_kind(found),
        };

        g_array_append_val(adapters, adapter);
    }
}

GArray *nb_adapters_list(void)
{
    enum { ROOM = 256 * 1024 };
    GArray *adapters = g_array_new(FALSE, FALSE, sizeof(NbAdapter));
    g_autofree IP_ADAPTER_ADDRESSES *first = g_malloc(ROOM);
    ULONG size = ROOM;

    if (GetAdaptersAddresses(AF_INET, GAA_FLAG_SKIP_DNS_SERVER, NULL, first, &size) != NO_ERROR) {
        return adapters;
    }
    for (const IP_ADAPTER_ADDRESSES *at = first; at != NULL; at = at->Next) {
        if (at->OperStatus == IfOperStatusUp) {
            add(adapters, at);
        }
    }
    return adapters;
}
