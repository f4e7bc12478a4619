#include "proxy.h"

#include <arpa/inet.h>
#include <ctype.h>

#include "fray/base/numbers.h"

enum { MAX_TEXT_HEADER = 107, BINARY_PREAMBLE = 16, MAX_BINARY_HEADER = 4096 };
enum { COMMAND_LOCAL = 0x20, COMMAND_PROXY = 0x21 };
enum { FAMILY_UNKNOWN, FAMILY_IPV4, FAMILY_IPV6, FAMILY_UNIX };
enum { TRANSPORT_UNKNOWN, TRANSPORT_STREAM, TRANSPORT_DATAGRAM };
enum { PORT_BYTES = 2 };

static const char TEXT_SIGNATURE[] = "PROXY ";
static const char BINARY_SIGNATURE[] = "\r\n\r\n\0\r\nQUIT\n";

static bool may_begin(Bytes input, const char *signature, size_t length)
{
    return memcmp(input.data, signature, input.length < length ? input.length : length) == 0;
}

static bool is_address(int family, const char *word)
{
    return word && inet_pton(family, word, &(struct in6_addr){0}) == 1;
}

static bool is_port(const char *word)
{
    return word && isdigit((uint8_t)word[0]) && (word[0] != '0' || !word[1]) &&
           parse_integer(word, 0, UINT16_MAX, &(int64_t){0});
}

/* "TCP4 source destination port port", with exactly one space between them. */
static bool read_endpoints(char *words, Address *client)
{
    const char *protocol = strsep(&words, " ");
    const char *source = strsep(&words, " ");
    int family = strcmp(protocol, "TCP4") == 0 ? AF_INET : AF_INET6;
    return (family == AF_INET || strcmp(protocol, "TCP6") == 0) && is_address(family, source) &&
           is_address(family, strsep(&words, " ")) && is_port(strsep(&words, " ")) &&
           is_port(words) && address_parse(source, client);
}

static ProxyResult read_text(Bytes *input, Address *client)
{
    size_t searched = input->length < MAX_TEXT_HEADER ? input->length : MAX_TEXT_HEADER;
    const char *end = memmem(input->data, searched, "\r\n", strlen("\r\n"));
    if (!end)
        return searched < MAX_TEXT_HEADER ? PROXY_INCOMPLETE : PROXY_INVALID;
    size_t length = (size_t)(end - input->data);
    char line[MAX_TEXT_HEADER] = {0};
    memcpy(line, input->data, length);

    char *words = line + strlen(TEXT_SIGNATURE);
    bool is_unknown = strncmp(words, "UNKNOWN", strlen("UNKNOWN")) == 0;
    if (!is_unknown && (strlen(line) != length || !read_endpoints(words, client)))
        return PROXY_INVALID;
    bytes_skip(input, length + strlen("\r\n"));
    return PROXY_READ;
}

/* `block` begins at the addresses. Of the valid kinds, only IP's name a client. */
static bool read_addresses(uint8_t kind, Bytes block, Address *client)
{
    uint8_t family = kind >> 4;
    uint8_t transport = kind & 0xf;
    if (family > FAMILY_UNIX || transport > TRANSPORT_DATAGRAM)
        return false;
    if (family == FAMILY_UNKNOWN || family == FAMILY_UNIX || transport == TRANSPORT_UNKNOWN)
        return true;
    size_t size = family == FAMILY_IPV4 ? sizeof(struct in_addr) : sizeof(struct in6_addr);
    if (block.length < 2 * (size + PORT_BYTES))
        return false;
    *client = address_from_bytes(block.data, size);
    return true;
}

static ProxyResult read_binary(Bytes *input, Address *client)
{
    if (input->length < BINARY_PREAMBLE)
        return PROXY_INCOMPLETE;
    const uint8_t *header = (const uint8_t *)input->data;
    uint8_t command = header[12];
    Bytes block = {input->data + BINARY_PREAMBLE, (size_t)(header[14] << 8 | header[15])};
    size_t length = BINARY_PREAMBLE + block.length;
    if ((command != COMMAND_LOCAL && command != COMMAND_PROXY) || length > MAX_BINARY_HEADER)
        return PROXY_INVALID;
    if (input->length < length)
        return PROXY_INCOMPLETE;
    if (command == COMMAND_PROXY && !read_addresses(header[13], block, client))
        return PROXY_INVALID;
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
