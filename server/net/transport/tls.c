#include "tls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <stdlib.h>

#include "fray/base/memory.h"

enum { READ_CHUNK = 4096 };

/* The two pipes are empty between calls, so all streams share them and an idle one has no buffer.
 */
struct Certificate {
    SSL_CTX *context;
    BIO *incoming, *outgoing;
};

struct Tls {
    SSL *stream;
    Buffer unsent;
    bool broken;
};

static bool report(Buffer *error, const char *what, const char *path)
{
    unsigned long code = ERR_get_error();
    const char *why =
        ERR_SYSTEM_ERROR(code) ? strerror(ERR_GET_REASON(code)) : ERR_reason_error_string(code);
    buffer_format(error, "cannot use %s as %s: %s", path, what, why ? why : "it is not valid");
    ERR_clear_error();
    return false;
}

static bool read_pair(SSL_CTX *context, const char *chain_path, const char *key_path, Buffer *error)
{
    /* An empty passphrase keeps OpenSSL from asking for one on the terminal. */
    SSL_CTX_set_default_passwd_cb_userdata(context, "");
    if (SSL_CTX_use_certificate_chain_file(context, chain_path) != 1)
        return report(error, "a PEM certificate", chain_path);
    if (SSL_CTX_use_PrivateKey_file(context, key_path, SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(context) != 1)
        return report(error, "the certificate's PEM key", key_path);
    return true;
}

/* A player connects seldom and stays long, so resuming is not worth a ticket key that would open
 * every recorded stream for as long as the server ran. TLS 1.2 and 1.3 each have their own switch.
 */
static void forbid_resuming(SSL_CTX *context)
{
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(context, SSL_OP_NO_TICKET);
    SSL_CTX_set_num_tickets(context, 0);
}

Certificate *certificate_load(const char *chain_path, const char *key_path, Buffer *error)
{
    ERR_clear_error();
    SSL_CTX *context = SSL_CTX_new(TLS_server_method());
    if (!context)
        report(error, "a PEM certificate", chain_path);
    if (!context || !read_pair(context, chain_path, key_path, error)) {
        SSL_CTX_free(context);
        return NULL;
    }
    /* The system's configuration may ask for more. */
    if (SSL_CTX_get_min_proto_version(context) < TLS1_2_VERSION)
        SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS | SSL_MODE_AUTO_RETRY);
    forbid_resuming(context);
    Certificate *certificate = memory_zeroed(sizeof *certificate);
    *certificate = (Certificate){context, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem())};
    return certificate;
}

void certificate_free(Certificate *certificate)
{
    if (!certificate)
        return;
    SSL_CTX_free(certificate->context);
    BIO_free(certificate->incoming);
    BIO_free(certificate->outgoing);
    free(certificate);
}

Tls *tls_create(const Certificate *certificate)
{
    Tls *tls = memory_zeroed(sizeof *tls);
    tls->stream = SSL_new(certificate->context);
    if (!tls->stream)
        abort();
    BIO_up_ref(certificate->incoming);
    BIO_up_ref(certificate->outgoing);
    SSL_set_bio(tls->stream, certificate->incoming, certificate->outgoing);
    SSL_set_accept_state(tls->stream);
    return tls;
}

void tls_free(Tls *tls)
{
    if (!tls)
        return;
    SSL_free(tls->stream);
    buffer_free(&tls->unsent);
    free(tls);
}

/* Read out, not reset: a reset would wipe the whole of the pipe's memory each time. */
static void drain(BIO *pipe, Buffer *out)
{
    size_t length = BIO_ctrl_pending(pipe);
    if (length && BIO_read_ex(pipe, buffer_reserve(out, length), length, &length))
        out->length += length;
}

bool tls_receive(Tls *tls, Bytes input, Buffer *plain)
{
    SSL *stream = tls->stream;
    size_t length = 0;
    if (tls->broken)
        return false;
    ERR_clear_error(); /* or SSL_get_error() could report another stream's */
    BIO_write(SSL_get_rbio(stream), input.data, (int)input.length);
    while (SSL_read_ex(stream, buffer_reserve(plain, READ_CHUNK), READ_CHUNK, &length))
        plain->length += length;
    int status = SSL_get_error(stream, 0);
    drain(SSL_get_wbio(stream), &tls->unsent);
    /* Whatever was left in the pipe would be read as the next stream's. */
    if (status == SSL_ERROR_WANT_READ && BIO_eof(SSL_get_rbio(stream)))
        return true;
    tls->broken = status != SSL_ERROR_ZERO_RETURN;
    BIO_reset(SSL_get_rbio(stream));
    ERR_clear_error();
    return false;
}

bool tls_is_established(const Tls *tls)
{
    return !tls->broken && SSL_is_init_finished(tls->stream);
}

void tls_send(Tls *tls, Buffer *bytes, bool last)
{
    size_t written = 0;
    if (!tls->broken && bytes->length &&
        !SSL_write_ex(tls->stream, bytes->data, bytes->length, &written)) {
        tls->broken = true;
        ERR_clear_error();
    }
    if (last && tls_is_established(tls) && SSL_shutdown(tls->stream) < 0)
        ERR_clear_error();
    drain(SSL_get_wbio(tls->stream), &tls->unsent);
    buffer_free(bytes);
    *bytes = tls->unsent;
    tls->unsent = (Buffer){0};
}
