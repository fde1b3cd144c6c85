#include "room/network.h"

#include "support/programs.h"

#include <unistd.h>

#define MARK "TEST_HAS_OWN_NETWORK"

void network_unshare(char **argv)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) command = NULL;

    if (g_getenv(MARK) != NULL) {
        return;
    }
    g_strv_builder_add_many(builder, "unshare", "--net", NULL);
    if (geteuid() != 0) { /* root needs no namespace of users, and a chroot allows none */
        g_strv_builder_add(builder, "--map-root-user");
    }
    g_strv_builder_add_many(builder, "env", MARK "=1", NULL);
    g_strv_builder_addv(builder, (const char **)argv);
    command = g_strv_builder_end(builder);
    execvp(command[0], command);
    g_error("unshare cannot be run");
}

void network_enter(char **argv)
{
    network_unshare(argv);
    network_ip("link set lo up");
}

void network_ip(const char *arguments)
{
    g_autofree char *line = g_strconcat("PATH=$PATH:/sbin ip ", arguments, NULL);

    g_free(read_output(WORDS("sh", "-c", line), NULL));
}

/* The kernel reports the link as running a moment after both ends are up. */
void network_add(const char *name, const char *address)
{
    g_autofree char *line = g_strdup_printf(
        "link add %s type veth peer name to-%s && export PATH=$PATH:/sbin && "
        "ip address add %s/24 dev %s && ip link set to-%s up && ip link set %s up && "
        "until ip link show %s | grep -q 'state UP'; do sleep 0.02; done",
        name, name, address, name, name, name, name);

    network_ip(line);
}
