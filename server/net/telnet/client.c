/* client.c - what a client says of itself: TTYPE (RFC 1091) with MTTS, NAWS (RFC 1073) and CHARSET
 * (RFC 2066). */
#include <ctype.h>
#include <stdlib.h>

#include "protocol.h"

enum { TYPE_IS = 0, TYPE_SEND = 1, MAX_TYPE_REQUESTS = 3, MAX_TYPE_LENGTH = 40 };
enum { CHARSET_REQUEST = 1, CHARSET_REJECTED = 3 };
enum {
    MTTS_ANSI = 1,
    MTTS_256_COLOURS = 8,
    MTTS_SCREEN_READER = 64,
    MTTS_TRUE_COLOUR = 256,
};

void telnet_ask_type(Telnet *telnet)
{
    if (telnet->type_requests == MAX_TYPE_REQUESTS)
        return;
    telnet->type_requests++;
    TELNET_SEND(telnet, IAC, SB, OPTION_TTYPE, TYPE_SEND, IAC, SE);
}

static void read_abilities(ClientInfo *client, unsigned long abilities)
{
    client->screen_reader = abilities & MTTS_SCREEN_READER;
    if (abilities & MTTS_TRUE_COLOUR)
        client->colours = 1U << 24;
    else if (abilities & MTTS_256_COLOURS)
        client->colours = 256;
    else
        client->colours = abilities & MTTS_ANSI ? 16 : 0;
}

/* The answers are the client's name, its terminal's, and "MTTS" with a set of bits. */
void telnet_read_type(Telnet *telnet, Bytes body)
{
    if (body.data[0] != TYPE_IS)
        return;
    char type[MAX_TYPE_LENGTH + 1] = {0};
    for (size_t i = 1; i < body.length && i <= MAX_TYPE_LENGTH; i++)
        type[i - 1] = (char)(isprint((uint8_t)body.data[i]) ? toupper(body.data[i]) : '?');

    ClientInfo *client = &telnet->client;
    if (!client->name[0])
        memcpy(client->name, type, sizeof client->name - 1);
    if (strncmp(type, "MTTS ", strlen("MTTS ")) == 0)
        read_abilities(client, strtoul(type + strlen("MTTS "), NULL, 10));
    else if (strstr(type, "256COLOR") || strstr(type, "TRUECOLOR"))
        client->colours = 256;
    else if (strcmp(type, "DUMB") == 0)
        client->colours = 0;
    else if (!client->colours && strcmp(type, "UNKNOWN") != 0)
        client->colours = 16;
    telnet->client_changed = true;
    telnet_ask_type(telnet);
}

void telnet_read_window(Telnet *telnet, Bytes body)
{
    const uint8_t *size = (const uint8_t *)body.data;
    if (body.length != 4)
        return;
    telnet->client.width = (uint16_t)(size[0] << 8 | size[1]);
    telnet->client_changed = true;
}

void telnet_ask_charset(Telnet *telnet)
{
    TELNET_SEND(telnet, IAC, SB, OPTION_CHARSET, CHARSET_REQUEST, ';', 'U', 'T', 'F', '-', '8', IAC,
                SE);
}

/* The text is UTF-8 whatever the answer. Only the side that said WILL may make a request. */
void telnet_read_charset(Telnet *telnet, Bytes body)
{
    if (body.data[0] == CHARSET_REQUEST && telnet_may_reply(telnet))
        TELNET_SEND(telnet, IAC, SB, OPTION_CHARSET, CHARSET_REJECTED, IAC, SE);
}
