/* tls.h - OpenSSL, as bytes in and bytes out. One thread only. */
#ifndef FRAY_NET_TRANSPORT_TLS_H
#define FRAY_NET_TRANSPORT_TLS_H

#include <stdbool.h>

#include "fray/base/buffer.h"

typedef struct Certificate Certificate;
typedef struct Tls Tls;

/* NULL, with the reason added to `error`, unless the files hold a chain and its key. */
Certificate *certificate_load(const char *chain_path, const char *key_path, Buffer *error);

/* The streams that it began go on. NULL is allowed. */
void certificate_free(Certificate *certificate);

Tls *tls_create(const Certificate *certificate);

/* NULL is allowed. */
void tls_free(Tls *tls);

/* Adds what `input` decrypts to. False once the stream has ended or broken. */
bool tls_receive(Tls *tls, Bytes input, Buffer *plain);
bool tls_is_established(const Tls *tls);

/* Replaces plain bytes with all that is to be sent, the handshake's included. */
void tls_send(Tls *tls, Buffer *bytes, bool last);

#endif
