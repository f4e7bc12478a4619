/* proxy.h - the PROXY protocol, versions 1 and 2, by which a proxy names the real client. */
#ifndef FRAY_NET_TRANSPORT_PROXY_H
#define FRAY_NET_TRANSPORT_PROXY_H

#include "fray/base/buffer.h"
#include "fray/net/address.h"

typedef enum { PROXY_INCOMPLETE, PROXY_READ, PROXY_INVALID } ProxyResult;

/* On PROXY_READ it skips the header and, unless the proxy speaks for itself, sets *client. */
ProxyResult proxy_read_header(Bytes *input, Address *client);

#endif
