/* listeners.c - the ports that players reach, and what the server says of itself. */
#include <inttypes.h>
#include <stdio.h>

#include "fray/log/log.h"
#include "state.h"

static const struct {
    const char *name, *scheme;
    bool web, tls;
} SERVICES[SERVICE_COUNT] = {
    [SERVICE_WEB] = {"the web", "http://", true, false},
    [SERVICE_WEB_TLS] = {"the web over TLS", "https://", true, true},
    [SERVICE_TLS] = {"TLS", "", false, true},
    [SERVICE_TELNET] = {"telnet", "", false, false},
};

extern const EmbeddedFile WEB_FILES[];

NetworkOptions host_network_options(Host *host)
{
    const Settings *settings = host->settings;
    ARRAY_EACH(proxy, settings->proxies)
        address_range_parse(*proxy, arraddnptr(host->proxies, 1));
    ARRAY_EACH(origin, settings->web_origins)
        arrput(host->web_origins, *origin);
    arrput(host->web_origins, NULL);
    return (NetworkOptions){
        .max_connections = (int32_t)settings->max_connections,
        .max_per_address = (int32_t)settings->max_per_address,
        .load_test = settings->load_test,
        .proxies = host->proxies,
        .proxy_count = arrlenu(host->proxies),
        .web_files = WEB_FILES,
        .web_origins = host->web_origins,
    };
}

bool host_load_certificate(void *context, Buffer *error)
{
    const Host *host = context;
    const Settings *settings = host->settings;
    return !settings->tls_cert ||
           network_load_certificate(host->network, settings->tls_cert, settings->tls_key, error);
}

static bool open_service(Host *host, Service service, int64_t port, Buffer *error)
{
    if (port == SETTING_UNSET)
        return true;
    Endpoint endpoint = {host->settings->listen, (int)port, SERVICES[service].web,
                         SERVICES[service].tls};
    int opened = network_listen(host->network, &endpoint, error);
    host->ports[service] = opened > 0 ? opened : 0;
    return opened > 0;
}

/* Nobody asked for this port by number, so the game goes on without it. */
static void open_default_web_port(Host *host)
{
    int64_t port = host->settings->port;
    Buffer error = {0};
    if (!open_service(host, SERVICE_WEB, port == 0 || port == UINT16_MAX ? 0 : port + 1, &error))
        log_warning("Browsers cannot connect: %s. --web-port names another port",
                    buffer_text(&error));
    buffer_free(&error);
}

bool host_listen(Host *host, Buffer *error)
{
    const Settings *settings = host->settings;
    if (!open_service(host, SERVICE_TELNET, settings->port, error) ||
        !open_service(host, SERVICE_TLS, settings->tls_port, error) ||
        !open_service(host, SERVICE_WEB_TLS, settings->web_tls_port, error))
        return false;
    if (!settings->no_web && settings->web_port == SETTING_UNSET)
        open_default_web_port(host);
    return settings->no_web || open_service(host, SERVICE_WEB, settings->web_port, error);
}

static void announce_service(const Host *host, Service service)
{
    const char *address = host->settings->listen;
    bool bracketed = strchr(address, ':') != NULL;
    log_info("Listening for %s on %s%s%s%s:%d%s", SERVICES[service].name, SERVICES[service].scheme,
             bracketed ? "[" : "", address, bracketed ? "]" : "", host->ports[service],
             SERVICES[service].web ? "/" : "");
}

void host_announce(const Host *host)
{
    const Settings *settings = host->settings;
    log_info("Fray %s; rooms: %td, from %s", host->program->version,
             arrlen(host->realm.world->rooms), settings->rooms);
    log_info("Data folder: %s", settings->data);
    if (settings->config)
        log_info("Settings: %s", settings->config);
    if (host->metrics)
        log_info("Listening for metrics on http://127.0.0.1:%d/metrics",
                 metrics_port(host->metrics));
    for (Service service = 0; service < SERVICE_COUNT; service++)
        if (host->ports[service])
            announce_service(host, service);

    bool everywhere = strspn(settings->listen, "*0.:") == strlen(settings->listen);
    log_info("To play: telnet %s %d", everywhere ? "localhost" : settings->listen,
             host->ports[SERVICE_TELNET]);
}

static void report_number(StatusReport *report, const char *name, int64_t number)
{
    char text[sizeof "-9223372036854775808"];
    snprintf(text, sizeof text, "%" PRId64, number);
    status_report_add(report, name, text);
}

void host_report_status(void *context, StatusReport *report)
{
    const Host *host = context;
    const Settings *settings = host->settings;
    const World *world = host->realm.world;
    const Content *content = world->content;
    char codebase[64];
    snprintf(codebase, sizeof codebase, "Fray %s", host->program->version);

    status_report_add(report, "NAME", settings->name);
    report_number(report, "PLAYERS", arrlen(world->players));
    report_number(report, "UPTIME", host->started_at);
    report_number(report, "PORT", host->ports[SERVICE_TELNET]);
    if (host->ports[SERVICE_TLS]) {
        report_number(report, "TLS", host->ports[SERVICE_TLS]);
        report_number(report, "SSL", host->ports[SERVICE_TLS]);
    }
    report_number(report, "ROOMS", arrlen(content->rooms.all));
    report_number(report, "MOBILES", arrlen(content->monsters.all));
    report_number(report, "OBJECTS", arrlen(content->items.all));
    report_number(report, "CLASSES", arrlen(content->classes.all));

    const char *const texts[][2] = {
        {"CODEBASE", codebase},
        {"FAMILY", "Custom"},
        {"HOSTNAME", settings->hostname},
        {"CONTACT", settings->contact},
        {"WEBSITE", settings->website},
        {"ANSI", "1"},
        {"UTF-8", "1"},
        {"XTERM 256 COLORS", "1"},
        {"GMCP", "1"},
        {"MCCP", "1"},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (texts[i][1])
            status_report_add(report, texts[i][0], texts[i][1]);
}
