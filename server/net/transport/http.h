/* http.h - the one request of a connection to a web port: for a file, or to become a WebSocket. */
#ifndef FRAY_NET_TRANSPORT_HTTP_H
#define FRAY_NET_TRANSPORT_HTTP_H

#include "fray/net/network.h"

enum { MAX_REQUEST_BYTES = 16384 };

typedef struct HttpRequest HttpRequest;
typedef enum { HTTP_INCOMPLETE, HTTP_ANSWERED, HTTP_UPGRADED } HttpResult;

HttpRequest *http_request_create(void);

/* NULL is allowed. */
void http_request_free(HttpRequest *request);

bool http_request_has_begun(const HttpRequest *request);

/* Consumes `input` up to the end of the request, and then adds the whole response. */
HttpResult http_receive(HttpRequest *request, Bytes *input, const NetworkOptions *site,
                        Buffer *response);

#endif
