/* Only clean lines come out of a telnet stream, and the same ones however it is cut into reads. */
#include "net/telnet/telnet.h"
#include "fray/base/text.h"
#include "fray/net/network.h"
#include "fuzz.h"

/* Answers as a session would, so that output and compression are at work too. */
static void decode(Telnet *telnet, Bytes *input, Buffer *transcript)
{
    Buffer text = {0};
    Typed typed = telnet_decode(telnet, input, &text);
    if (typed == TYPED_LINE) {
        REQUIRE(text.length <= MAX_LINE_BYTES && is_printable(buffer_bytes(&text)));
        buffer_add(&telnet->output, text.data, text.length);
        telnet_hide_input(telnet, text.length % 2);
        telnet_end_prompt(telnet);
    } else if (typed == TYPED_GMCP) {
        REQUIRE(strlen(buffer_text(&text)) == text.length && text_is_utf8(text.data, text.length));
        telnet_send_gmcp(telnet, "Core.Ping", NULL);
    }
    if (typed != TYPED_NOTHING)
        buffer_format(transcript, "%d %s\n", typed, buffer_text(&text));
    buffer_free(&text);
}

static Buffer transcript_of(Bytes input, size_t read_size)
{
    Buffer transcript = {0};
    Telnet telnet = {0};
    telnet_offer_options(&telnet);
    while (input.length) {
        for (Bytes read = take_bytes(&input, read_size); read.length;)
            decode(&telnet, &read, &transcript);
        Buffer output = telnet_take_output(&telnet);
        buffer_free(&output);
    }
    const ClientInfo *client = &telnet.client;
    buffer_format(&transcript, "%s %d %u", client->name, client->width, client->colours);
    telnet_free(&telnet);
    return transcript;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes input = {(const char *)data, size};
    Buffer whole = transcript_of(input, size);
    Buffer in_pieces = transcript_of(input, 1 + size % 7);
    REQUIRE(buffers_equal(&whole, &in_pieces));
    buffer_free(&whole);
    buffer_free(&in_pieces);
    return 0;
}
