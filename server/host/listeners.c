/* listeners.c - the ports that players reach. */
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
