/* probe.c - has the binary of a restart prove, in a dry run, that it could take over. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "state.h"

enum { PATIENCE_MS = 60000, READ_BYTES = 4096, MAX_OUTPUT_BYTES = 65536 };

typedef struct Probe {
    Host *host;
    uv_process_t process;
    uv_pipe_t pipe;
    uv_timer_t deadline;
    int open_handles;
    Buffer output;
    bool exited, succeeded, drained;
    ProbeDone *done;
} Probe;

static void on_closed(uv_handle_t *handle)
{
    Probe *probe = handle->data;
    if (--probe->open_handles == 0) {
        buffer_free(&probe->output);
        free(probe);
    }
}

void probe_cancel(Host *host)
{
    Probe *probe = host->probe;
    if (!probe)
        return;
    if (!probe->exited && uv_process_kill(&probe->process, SIGKILL) == 0)
        waitpid(probe->process.pid, NULL, 0); /* libuv reaps only for a handle that is open */
    uv_close((uv_handle_t *)&probe->process, on_closed);
    uv_close((uv_handle_t *)&probe->pipe, on_closed);
    uv_close((uv_handle_t *)&probe->deadline, on_closed);
    host->probe = NULL;
}

static void conclude(Probe *probe, const char *problem)
{
    probe_cancel(probe->host);
    probe->done(probe->host, problem);
}

static void judge(Probe *probe)
{
    if (!probe->exited || !probe->drained)
        return;
    const char *output = buffer_text(&probe->output);
    char *expected = host_readiness(probe->host->settings);
    const char *problem = NULL;
    if (!probe->succeeded && *output)
        problem = output;
    else if (!probe->succeeded || !strstr(output, READY_TO_SERVE))
        problem = "that program failed, or is not Fray";
    else if (!strstr(output, expected))
        problem = "a change of address, port or data folder needs a full stop and start";
    free(expected);
    conclude(probe, problem);
}

static void on_exited(uv_process_t *process, int64_t status, int signal)
{
    Probe *probe = process->data;
    probe->exited = true;
    probe->succeeded = status == 0 && signal == 0;
    judge(probe);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *room)
{
    *room = uv_buf_init(buffer_reserve(&((Probe *)handle->data)->output, READ_BYTES), READ_BYTES);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *room)
{
    Probe *probe = stream->data;
    probe->drained = count < 0;
    if (probe->drained)
        uv_read_stop(stream);
    if (count > 0 && probe->output.length < MAX_OUTPUT_BYTES)
        probe->output.length += (size_t)count;
    judge(probe);
}

static void on_deadline(uv_timer_t *timer)
{
    conclude(timer->data, "the new binary was not ready within a minute");
}

static int spawn(Probe *probe, char **words)
{
    uv_os_sock_t ends[2];
    /* uv_spawn() is called even so, since only that makes the handle fit to be closed. */
    int pair_status = uv_socketpair(SOCK_STREAM, 0, ends, 0, 0);
    if (pair_status != 0)
        ends[0] = ends[1] = -1;
    uv_stdio_container_t output = {.flags = UV_INHERIT_FD, .data.fd = ends[1]};
    uv_process_options_t options = {
        .file = words[0],
        .args = words,
        .exit_cb = on_exited,
        .stdio = (uv_stdio_container_t[]){{.flags = UV_IGNORE}, output, output},
        .stdio_count = 3,
    };
    int status = uv_spawn(&probe->host->loop, &probe->process, &options);
    close(ends[1]);
    uv_pipe_open(&probe->pipe, ends[0]);
    return pair_status ? pair_status : status;
}

void probe_start(Host *host, char **words, ProbeDone *done)
{
    Probe *probe = host->probe = memory_zeroed(sizeof *probe);
    *probe = (Probe){.host = host, .done = done, .open_handles = 3};
    uv_pipe_init(&host->loop, &probe->pipe, false);
    uv_timer_init(&host->loop, &probe->deadline);
    int status = spawn(probe, words);
    probe->process.data = probe->pipe.data = probe->deadline.data = probe;
    if (status != 0) {
        char *problem = string_format("cannot run %s: %s", words[0], uv_strerror(status));
        probe->exited = true;
        conclude(probe, problem);
        free(problem);
        return;
    }
    uv_read_start((uv_stream_t *)&probe->pipe, lend_buffer, on_read);
    uv_timer_start(&probe->deadline, on_deadline, PATIENCE_MS, 0);
}
