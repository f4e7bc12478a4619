/* A PROXY header is never judged before it is whole, and whatever follows it is left alone. */
#include "net/transport/proxy.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes rest = {(const char *)data, size};
    Address client = {0};
    if (proxy_read_header(&rest, &client) != PROXY_READ) {
        REQUIRE(rest.length == size && memcmp(&client, &(Address){0}, sizeof client) == 0);
        return 0;
    }

    size_t length = size - rest.length;
    Address again = {0};
    REQUIRE(length > 0 && length <= size);
    for (size_t part = 0; part <= length; part++) {
        ProxyResult result = proxy_read_header(&(Bytes){(const char *)data, part}, &again);
        REQUIRE(result == (part < length ? PROXY_INCOMPLETE : PROXY_READ));
    }
    REQUIRE(memcmp(&client, &again, sizeof client) == 0);
    REQUIRE(address_parse(address_text(&client).text, &again));
    REQUIRE(memcmp(&client, &again, sizeof client) == 0);
    return 0;
}
