/* Lets a test program compile although some of its cases need POSIX. Those are listed in
 * linux-only.txt, and fail if they run. */
#pragma once

#include <glib.h>
#include <signal.h>

#define MAP_FAILED NULL
#define SIGKILL SIGTERM
#define SIGUSR1 SIGINT
#define WTERMSIG(status) (status)

#define fork() needs_posix(NULL)
#define wait(status) needs_posix(status)
#define pwrite(descriptor, bytes, size, offset)                                                    \
    ((void)(descriptor), (void)(bytes), (void)(size), needs_posix(&(offset)))
#define link(target, twin) needs_posix(target)
#define symlink(target, link) needs_posix(target)
#define syscall(number, descriptor) needs_posix(&(descriptor))

static inline int needs_posix(G_GNUC_UNUSED const void *argument)
{
    g_error("This case needs POSIX: list it in linux-only.txt");
    return -1;
}
