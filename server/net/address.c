#include "fray/net/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALL_BITS = 128, IPV4_BITS = 32, IPV4_OFFSET = 12, HOUSEHOLD_BITS = 64 };

static const Address IPV4_PREFIX = {{[10] = 0xff, [11] = 0xff}};

static bool is_ipv4(const Address *address)
{
    return memcmp(address->bytes, IPV4_PREFIX.bytes, IPV4_OFFSET) == 0;
}

Address address_from_bytes(const void *bytes, size_t length)
{
    Address address = IPV4_PREFIX;
    memcpy(address.bytes + sizeof address.bytes - length, bytes, length);
    return address;
}

Address address_of_socket(const struct sockaddr *socket)
{
    const void *any = socket;
    if (socket->sa_family == AF_INET)
        return address_from_bytes(&((const struct sockaddr_in *)any)->sin_addr, IPV4_BITS / 8);
    return address_from_bytes(&((const struct sockaddr_in6 *)any)->sin6_addr, ALL_BITS / 8);
}

bool address_parse(const char *text, Address *address)
{
    Address parsed = IPV4_PREFIX;
    if (inet_pton(AF_INET, text, parsed.bytes + IPV4_OFFSET) != 1 &&
        inet_pton(AF_INET6, text, parsed.bytes) != 1)
        return false;
    *address = parsed;
    return true;
}

AddressText address_text(const Address *address)
{
    AddressText text;
    if (is_ipv4(address))
        inet_ntop(AF_INET, address->bytes + IPV4_OFFSET, text.text, sizeof text.text);
    else
        inet_ntop(AF_INET6, address->bytes, text.text, sizeof text.text);
    return text;
}

bool address_is_loopback(const Address *address)
{
    if (is_ipv4(address))
        return address->bytes[IPV4_OFFSET] == IN_LOOPBACKNET;
    return memcmp(address->bytes, &in6addr_loopback, sizeof address->bytes) == 0;
}

static AddressRange range_around(const Address *address, unsigned prefix_bits)
{
    AddressRange range = {*address, (uint8_t)prefix_bits};
    for (unsigned bit = prefix_bits; bit < ALL_BITS; bit++)
        range.first.bytes[bit / 8] &= (uint8_t) ~(0x80U >> bit % 8);
    return range;
}

AddressRange address_household(const Address *address)
{
    return range_around(address, is_ipv4(address) ? ALL_BITS : HOUSEHOLD_BITS);
}

bool address_range_parse(const char *text, AddressRange *range)
{
    AddressText first = {0};
    Address address;
    size_t length = strcspn(text, "/");
    if (length >= sizeof first.text)
        return false;
    memcpy(first.text, text, length);
    if (!address_parse(first.text, &address))
        return false;

    unsigned long width = strchr(first.text, ':') ? ALL_BITS : IPV4_BITS;
    unsigned long bits = width;
    if (text[length]) {
        const char *digits = text + length + 1;
        bits = strtoul(digits, NULL, 10);
        if (!*digits || digits[strspn(digits, "0123456789")] || bits > width)
            return false;
    }
    *range = range_around(&address, (unsigned)(ALL_BITS - width + bits));
    return true;
}

AddressText address_range_text(const AddressRange *range)
{
    AddressText text = address_text(&range->first);
    size_t length = strlen(text.text);
    if (range->prefix_bits < ALL_BITS)
        snprintf(text.text + length, sizeof text.text - length, "/%d",
                 range->prefix_bits - (is_ipv4(&range->first) ? ALL_BITS - IPV4_BITS : 0));
    return text;
}

bool address_range_contains(const AddressRange *range, const Address *address)
{
    AddressRange around = range_around(address, range->prefix_bits);
    return memcmp(around.first.bytes, range->first.bytes, sizeof address->bytes) == 0;
}
