/* socket.c - the server's end of the control socket. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "fray/base/memory.h"
#include "protocol.h"
#include "request.h"

enum { READ_SIZE = 4096, BACKLOG = 128 };

typedef struct Caller {
    uv_pipe_t pipe;
    uv_write_t write;
    Admin *admin;
    Buffer question, answer;
    bool as_json;
    struct Caller *prev, *next;
} Caller;

static void on_closed(uv_handle_t *handle)
{
    Caller *caller = CONTAINER_OF(handle, Caller, pipe);
    DL_DELETE(caller->admin->callers, caller);
    buffer_free(&caller->question);
    buffer_free(&caller->answer);
    free(caller);
}

static void hang_up(Caller *caller)
{
    if (!uv_is_closing((uv_handle_t *)&caller->pipe))
        uv_close((uv_handle_t *)&caller->pipe, on_closed);
}

static void on_written(uv_write_t *write, int status)
{
    hang_up(CONTAINER_OF(write, Caller, write));
}

static void send_answer(Caller *caller, char mark, const char *text)
{
    buffer_format(&caller->answer, "%c%s", mark, text);
    uv_buf_t bytes = {.base = caller->answer.data, .len = caller->answer.length};
    if (uv_write(&caller->write, (uv_stream_t *)&caller->pipe, &bytes, 1, on_written) != 0)
        hang_up(caller);
}

/* The shell waits for the hang-up, so `fray ctl shutdown` returns once the server has gone. */
static void hold_until_exit(const Caller *caller)
{
    uv_os_fd_t fd = -1;
    uv_fileno((const uv_handle_t *)&caller->pipe, &fd);
    fcntl(fd, F_DUPFD_CLOEXEC, 0);
}

static void deliver(Request *request, Outcome outcome, const char *text, json_t *result)
{
    Caller *caller = request->asker.context;
    if (outcome == SERVER_RESTARTING) {
        uv_buf_t mark = {.base = &(char){MARK_RESTARTING}, .len = 1};
        uv_try_write((uv_stream_t *)&caller->pipe, &mark, 1);
        return;
    }
    if (outcome == SERVER_STOPPING)
        hold_until_exit(caller);
    char *json = caller->as_json && result ? json_dumps(result, JSON_ENCODE_ANY) : NULL;
    send_answer(caller, outcome == REQUEST_FAILED ? MARK_FAILED : MARK_DONE, json ? json : text);
    free(json);
}

static void run_question(Caller *caller)
{
    const char **strings = NULL;
    const char *text = buffer_text(&caller->question);
    for (const char *end = text + caller->question.length; text < end; text += strlen(text) + 1)
        arrput(strings, text);
    arrput(strings, NULL);
    if (arrlen(strings) < 3) {
        hang_up(caller);
    } else {
        caller->as_json = strcmp(strings[0], "json") == 0;
        Asker asker = {.origin = FROM_SHELL,
                       .role = ROLE_ADMIN,
                       .folder = strings[1],
                       .deliver = deliver,
                       .context = caller};
        realm_advance(caller->admin->realm);
        request_start(caller->admin, &asker, strings + 2);
        realm_settle(caller->admin->realm);
    }
    arrfree(strings);
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *bytes)
{
    Caller *caller = CONTAINER_OF(handle, Caller, pipe);
    *bytes = (uv_buf_t){.base = buffer_reserve(&caller->question, READ_SIZE), .len = READ_SIZE};
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *bytes)
{
    Caller *caller = CONTAINER_OF(stream, Caller, pipe);
    if (count == UV_EOF) {
        uv_read_stop(stream);
        run_question(caller);
    } else if (count < 0 || (caller->question.length += (size_t)count) > MAX_REQUEST_BYTES) {
        hang_up(caller);
    }
}

static void on_connection(uv_stream_t *listener, int status)
{
    if (status < 0)
        return;
    Caller *caller = memory_zeroed(sizeof *caller);
    caller->admin = CONTAINER_OF(listener, Admin, listener);
    DL_APPEND(caller->admin->callers, caller);
    uv_stream_t *stream = (uv_stream_t *)&caller->pipe;
    uv_pipe_init(listener->loop, &caller->pipe, false);
    if (uv_accept(listener, stream) != 0 || uv_read_start(stream, on_allocate, on_read) != 0)
        hang_up(caller);
}

bool control_socket_open(Admin *admin, Buffer *error)
{
    int fd = control_socket_reach(admin->options.data_folder, true);
    int status = fd < 0 ? uv_translate_sys_error(errno) : uv_pipe_open(&admin->listener, fd);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&admin->listener, BACKLOG, on_connection);
    if (status != 0)
        buffer_format(error, "cannot make %s/" CONTROL_SOCKET_NAME ": %s",
                      admin->options.data_folder, uv_strerror(status));
    return status == 0;
}

void control_socket_close(Admin *admin)
{
    if (uv_is_active((uv_handle_t *)&admin->listener)) {
        char *path = string_format("%s/" CONTROL_SOCKET_NAME, admin->options.data_folder);
        unlink(path);
        free(path);
    }
    uv_close((uv_handle_t *)&admin->listener, NULL);
    LIST_EACH(caller, admin->callers)
        hang_up(caller);
}
