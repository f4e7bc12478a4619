#include "proxy.h"

#include <stdio.h>

enum { MAX_TEXT_HEADER = 107, BINARY_PREAMBLE = 16, MAX_BINARY_HEADER = 4096 };
enum { COMMAND_LOCAL = 0x20, COMMAND_PROXY = 0x21, FAMILY_IPV4 = 1, FAMILY_IPV6 = 2 };
enum { PORT_BYTES = 2 };

static const char TEXT_SIGNATURE[] = "PROXY ";
static const char BINARY_SIGNATURE[] = "\r\n\r\n\0\r\nQUIT\n";

static bool may_begin(Bytes input, const char *signature, size_t length)
{
    return memcmp(input.data, signature, input.length < length ? input.length : length) == 0;
}

/* "PROXY TCP4 source destination port port", or "PROXY UNKNOWN" and anything. */
static ProxyResult read_text(Bytes *input, Address *client)
{
    char line[MAX_TEXT_HEADER + 1] = {0};
    memcpy(line, input->data, input->length < MAX_TEXT_HEADER ? input->length : MAX_TEXT_HEADER);
    char *end = strstr(line, "\r\n");
    if (!end)
        return input->length < MAX_TEXT_HEADER ? PROXY_INCOMPLETE : PROXY_INVALID;
    *end = '\0';

    char source[46];
    int matched = 0;
    bool names_client =
        sscanf(line, "PROXY TCP%*1[46] %45s %*s %*5[0-9] %*5[0-9]%n", source, &matched) == 1 &&
        line + matched == end && address_parse(source, client);
    if (!names_client && strncmp(line, "PROXY UNKNOWN", strlen("PROXY UNKNOWN")) != 0)
        return PROXY_INVALID;
    bytes_skip(input, (size_t)(end - line) + strlen("\r\n"));
    return PROXY_READ;
}

static ProxyResult read_binary(Bytes *input, Address *client)
{
    if (input->length < BINARY_PREAMBLE)
        return PROXY_INCOMPLETE;
    const uint8_t *header = (const uint8_t *)input->data;
    uint8_t command = header[12];
    uint8_t family = header[13] >> 4;
    size_t length = BINARY_PREAMBLE + (size_t)(header[14] << 8 | header[15]);
    if ((command != COMMAND_LOCAL && command != COMMAND_PROXY) || length > MAX_BINARY_HEADER)
        return PROXY_INVALID;
    if (input->length < length)
        return PROXY_INCOMPLETE;

    if (command == COMMAND_PROXY && (family == FAMILY_IPV4 || family == FAMILY_IPV6)) {
        size_t address_size = family == FAMILY_IPV4 ? 4 : 16;
        if (length < BINARY_PREAMBLE + 2 * (address_size + PORT_BYTES))
            return PROXY_INVALID;
        *client = address_from_bytes(header + BINARY_PREAMBLE, address_size);
    }
    bytes_skip(input, length);
    return PROXY_READ;
}

ProxyResult proxy_read_header(Bytes *input, Address *client)
{
    if (!input->length)
        return PROXY_INCOMPLETE;
    if (may_begin(*input, TEXT_SIGNATURE, sizeof TEXT_SIGNATURE - 1))
        return read_text(input, client);
    if (may_begin(*input, BINARY_SIGNATURE, sizeof BINARY_SIGNATURE - 1))
        return read_binary(input, client);
    return PROXY_INVALID;
}
