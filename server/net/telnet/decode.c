/* decode.c - parts telnet's commands from the text around them (RFC 854). */
#include "protocol.h"

enum { IN_TEXT, AFTER_IAC, AFTER_VERB, IN_SUBNEGOTIATION, AFTER_SUBNEGOTIATION_IAC };

static Typed decode_command(Telnet *telnet, uint8_t byte)
{
    telnet->state = IN_TEXT;
    if (byte == IAC)
        return line_editor_add(&telnet->editor, byte);
    if (byte >= WILL) {
        telnet->verb = byte;
        telnet->state = AFTER_VERB;
    } else if (byte == SB) {
        telnet->state = IN_SUBNEGOTIATION;
    } else if (byte == ERASE_CHARACTER) {
        line_editor_erase_character(&telnet->editor);
    } else if (byte == ERASE_LINE || byte == INTERRUPT) {
        line_editor_erase_line(&telnet->editor);
    } else if (byte == ARE_YOU_THERE) {
        buffer_add_text(&telnet->output, "\r\n[Yes]\r\n");
    }
    return TYPED_NOTHING;
}

/* One byte past the limit is kept, to show that there were too many. */
static void collect(Telnet *telnet, uint8_t byte)
{
    if (telnet->subnegotiation.length <= MAX_SUBNEGOTIATION_BYTES)
        buffer_add_byte(&telnet->subnegotiation, (char)byte);
}

static Typed end_subnegotiation(Telnet *telnet, Buffer *text)
{
    Bytes body = buffer_bytes(&telnet->subnegotiation);
    Typed typed = TYPED_NOTHING;
    if (body.length && body.length <= MAX_SUBNEGOTIATION_BYTES) {
        uint8_t option = (uint8_t)body.data[0];
        bytes_skip(&body, 1);
        typed = telnet_subnegotiate(telnet, option, body, text);
    }
    buffer_free(&telnet->subnegotiation);
    telnet->state = IN_TEXT;
    return typed;
}

static Typed decode_byte(Telnet *telnet, uint8_t byte, Buffer *text)
{
    switch (telnet->state) {
    case IN_TEXT:
        if (byte != IAC)
            return line_editor_add(&telnet->editor, byte);
        telnet->state = AFTER_IAC;
        break;
    case AFTER_IAC:
        return decode_command(telnet, byte);
    case AFTER_VERB:
        telnet->state = IN_TEXT;
        telnet_negotiate(telnet, telnet->verb, byte);
        break;
    case IN_SUBNEGOTIATION:
        if (byte == IAC)
            telnet->state = AFTER_SUBNEGOTIATION_IAC;
        else
            collect(telnet, byte);
        break;
    default:
        if (byte == SE)
            return end_subnegotiation(telnet, text);
        collect(telnet, byte);
        telnet->state = IN_SUBNEGOTIATION;
    }
    return TYPED_NOTHING;
}

Typed telnet_decode(Telnet *telnet, Bytes *input, Buffer *text)
{
    Typed typed = TYPED_NOTHING;
    while (input->length && typed == TYPED_NOTHING) {
        typed = decode_byte(telnet, (uint8_t)*input->data, text);
        bytes_skip(input, 1);
    }
    if (typed == TYPED_LINE) {
        *text = telnet->editor.line;
        telnet->editor.line = (Buffer){0};
    }
    return typed;
}
