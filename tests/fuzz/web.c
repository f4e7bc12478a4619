/* An HTTP request and the WebSocket frames after it mean the same however they are cut into reads.
 */
#include "fuzz.h"
#include "net/transport/http.h"
#include "net/transport/websocket.h"

static const EmbeddedFile FILES[] = {{"index.html", "<p>", 3}, {"main.js", "0", 1}, {0}};
static const char *const ORIGINS[] = {"https://friend.example", NULL};
static const NetworkOptions SITE = {.web_files = FILES, .web_origins = ORIGINS};

static void receive_frames(Bytes input, size_t read_size, Buffer *content)
{
    WebSocket *socket = websocket_create();
    for (bool open = true; open && input.length;) {
        open = websocket_receive(socket, take_bytes(&input, read_size), content);
        Buffer reply = {0};
        buffer_add_text(&reply, "> ");
        websocket_send(socket, &reply, !open);
        buffer_free(&reply);
    }
    websocket_free(socket);
}

/* The response, and then the content of the frames. */
static Buffer transcript_of(Bytes input, size_t read_size)
{
    Buffer transcript = {0};
    HttpRequest *request = http_request_create();
    HttpResult result = HTTP_INCOMPLETE;
    while (result == HTTP_INCOMPLETE && input.length) {
        Bytes read = take_bytes(&(Bytes){input.data, input.length}, read_size);
        size_t offered = read.length;
        result = http_receive(request, &read, &SITE, &transcript);
        REQUIRE(result != HTTP_INCOMPLETE || (!read.length && !transcript.length));
        bytes_skip(&input, offered - read.length);
    }
    http_request_free(request);

    if (result != HTTP_INCOMPLETE)
        REQUIRE(strstr(buffer_text(&transcript), "HTTP/1.1 ") == transcript.data);
    if (result == HTTP_UPGRADED)
        receive_frames(input, read_size, &transcript);
    return transcript;
}

/* http-parser passes over some control bytes in a header only when they lie deep in a read. */
static bool is_refusal(Buffer *transcript)
{
    return strstr(buffer_text(transcript), "This port is for browsers") != NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes input = {(const char *)data, size};
    Buffer whole = transcript_of(input, size);
    Buffer in_pieces = transcript_of(input, 1 + size % 7);
    REQUIRE(buffers_equal(&whole, &in_pieces) || is_refusal(&whole) || is_refusal(&in_pieces));
    buffer_free(&whole);
    buffer_free(&in_pieces);
    return 0;
}
