#include "room/nb-address.h"

#include "platform/nb-options.h"

#include <glib/gi18n.h>

static gboolean has_property(const char *address, gboolean (*has)(GInetAddress *address))
{
    g_autoptr(GInetAddress) parsed = g_inet_address_new_from_string(address);

    return parsed != NULL && g_inet_address_get_family(parsed) == G_SOCKET_FAMILY_IPV4 &&
           has(parsed);
}

/* Two computers on one cable give themselves link-local addresses. */
static gboolean is_private(const char *address)
{
    return has_property(address, g_inet_address_get_is_site_local) ||
           has_property(address, g_inet_address_get_is_link_local);
}

gboolean nb_address_is_allowed(const char *address)
{
    return is_private(address) || has_property(address, g_inet_address_get_is_loopback);
}

gboolean nb_place_read(const char *address, const char *port, NbPlace *place, GError **error)
{
    guint64 number = 0;

    if (address != NULL && !nb_address_is_allowed(address)) {
        return nb_options_refuse(
            "--address", address,
            _("A room opens only on one private IPv4 address of this computer, such as "
              "192.168.0.7, or on 127.0.0.1."),
            error);
    }
    if (port != NULL && !g_ascii_string_to_unsigned(port, 10, 0, G_MAXUINT16, &number, NULL)) {
        return nb_options_refuse(
            "--port", port, _("The port is a number up to 65535, or 0 for any free one."), error);
    }
    *place = (NbPlace){g_intern_string(address), port != NULL, (guint16)number};
    return TRUE;
}

/* An adapter with a link-local address has found no network, so one that has comes first. */
static int rank(const NbAdapter *adapter)
{
    return 2 * (int)adapter->kind +
           has_property(adapter->address, g_inet_address_get_is_link_local);
}

static int compare_adapters(gconstpointer a, gconstpointer b)
{
    return rank(a) - rank(b);
}

GArray *nb_address_list_choices(void)
{
    GArray *adapters = nb_adapters_list();

    for (guint left = adapters->len; left > 0; left--) {
        if (!is_private(g_array_index(adapters, NbAdapter, left - 1).address)) {
            g_array_remove_index(adapters, left - 1);
        }
    }
    g_array_sort(adapters, compare_adapters);
    return adapters;
}

gboolean nb_address_is_present(const char *address)
{
    g_autoptr(GArray) adapters = nb_adapters_list();

    for (guint i = 0; i < adapters->len; i++) {
        if (g_str_equal(g_array_index(adapters, NbAdapter, i).address, address)) {
            return TRUE;
        }
    }
    return has_property(address, g_inet_address_get_is_loopback);
}
