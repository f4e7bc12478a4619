#include "fray/host/settings.h"

#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/net/address.h"

enum { MAX_PORT = 65535, DAY_SECONDS = 86400, MANY = 1000000 };

#define SETTING(name, kind, field, placeholder, help, min, max)            \
    {                                                                      \
        name, kind, offsetof(Settings, field), placeholder, help, min, max \
    }
#define SWITCH(name, field, help) SETTING(name, OPTION_SWITCH, field, NULL, help, 0, 0)
#define TEXT(name, field, what, help) SETTING(name, OPTION_TEXT, field, what, help, 0, 0)
#define LIST(name, field, what, help) SETTING(name, OPTION_LIST, field, what, help, 0, 0)
#define NUMBER(name, field, min, max, help) SETTING(name, OPTION_NUMBER, field, "N", help, min, max)
#define PORT(name, field, help) NUMBER(name, field, 0, MAX_PORT, help)

/* In the file, a FILE or DIR is taken from the file's own folder. */
const Option SETTING_OPTIONS[] = {
    TEXT("config", config, "FILE", "the settings file (settings.lua in the data folder)"),
    TEXT("rooms", rooms, "DIR", ROOMS_HELP),
    TEXT("data", data, "DIR", DATA_HELP),
    TEXT("name", name, "TEXT", "the game's name (Fray)"),

    TEXT("listen", listen, "ADDR", "the address to serve on; * is all (127.0.0.1)"),
    PORT("port", port, "the telnet port; 0 is any free one (4000)"),
    PORT("web-port", web_port, "the port for browsers (the telnet port + 1)"),
    SWITCH("no-web", no_web, "open no plain port for browsers"),
    PORT("tls-port", tls_port, "a port for telnet over TLS"),
    PORT("web-tls-port", web_tls_port, "a port for browsers over TLS alone"),
    TEXT("tls-cert", tls_cert, "FILE", "the certificate chain, in PEM"),
    TEXT("tls-key", tls_key, "FILE", "its private key, in PEM"),
    PORT("metrics-port", metrics_port, "a port on 127.0.0.1 for Prometheus"),
    LIST("proxies", proxies, "RANGE", "a peer that sends PROXY headers; may be repeated"),
    LIST("web-origins", web_origins, "URL", "another site that may connect; may be repeated"),
    TEXT("hostname", hostname, "TEXT", "the server's public name, for MUD listings"),
    TEXT("contact", contact, "TEXT", "the owner's email address, for MUD listings"),
    TEXT("website", website, "URL", "the game's site, for MUD listings"),

    NUMBER("round-ms", round_ms, 1, 600000, "the length of a combat round (2000)"),
    NUMBER("seed", seed, 0, INT64_MAX, "the seed of the dice (random)"),
    LIST("scripts", scripts, "FILE", "a script to run at the start; may be repeated"),

    NUMBER("max-connections", max_connections, 1, MANY, "the most connections in all"),
    NUMBER("max-per-address", max_per_address, 1, MANY, "the most connections from one address"),
    NUMBER("login-seconds", login_seconds, 1, DAY_SECONDS, "the time for each login answer (60)"),
    NUMBER("link-dead-seconds", link_dead_seconds, 0, DAY_SECONDS,
           "how long a body with no link stays (60)"),
    NUMBER("recordings-mb", recordings_mb, 0, MANY, "disk for recorded fights; 0 is off (256)"),
    NUMBER("recordings-days", recordings_days, 1, 36500, "how long a recorded fight is kept (30)"),

    SWITCH("load-test", load_test, "no rate limits, cheap hashes; loopback only"),
    SWITCH("dry-run", dry_run, "check the settings and the world, then exit"),
    {0},
};

Settings settings_defaults(void)
{
    return (Settings){
        .name = "Fray",
        .listen = "127.0.0.1",
        .port = 4000,
        .web_port = SETTING_UNSET,
        .tls_port = SETTING_UNSET,
        .web_tls_port = SETTING_UNSET,
        .metrics_port = SETTING_UNSET,
        .round_ms = 2000,
        .seed = SETTING_UNSET,
        .login_seconds = 60,
        .link_dead_seconds = 60,
        .recordings_mb = 256,
        .recordings_days = 30,
    };
}

static bool refuse(Buffer *error, const char *why)
{
    buffer_add_text(error, why);
    return false;
}

static bool has_a_port_twice(const Settings *settings)
{
    const int64_t ports[] = {settings->port, settings->no_web ? 0 : settings->web_port,
                             settings->tls_port, settings->web_tls_port, settings->metrics_port};
    for (size_t i = 0; i < COUNT_OF(ports); i++)
        for (size_t j = 0; j < i; j++)
            if (ports[i] > 0 && ports[i] == ports[j])
                return true;
    return false;
}

/* As a browser sends it: anything else would never match. */
static bool is_origin(const char *text)
{
    const char *host = strstr(text, "://");
    return host && !strchr(host + strlen("://"), '/');
}

bool settings_check(const Settings *settings, Buffer *error)
{
    bool wants_tls = settings->tls_port != SETTING_UNSET || settings->web_tls_port != SETTING_UNSET;
    if (!settings->tls_cert != !settings->tls_key)
        return refuse(error, "--tls-cert and --tls-key go together");
    if (wants_tls && !settings->tls_cert)
        return refuse(error, "a TLS port needs --tls-cert and --tls-key");
    if (!wants_tls && settings->no_web && settings->tls_cert)
        return refuse(error, "a certificate needs --tls-port or --web-tls-port");
    if (has_a_port_twice(settings))
        return refuse(error, "two of the ports have the same number");
    ARRAY_EACH(origin, settings->web_origins)
        if (!is_origin(*origin))
            return refuse(error, "--web-origins takes a site such as https://example.org, with no "
                                 "path and no / at the end");
    ARRAY_EACH(proxy, settings->proxies) {
        if (!address_range_parse(*proxy, &(AddressRange){0})) {
            buffer_format(error,
                          "--proxies takes an address or a range such as 10.0.0.0/8, not '%s'",
                          *proxy);
            return false;
        }
    }
    return true;
}

void settings_free(Settings *settings)
{
    arrfree(settings->proxies);
    arrfree(settings->web_origins);
    arrfree(settings->scripts);
    arena_free(&settings->text);
}
