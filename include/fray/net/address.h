/* address.h - IP addresses and ranges of them. IPv4 is held as ::ffff:a.b.c.d, so a client has
 * one address whichever kind of socket it reached. */
#ifndef FRAY_NET_ADDRESS_H
#define FRAY_NET_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>

typedef struct {
    uint8_t bytes[16];
} Address;

typedef struct {
    Address first;
    uint8_t prefix_bits; /* of all 128 */
} AddressRange;

/* Returned by value, so that `address_text(address).text` can be an argument. */
typedef struct {
    char text[sizeof "ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255/128"];
} AddressText;

/* From 4 or 16 bytes in network order. */
Address address_from_bytes(const void *bytes, size_t length);
Address address_of_socket(const struct sockaddr *socket);

/* False, leaving *address alone, for anything but a numeric address. */
bool address_parse(const char *text, Address *address);
AddressText address_text(const Address *address);
bool address_is_loopback(const Address *address);

/* What counts as one visitor for limits: an IPv4 address, or the /64 around an IPv6 one. */
AddressRange address_household(const Address *address);

/* Reads "192.0.2.7", "192.0.2.0/24" or "2001:db8::/32". False for anything else. */
bool address_range_parse(const char *text, AddressRange *range);

/* Equal ranges give equal text. */
AddressText address_range_text(const AddressRange *range);
bool address_range_contains(const AddressRange *range, const Address *address);

#endif
