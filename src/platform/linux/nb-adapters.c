#include "platform/nb-adapters.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

/* Only a piece of hardware has a device. A bridge or a VLAN over one has none, so the rest go by
 * what VPNs, containers and virtual machines call theirs. */
static NbAdapterKind find_kind(const struct ifaddrs *adapter)
{
    g_autofree char *device = g_build_filename("/sys/class/net", adapter->ifa_name, "device", NULL);

    if ((adapter->ifa_flags & IFF_POINTOPOINT) != 0 ||
        g_regex_match_simple("^(br-|cni|docker|lx[cd]br|podman|tailscale|tap|tun|vbox|veth|virbr|"
                             "vmnet|vpn|wg|zt)",
                             adapter->ifa_name, 0, 0)) {
        return NB_ADAPTER_VIRTUAL;
    }
    if (g_file_test(device, G_FILE_TEST_EXISTS)) {
        return NB_ADAPTER_REAL;
    }
    return NB_ADAPTER_UNKNOWN;
}

static void add(GArray *adapters, const struct ifaddrs *found)
{
    g_autofree char *name = g_utf8_make_valid(found->ifa_name, -1);
    const NbAdapter adapter = {
        g_intern_string(name),
        nb_adapter_intern_address(found->ifa_addr, sizeof(struct sockaddr_in)),
        find_kind(found),
    };

    g_array_append_val(adapters, adapter);
}

GArray *nb_adapters_list(void)
{
    GArray *adapters = g_array_new(FALSE, FALSE, sizeof(NbAdapter));
    struct ifaddrs *first = NULL;

    if (getifaddrs(&first) != 0) {
        return adapters;
    }
    for (const struct ifaddrs *at = first; at != NULL; at = at->ifa_next) {
        if (at->ifa_addr != NULL && at->ifa_addr->sa_family == AF_INET &&
            (at->ifa_flags & IFF_RUNNING) != 0) {
            add(adapters, at);
        }
    }
    freeifaddrs(first);
    return adapters;
}
