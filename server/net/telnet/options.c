/* options.c - agrees on options with the client, and uses those agreed. */
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "protocol.h"

enum { MAX_REPLIES = 100 };
enum { MSSP_NAME = 1, MSSP_VALUE = 2 };

typedef struct {
    uint8_t verb; /* WILL for an option of ours, DO for one of the client's */
    uint8_t code;
    void (*begin)(Telnet *telnet);
    void (*end)(Telnet *telnet);
    void (*read)(Telnet *telnet, Bytes body);
} TelnetOption;

static void want_status(Telnet *telnet)
{
    telnet->status_wanted = true;
}

static void toggle_gmcp(Telnet *telnet)
{
    telnet->client.gmcp = !telnet->client.gmcp;
    telnet->client_changed = true;
}

/* SGA is left out: together with ECHO it would put telnet into character mode. A restart carries
 * bits that stand for these rows, so new ones go at the end. */
static const TelnetOption OPTIONS[] = {
    {DO, OPTION_TTYPE, .begin = telnet_ask_type, .read = telnet_read_type},
    {DO, OPTION_NAWS, .read = telnet_read_window},
    {WILL, OPTION_EOR, .begin = NULL},
    {WILL, OPTION_CHARSET, .begin = telnet_ask_charset, .read = telnet_read_charset},
    {WILL, OPTION_MSSP, .begin = want_status},
    {WILL, OPTION_MCCP2, .begin = telnet_begin_compression, .end = telnet_end_compression},
    {WILL, OPTION_GMCP, .begin = toggle_gmcp, .end = toggle_gmcp},
};

static const TelnetOption *find_option(uint8_t code)
{
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        if (OPTIONS[i].code == code)
            return &OPTIONS[i];
    return NULL;
}

static uint8_t bit_of(const TelnetOption *option)
{
    return option ? (uint8_t)(1U << (option - OPTIONS)) : 0;
}

static bool is_agreed(const Telnet *telnet, uint8_t code)
{
    return telnet->agreed & bit_of(find_option(code));
}

bool telnet_may_reply(Telnet *telnet)
{
    if (telnet->replies == MAX_REPLIES)
        return false;
    telnet->replies++;
    return true;
}

void telnet_offer_options(Telnet *telnet)
{
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        TELNET_SEND(telnet, IAC, OPTIONS[i].verb, OPTIONS[i].code);
        telnet->asked |= bit_of(&OPTIONS[i]);
    }
}

static uint8_t negation_of(uint8_t verb)
{
    return verb == WILL ? WONT : DONT;
}

/* Only a change that we did not ask for is acknowledged, so no exchange can loop (RFC 1143).
 * To turn an option off is never refused (RFC 854). */
static void settle(Telnet *telnet, const TelnetOption *option, bool wanted)
{
    uint8_t bit = bit_of(option);
    bool asked = telnet->asked & bit;
    telnet->asked &= (uint8_t)~bit;
    if (wanted == (bool)(telnet->agreed & bit) || (wanted && !asked && !telnet_may_reply(telnet)))
        return;
    if (!asked)
        TELNET_SEND(telnet, IAC, wanted ? option->verb : negation_of(option->verb), option->code);
    telnet->agreed ^= bit;
    void (*change)(Telnet *) = wanted ? option->begin : option->end;
    if (change)
        change(telnet);
}

void telnet_negotiate(Telnet *telnet, uint8_t verb, uint8_t code)
{
    bool wanted = verb == WILL || verb == DO;
    uint8_t our_verb = verb == DO || verb == DONT ? WILL : DO;
    const TelnetOption *option = find_option(code);
    if (option && option->verb == our_verb) {
        settle(telnet, option, wanted);
        return;
    }
    if (!wanted || (verb == DO && code == OPTION_ECHO && telnet->input_hidden))
        return;
    /* After Ctrl-C, telnet shows nothing until its timing mark is answered. */
    if ((verb == DO && code == OPTION_TIMING_MARK) || telnet_may_reply(telnet))
        TELNET_SEND(telnet, IAC, negation_of(our_verb), code);
}

Typed telnet_subnegotiate(Telnet *telnet, uint8_t code, Bytes body, Buffer *text)
{
    const TelnetOption *option = find_option(code);
    if (!(telnet->agreed & bit_of(option)) || !body.length)
        return TYPED_NOTHING;
    if (option->read)
        option->read(telnet, body);
    if (code != OPTION_GMCP || memchr(body.data, '\0', body.length) ||
        !text_is_utf8(body.data, body.length))
        return TYPED_NOTHING;
    buffer_add(text, body.data, body.length);
    return TYPED_GMCP;
}

/* No answer is awaited, since TinTin++ gives none to WONT ECHO. */
void telnet_hide_input(Telnet *telnet, bool hidden)
{
    if (hidden != telnet->input_hidden)
        TELNET_SEND(telnet, IAC, hidden ? WILL : WONT, OPTION_ECHO);
    telnet->input_hidden = hidden;
}

void telnet_end_prompt(Telnet *telnet)
{
    TELNET_SEND(telnet, IAC, is_agreed(telnet, OPTION_EOR) ? END_OF_RECORD : GO_AHEAD);
}

void telnet_send_gmcp(Telnet *telnet, const char *package, const char *json)
{
    if (!telnet->client.gmcp)
        return;
    TELNET_SEND(telnet, IAC, SB, OPTION_GMCP);
    buffer_add_text(&telnet->output, package);
    if (json) {
        buffer_add_byte(&telnet->output, ' ');
        buffer_add_text(&telnet->output, json);
    }
    TELNET_SEND(telnet, IAC, SE);
}

void telnet_add_status(Buffer *pairs, const char *name, const char *value)
{
    buffer_add_byte(pairs, MSSP_NAME);
    buffer_add_text(pairs, name);
    buffer_add_byte(pairs, MSSP_VALUE);
    text_add_printable(pairs, value, strlen(value));
}

void telnet_send_status(Telnet *telnet, Bytes pairs)
{
    TELNET_SEND(telnet, IAC, SB, OPTION_MSSP);
    buffer_add(&telnet->output, pairs.data, pairs.length);
    TELNET_SEND(telnet, IAC, SE);
}

void telnet_resume_compression(Telnet *telnet)
{
    if (!telnet->compressor && is_agreed(telnet, OPTION_MCCP2))
        telnet_begin_compression(telnet);
}
