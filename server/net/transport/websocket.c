#include "websocket.h"

#include <stdlib.h>
#include <wslay/wslay.h>

#include "fray/base/memory.h"

/* wslay allocates for each, so a message sent a byte at a time would take megabytes. */
enum { MAX_FRAGMENTS = 256 };

struct WebSocket {
    wslay_event_context_ptr frames;
    Bytes input; /* these two last for one call */
    Buffer *result;
    int32_t fragments; /* of the latest message */
};

static ssize_t give_input(wslay_event_context_ptr frames, uint8_t *room, size_t size, int flags,
                          void *context)
{
    Bytes *input = &((WebSocket *)context)->input;
    size_t length = input->length < size ? input->length : size;
    if (!length) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(room, input->data, length);
    bytes_skip(input, length);
    return (ssize_t)length;
}

static ssize_t take_output(wslay_event_context_ptr frames, const uint8_t *bytes, size_t length,
                           int flags, void *context)
{
    buffer_add(((WebSocket *)context)->result, bytes, length);
    return (ssize_t)length;
}

static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    WebSocket *socket = context;
    if (frame->opcode == WSLAY_CONTINUATION_FRAME)
        socket->fragments++;
    else if (!wslay_is_ctrl_frame(frame->opcode))
        socket->fragments = 1;
    if (socket->fragments > MAX_FRAGMENTS) {
        wslay_event_queue_close(frames, WSLAY_CODE_MESSAGE_TOO_BIG, NULL, 0);
        wslay_event_shutdown_read(frames);
    }
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    WebSocket *socket = context;
    if (!wslay_is_ctrl_frame(message->opcode) && socket->fragments <= MAX_FRAGMENTS)
        buffer_add(socket->result, message->msg, message->msg_length);
}

WebSocket *websocket_create(void)
{
    static const struct wslay_event_callbacks CALLBACKS = {
        .recv_callback = give_input,
        .send_callback = take_output,
        .on_frame_recv_start_callback = on_frame,
        .on_msg_recv_callback = on_message,
    };
    WebSocket *socket = memory_zeroed(sizeof *socket);
    if (wslay_event_context_server_init(&socket->frames, &CALLBACKS, socket) != 0)
        abort();
    wslay_event_config_set_max_recv_msg_length(socket->frames, MAX_WEBSOCKET_MESSAGE);
    return socket;
}

void websocket_free(WebSocket *socket)
{
    if (socket)
        wslay_event_context_free(socket->frames);
    free(socket);
}

bool websocket_receive(WebSocket *socket, Bytes input, Buffer *content)
{
    socket->input = input;
    socket->result = content;
    do {
        if (wslay_event_recv(socket->frames) != 0 || !wslay_event_want_read(socket->frames))
            return false;
    } while (socket->input.length);
    return true;
}

void websocket_send(WebSocket *socket, Buffer *bytes, bool last)
{
    struct wslay_event_msg message = {WSLAY_BINARY_FRAME, (uint8_t *)bytes->data, bytes->length};
    if (bytes->length)
        wslay_event_queue_msg(socket->frames, &message);
    bytes->length = 0;
    socket->result = bytes;
    wslay_event_send(socket->frames);
    /* A close that is queued overtakes any message, so it is queued only now. */
    if (last && wslay_event_queue_close(socket->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0) == 0)
        wslay_event_send(socket->frames);
}
