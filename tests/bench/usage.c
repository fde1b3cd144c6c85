#include "bench/usage.h"

#include "desktop/deadline.h"

enum { KIB_PER_MIB = 1024, NS_PER_MS = 1000000 };

/* The number after @label. 0 for a thread that has just ended. */
static double read_number(const char *folder, const char *file, const char *label)
{
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, NULL) || strstr(text, label) == NULL) {
        return 0;
    }
    return g_ascii_strtod(strstr(text, label) + strlen(label), NULL);
}

static double count_wake_ups(const char *process_folder)
{
    g_autofree char *tasks = g_build_filename(process_folder, "task", NULL);
    g_autoptr(GDir) threads = g_dir_open(tasks, 0, NULL);
    double count = 0;

    g_assert_nonnull(threads);
    for (const char *id = g_dir_read_name(threads); id != NULL; id = g_dir_read_name(threads)) {
        g_autofree char *thread = g_build_filename(tasks, id, NULL);

        count += read_number(thread, "status", "\nvoluntary_ctxt_switches:");
    }
    return count;
}

static double read_cpu_ms(GPid process)
{
    clockid_t clock = 0;
    struct timespec time = {0};

    g_assert_cmpint(clock_getcpuclockid(process, &clock), ==, 0);
    g_assert_no_errno(clock_gettime(clock, &time));
    return (double)time.tv_sec * 1000 + (double)time.tv_nsec / NS_PER_MS;
}

Usage usage_read(GPid process)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d", process);

    return (Usage){
        .rss_mib = read_number(folder, "smaps_rollup", "\nRss:") / KIB_PER_MIB,
        .peak_rss_mib = read_number(folder, "status", "\nVmHWM:") / KIB_PER_MIB,
        .private_mib = read_number(folder, "smaps_rollup", "\nAnonymous:") / KIB_PER_MIB,
        .cpu_ms = read_cpu_ms(process),
        .wake_ups = count_wake_ups(folder),
    };
}

void usage_await_rest(GPid process, GTimeSpan quiet)
{
    const Deadline deadline = deadline_new();
    double before = 0;

    do {
        g_assert_true(deadline_wait(&deadline));
        before = read_cpu_ms(process);
        g_usleep((gulong)quiet);
    } while (read_cpu_ms(process) > before);
}
