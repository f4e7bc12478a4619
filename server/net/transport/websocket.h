/* websocket.h - a telnet stream in WebSocket frames (RFC 6455), as bytes in and bytes out. */
#ifndef FRAY_NET_TRANSPORT_WEBSOCKET_H
#define FRAY_NET_TRANSPORT_WEBSOCKET_H

#include <stdbool.h>

#include "fray/base/buffer.h"

enum { MAX_WEBSOCKET_MESSAGE = 65536 };

typedef struct WebSocket WebSocket;

WebSocket *websocket_create(void);

/* NULL is allowed. */
void websocket_free(WebSocket *socket);

/* Adds the content of each whole message. False once the stream has ended or broken. */
bool websocket_receive(WebSocket *socket, Bytes input, Buffer *content);

/* Replaces the bytes with their frame, and any pong or close that is due. */
void websocket_send(WebSocket *socket, Buffer *bytes, bool last);

#endif
