#include "desktop/cleanup.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GRACE_SECONDS = 3 };

static sigset_t watched_signals(void)
{
    sigset_t signals;

    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGHUP);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

static int await_worker(pid_t worker)
{
    const sigset_t signals = watched_signals();
    int received = SIGCHLD;
    int status = 0;

    while (waitpid(worker, &status, WNOHANG) == 0) {
        if (sigwait(&signals, &received) != 0 || received != SIGCHLD) {
            return EXIT_FAILURE;
        }
    }
    return !g_spawn_check_wait_status(status, NULL);
}

/* Politely first, so that the X server removes its socket. */
static void end_group(pid_t group)
{
    const sigset_t signals = watched_signals();
    const struct timespec grace = {.tv_sec = GRACE_SECONDS};
    pid_t ended = 0;

    kill(-group, SIGTERM);
    while ((ended = waitpid(-group, NULL, WNOHANG)) >= 0) {
        if (ended == 0 && sigtimedwait(&signals, NULL, &grace) < 0) {
            kill(-group, SIGKILL);
        }
    }
}

static int become_worker(int (*work)(const char *folder), const char *folder)
{
    const sigset_t signals = watched_signals();

    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    g_assert_no_errno(setpgid(0, 0));
    g_assert_no_errno(prctl(PR_SET_PDEATHSIG, SIGKILL));
    return work(folder);
}

static int watch_over(pid_t worker, const char *folder)
{
    int status = 0;

    g_assert_cmpint(worker, >, 0);
    setpgid(worker, worker);
    status = await_worker(worker);
    end_group(worker);
    remove_tree(folder);
    return status;
}

int cleanup_run(int (*work)(const char *folder))
{
    const sigset_t signals = watched_signals();
    /* Not under TMPDIR: a socket's path has to be short. */
    char folder[] = "/tmp/nb-desktop-XXXXXX";
    pid_t worker = 0;

    g_assert_nonnull(g_mkdtemp(folder));
    /* Orphans become our children, so that we can wait for them too. */
    g_assert_no_errno(prctl(PR_SET_CHILD_SUBREAPER, 1));
    sigprocmask(SIG_BLOCK, &signals, NULL);
    g_assert_no_errno(fflush(NULL));
    worker = fork();
    if (worker == 0) {
        return become_worker(work, folder);
    }
    return watch_over(worker, folder);
}
