/* How the C library hands out memory. */
#pragma once

/* One heap for all threads, before any is started: each of GTK's short-lived threads would
 * otherwise keep a heap of its own, a mebibyte in all. */
void nb_heap_share(void);
