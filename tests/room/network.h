/* A network namespace of the test's own, with nothing in it but loopback. */
#pragma once

/* First thing in main(): begins the program again in one, unless it is there already. */
void network_enter(char **argv);

/* The same with loopback still down, for a test that forks: GLib cannot wait for a child in a
 * process that was forked after it had started one. */
void network_unshare(char **argv);

/* Runs ip(8), which must succeed. */
void network_ip(const char *arguments);

/* An adapter that is connected, with @address. */
void network_add(const char *name, const char *address);
