#include "room/host-process.h"

#include "support/programs.h"

static char *read_value(GDataInputStream *output, const char *prefix)
{
    g_autofree char *line = g_data_input_stream_read_line(output, NULL, NULL, NULL);

    g_assert_nonnull(line);
    g_assert_true(g_str_has_prefix(line, prefix));
    return g_strdup(line + strlen(prefix));
}

HostProcess host_process_start(const char *arguments)
{
    g_autofree char *line = g_strconcat("room --porcelain ", arguments, NULL);
    g_auto(GStrv) argv = cli_command_line(line);
    g_autoptr(GSubprocessLauncher) launcher = new_bare_launcher(NULL);
    HostProcess self = {0};

    g_subprocess_launcher_set_flags(launcher,
                                    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    self.process = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
    self.output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(self.process));
    self.url = read_value(self.output, "url\t");
    self.pin = read_value(self.output, "pin\t");
    return self;
}

void host_process_tell(const HostProcess *self, const char *line)
{
    g_output_stream_printf(g_subprocess_get_stdin_pipe(self->process), NULL, NULL, NULL, "%s\n",
                           line);
}

char *host_process_finish(HostProcess *self)
{
    char *rest = NULL;

    g_output_stream_close(g_subprocess_get_stdin_pipe(self->process), NULL, NULL);
    rest = g_data_input_stream_read_upto(self->output, "", 1, NULL, NULL, NULL);
    g_assert_true(g_subprocess_wait_check(self->process, NULL, NULL));
    g_clear_object(&self->output);
    g_clear_object(&self->process);
    g_clear_pointer(&self->url, g_free);
    g_clear_pointer(&self->pin, g_free);
    return rest;
}
