/* news.c - Comm.Channel.Text and Fray.Fight.Blow: the messages that each tell of one event. */
#include "gmcp.h"

/* The event's first line, as this player reads it but with no colour or wrapping. */
static void write_text(Buffer *json, const Session *session, const Event *event)
{
    TextScreen page = text_screen();
    view_say_as(realm_of(session)->view, &page.screen, event, session->body->id);
    page.text.length = strcspn(buffer_text(&page.text), "\r");
    write_string(json, "text", buffer_text(&page.text));
    buffer_free(&page.text);
}

static void write_speech(Buffer *json, const Event *speech)
{
    write_string(json, "channel", speech->detail);
    write_string(json, "talker", speech->actor.name);
}

static void write_blow(Buffer *json, const Event *blow)
{
    bool hit = blow->kind == EVENT_DAMAGE;
    gmcp_write_id(json, "attacker", blow->actor.id);
    gmcp_write_id(json, "target", blow->target.id);
    write_flag(json, "hit", hit);
    write_number(json, "damage", hit ? blow->amount : 0);
}

static const struct {
    const char *package;
    Module module;
    void (*write)(Buffer *json, const Event *event);
} NEWS[EVENT_KIND_COUNT] = {
    [EVENT_SPEECH] = {"Comm.Channel.Text", MODULE_COMM, write_speech},
    [EVENT_MISS] = {"Fray.Fight.Blow", MODULE_FIGHT, write_blow},
    [EVENT_DAMAGE] = {"Fray.Fight.Blow", MODULE_FIGHT, write_blow},
};

void gmcp_send_news(Gmcp *gmcp, const Event *event, Buffer *shared)
{
    if (!NEWS[event->kind].package || !gmcp_wants(gmcp, NEWS[event->kind].module))
        return;
    Buffer *json = shared ? shared : gmcp_draft(gmcp);
    if (!json->length) {
        write_opening(json, NULL, '{');
        NEWS[event->kind].write(json, event);
        write_text(json, gmcp->session, event);
        write_closing(json, '}');
    }
    gmcp_send_written(gmcp, NEWS[event->kind].package, json);
}
