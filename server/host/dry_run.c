/* dry_run.c - tries all that a start would, short of ports and of changing the data folder. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/script/loader.h"
#include "state.h"

/* Raised when a new binary could no longer read an old one's hand-over. */
enum { HANDOVER_FORMAT = 1 };

char *host_readiness(const Settings *settings)
{
    const struct {
        const char *name;
        int64_t port;
    } ports[] = {
        {"telnet", settings->port},
        {"web", settings->no_web ? SETTING_UNSET : settings->web_port},
        {"TLS", settings->tls_port},
        {"web TLS", settings->web_tls_port},
        {"metrics", settings->metrics_port},
    };
    Buffer line = {0};
    buffer_format(&line, READY_TO_SERVE " %s on %s", settings->data, settings->listen);
    for (size_t i = 0; i < COUNT_OF(ports); i++)
        if (ports[i].port != SETTING_UNSET)
            buffer_format(&line, ", %s port %" PRId64, ports[i].name, ports[i].port);
    buffer_format(&line, "%s (restart format %d)", settings->load_test ? ", as a load test" : "",
                  HANDOVER_FORMAT);
    return line.data;
}

bool host_dry_run(const Settings *settings, const Program *program, Buffer *error)
{
    Content *content = host_load_world(settings, error);
    AdminOptions scripts = {.scripts_folder = program->scripts_folder,
                            .start_scripts = settings->scripts};
    bool ready = content && admin_check_scripts(&scripts, content, error) &&
                 network_check_host(settings->listen, settings->load_test, error) &&
                 (!settings->tls_cert ||
                  network_check_certificate(settings->tls_cert, settings->tls_key, error)) &&
                 store_check(settings->data, error);
    content_free(content);
    if (ready) {
        char *line = host_readiness(settings);
        puts(line);
        free(line);
    }
    return ready;
}
