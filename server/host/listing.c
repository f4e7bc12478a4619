/* listing.c - what the server tells MUD listings of itself (MSSP). */
#include <inttypes.h>
#include <stdio.h>

#include "fray/base/memory.h"
#include "fray/script/loader.h"
#include "state.h"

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
    report_number(report, "OBJECTS", (int64_t)content_own_item_count(content));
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
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i][1])
            status_report_add(report, texts[i][0], texts[i][1]);
}
