#include "fray/base/memory.h"
#include "net/transport/proxy.h"
#include "unit.h"

#define BYTES(literal) ((Bytes){literal, sizeof(literal) - 1})
#define SIGNATURE "\r\n\r\n\0\r\nQUIT\n"

static bool contains(const char *range_text, const char *text)
{
    AddressRange range;
    Address address;
    assert_true(address_range_parse(range_text, &range) && address_parse(text, &address));
    return address_range_contains(&range, &address);
}

static void a_range_holds_its_addresses_in_either_form(void **state)
{
    assert_true(contains("192.0.2.64/26", "192.0.2.127"));
    assert_true(contains("192.0.2.64/26", "::ffff:192.0.2.64"));
    assert_false(contains("192.0.2.64/26", "192.0.2.128"));
    assert_false(contains("0.0.0.0/0", "2001:db8::1"));
    assert_true(contains("2001:db8::/32", "2001:db8:ffff::1"));
    assert_false(contains("192.0.2.7", "192.0.2.8"));
}

static void what_is_no_range_is_refused(void **state)
{
    static const char *const BAD[] = {
        "",      "Ann", "192.0.2", "192.0.2.0/", "192.0.2.0/33", "192.0.2.0/-1", "192.0.2.0/8x",
        "::/129"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_false(address_range_parse(BAD[i], &(AddressRange){0}));
}

static void an_ipv6_household_is_its_64(void **state)
{
    Address address;
    address_parse("2001:db8:1:2:3:4:5:6", &address);
    AddressRange household = address_household(&address);
    assert_string_equal(address_range_text(&household).text, "2001:db8:1:2::/64");
}

/* The header is followed by "hi". */
static void assert_header_names(Bytes input, const char *client)
{
    Address address;
    address_parse("127.0.0.1", &address);
    for (size_t length = 0; length < input.length - 2; length++)
        assert_int_equal(proxy_read_header(&(Bytes){input.data, length}, &address),
                         PROXY_INCOMPLETE);
    assert_int_equal(proxy_read_header(&input, &address), PROXY_READ);
    assert_string_equal(address_text(&address).text, client);
    assert_string_equal(input.data, "hi");
}

static void a_proxy_header_names_the_client(void **state)
{
    assert_header_names(BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000\r\nhi"), "192.0.2.7");
    assert_header_names(BYTES("PROXY TCP6 2001:db8::7 ::1 5000 4000\r\nhi"), "2001:db8::7");
    assert_header_names(BYTES("PROXY UNKNOWN\r\nhi"), "127.0.0.1");
    assert_header_names(BYTES(SIGNATURE "\x21\x11\0\x0c\xc0\0\2\7\xc0\0\2\1\0\1\0\2hi"),
                        "192.0.2.7");
    assert_header_names(BYTES(SIGNATURE "\x20\0\0\0hi"), "127.0.0.1");
    assert_header_names(BYTES(SIGNATURE "\x20\xff\0\1?hi"), "127.0.0.1");
    assert_header_names(BYTES(SIGNATURE "\x21\x10\0\x0c\xc0\0\2\7\xc0\0\2\1\0\1\0\2hi"),
                        "127.0.0.1");
    assert_header_names(BYTES("PROXY UNKNOWN \0 anything\r\nhi"), "127.0.0.1");
    assert_header_names(BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 0 65535\r\nhi"), "192.0.2.7");
}

static void a_bad_proxy_header_is_refused(void **state)
{
    const Bytes bad[] = {
        BYTES("look\r\n"),
        BYTES("PROXY TCP4 nobody 192.0.2.1 5000 4000\r\n"),
        BYTES("PROXY TCP4 192.0.2.7\r\n"),
        BYTES("PROXY TCP4 2001:db8::7 ::1 5000 4000\r\n"),
        BYTES("PROXY TCP4 192.0.2.7 nobody 5000 4000\r\n"),
        BYTES("PROXY TCP4  192.0.2.7 192.0.2.1 5000 4000\r\n"),
        BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 65536 4000\r\n"),
        BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 5000 0400\r\n"),
        BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000 \r\n"),
        BYTES("PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000\0\r\n"),
        BYTES("PROXY TCP5 ::7 ::1 5000 4000\r\n"),
        BYTES(SIGNATURE "\x21\x41\0\0"),
        BYTES(SIGNATURE "\x21\x03\0\0"),
        BYTES(SIGNATURE "\x21\x21\0\4abcd"),
        BYTES(SIGNATURE "\x31\x11\0\0"),
        BYTES(SIGNATURE "\x21\x11\xff\xff"),
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        Bytes input = bad[i];
        assert_int_equal(proxy_read_header(&input, &(Address){0}), PROXY_INVALID);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_holds_its_addresses_in_either_form),
        cmocka_unit_test(what_is_no_range_is_refused),
        cmocka_unit_test(an_ipv6_household_is_its_64),
        cmocka_unit_test(a_proxy_header_names_the_client),
        cmocka_unit_test(a_bad_proxy_header_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
