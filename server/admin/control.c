#include "fray/admin/control.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>
#include <uv.h>

#include "protocol.h"

enum { READ_SIZE = 65536, RETRY_MS = 20, RESTART_PATIENCE_MS = 60000 };

static void add_string(Buffer *question, const char *text)
{
    buffer_add(question, text, strlen(text) + 1);
}

static Buffer question_of(char *const *words, bool as_json)
{
    Buffer question = {0};
    char *folder = getcwd(NULL, 0);
    add_string(&question, as_json ? "json" : "text");
    add_string(&question, folder ? folder : "/");
    for (; *words; words++)
        add_string(&question, *words);
    free(folder);
    return question;
}

/* False, with errno, if no server is there. */
static bool exchange(const char *data_folder, const Buffer *question, Buffer *reply)
{
    int fd = control_socket_reach(data_folder, false);
    if (fd < 0)
        return false;
    if (send(fd, question->data, question->length, MSG_NOSIGNAL) == (ssize_t)question->length) {
        shutdown(fd, SHUT_WR);
        for (ssize_t count; (count = read(fd, buffer_reserve(reply, READ_SIZE), READ_SIZE)) > 0;)
            reply->length += (size_t)count;
    }
    close(fd);
    return true;
}

static bool await_new_server(const char *data_folder)
{
    Buffer question = question_of((char *[]){"status", NULL}, false);
    Buffer reply = {0};
    for (int waited = 0; !reply.length && waited < RESTART_PATIENCE_MS; waited += RETRY_MS) {
        uv_sleep(RETRY_MS);
        exchange(data_folder, &question, &reply);
    }
    bool answered = reply.length;
    buffer_free(&reply);
    buffer_free(&question);
    return answered;
}

static bool read_reply(const char *data_folder, const char *reply, bool as_json, Buffer *answer)
{
    if (*reply == MARK_RESTARTING && !*++reply) {
        bool is_back = await_new_server(data_folder);
        buffer_add_text(answer, !is_back  ? "The server has not come back. See its log."
                                : as_json ? "{\"message\": \"Restarted.\"}"
                                          : "Restarted.");
        return is_back;
    }
    buffer_add_text(answer, *reply ? reply + 1 : "The server hung up without an answer.");
    return *reply == MARK_DONE;
}

bool control_ask(const char *data_folder, char *const *words, bool as_json, Buffer *answer)
{
    Buffer question = question_of(words, as_json);
    Buffer reply = {0};
    bool done = false;
    if (question.length > MAX_REQUEST_BYTES)
        buffer_format(answer, "A command may be at most %d bytes.", MAX_REQUEST_BYTES);
    else if (exchange(data_folder, &question, &reply))
        done = read_reply(data_folder, buffer_text(&reply), as_json, answer);
    else if (errno == ENOENT || errno == ECONNREFUSED)
        buffer_format(answer, "No server is running on the data folder %s.", data_folder);
    else
        buffer_format(answer, "Cannot reach the server of %s: %s.", data_folder, strerror(errno));
    buffer_free(&reply);
    buffer_free(&question);
    return done;
}
