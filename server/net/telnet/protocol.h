/* protocol.h - telnet's numbers, and what the files of this folder share. */
#ifndef FRAY_NET_TELNET_PROTOCOL_H
#define FRAY_NET_TELNET_PROTOCOL_H

#include "telnet.h"

enum {
    END_OF_RECORD = 239,
    SE = 240,
    INTERRUPT = 244,
    ARE_YOU_THERE = 246,
    ERASE_CHARACTER = 247,
    ERASE_LINE = 248,
    GO_AHEAD = 249,
    SB = 250,
    WILL = 251,
    WONT = 252,
    DO = 253,
    DONT = 254,
    IAC = 255,
};

enum {
    OPTION_ECHO = 1,
    OPTION_TIMING_MARK = 6,
    OPTION_TTYPE = 24,
    OPTION_EOR = 25,
    OPTION_NAWS = 31,
    OPTION_CHARSET = 42,
    OPTION_MSSP = 70,
    OPTION_MCCP2 = 86,
    OPTION_GMCP = 201,
};

#define TELNET_SEND(telnet, ...)                                  \
    buffer_add(&(telnet)->output, (const uint8_t[]){__VA_ARGS__}, \
               sizeof((const uint8_t[]){__VA_ARGS__}))

/* options.c */

void telnet_negotiate(Telnet *telnet, uint8_t verb, uint8_t code);
Typed telnet_subnegotiate(Telnet *telnet, uint8_t code, Bytes body, Buffer *text);

/* False once the client has had more answers than any real one needs. */
bool telnet_may_reply(Telnet *telnet);

/* client.c: what a client says of itself. */

void telnet_ask_type(Telnet *telnet);
void telnet_read_type(Telnet *telnet, Bytes body);
void telnet_read_window(Telnet *telnet, Bytes body);
void telnet_ask_charset(Telnet *telnet);
void telnet_read_charset(Telnet *telnet, Bytes body);

/* output.c */

void telnet_begin_compression(Telnet *telnet);

#endif
