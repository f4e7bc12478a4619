#include <malloc.h>
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

#include "fray/action/game.h"
#include "fray/log/log.h"
#include "fray/script/loader.h"
#include "state.h"

enum { MEGABYTE = 1 << 20, DAY = 86400, LARGE_BLOCK = 128 * 1024 };

Content *host_load_world(const Settings *settings, Buffer *error)
{
    LoadReport report = {0};
    ContentSource source = {.folder = settings->rooms};
    Content *content = content_load(&source, &report);
    if (!content) {
        buffer_format(error, "the world in %s cannot be loaded:", settings->rooms);
        ARRAY_EACH(fault, report.faults)
            buffer_format(error, "\n%s", *fault);
    } else if (arrlen(report.warnings)) {
        log_warning("The world has warnings, which 'fray check' lists: %td",
                    arrlen(report.warnings));
    }
    load_report_free(&report);
    return content;
}

static void on_event(void *context, const Event *event)
{
    Realm *realm = &((Host *)context)->realm;
    view_deliver(realm->view, realm->world, event);
    if (realm->recorder)
        recorder_hear(realm->recorder, event);
}

static uint64_t choose_seed(const Settings *settings)
{
    uint64_t seed = (uint64_t)settings->seed;
    if (settings->seed == SETTING_UNSET)
        randombytes_buf(&seed, sizeof seed);
    return seed;
}

static bool open_realm(Host *host, Buffer *error)
{
    const Settings *settings = host->settings;
    Realm *realm = &host->realm;
    realm->loop = &host->loop;
    Content *content = host_load_world(settings, error);
    if (!content)
        return false;
    realm->store = store_open(&host->loop, settings->data, error);
    if (!realm->store) {
        content_free(content);
        return false;
    }
    realm->world = game_create(content, choose_seed(settings), settings->round_ms);
    realm->world->sink = on_event;
    realm->world->sink_context = host;
    realm->view = view_create(content);
    realm->passwords = passwords_create(&host->loop, settings->load_test);
    store_attach(realm->store, realm->world);
    Retention retention = {settings->recordings_mb * MEGABYTE, settings->recordings_days * DAY};
    realm->recorder = recorder_open(&host->loop, realm->world, settings->data, retention);
    game_populate(realm->world);
    realm_start_clock(realm);
    return true;
}

static void open_sessions(Host *host)
{
    const Settings *settings = host->settings;
    SessionOptions options = {
        .game_name = settings->name,
        .login_patience = seconds(settings->login_seconds),
        .link_dead_grace = seconds(settings->link_dead_seconds),
        .load_test = settings->load_test,
        .report_status = host_report_status,
        .status_context = host,
    };
    host->sessions = sessions_create(&host->realm, &options);
    NetworkHandlers handlers = sessions_handlers(host->sessions);
    NetworkOptions network_options = host_network_options(host);
    host->network = network_create(&host->loop, &handlers, &network_options);
}

static void open_admin(Host *host)
{
    AdminOptions options = {
        .version = host->program->version,
        .data_folder = host->settings->data,
        .rooms_folder = host->settings->rooms,
        .scripts_folder = host->program->scripts_folder,
        .start_scripts = host->settings->scripts,
        .host = {host, host_shut_down, host_restart, host_load_certificate, host_add_metrics},
    };
    host->admin = admin_create(&host->realm, host->sessions, &options);
    uv_timer_init(&host->loop, &host->restart_timer);
}

static bool start(Host *host, Buffer *error)
{
    if (!open_realm(host, error))
        return false;
    open_sessions(host);
    open_admin(host);
    host_take_over(host);
    if (!host_load_certificate(host, error) || !host_listen(host, error) ||
        !metrics_listen(host, error) || !admin_open(host->admin, error))
        return false;
    host_announce(host);
    return true;
}

/* Stops all that could change the world, and writes it out. False if that write failed. */
static bool close_realm(Host *host)
{
    Realm *realm = &host->realm;
    probe_cancel(host);
    uv_close((uv_handle_t *)&host->restart_timer, NULL);
    admin_close(host->admin);
    metrics_close(host->metrics);
    realm_stop_clock(realm);
    sessions_hang_up(host->sessions);
    recorder_close(realm->recorder);
    realm->recorder = NULL;
    network_destroy(host->network);
    passwords_destroy(realm->passwords);
    Store *store = realm->store;
    realm->store = NULL;
    bool saved = store_close(store);
    admin_stop_loader(host->admin);
    return saved;
}

static void free_realm(Host *host)
{
    World *world = host->realm.world;
    Content *content = (Content *)world->content;
    free(host->restart.binary);
    admin_destroy(host->admin);
    sessions_destroy(host->sessions);
    game_destroy(world);
    view_destroy(host->realm.view);
    content_free(content);
    arrfree(host->proxies);
    arrfree(host->web_origins);
}

bool host_run(const Settings *settings, const Program *program, Buffer *error)
{
    Host host = {.settings = settings, .program = program, .started_at = time(NULL)};
    if (sodium_init() < 0 || uv_loop_init(&host.loop) != 0) {
        buffer_add_text(error, "the system gave no random numbers or no event loop");
        return false;
    }
    /* Left alone, glibc raises this limit after one large block, and then keeps what is freed. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    host_watch_signals(&host);
    bool started = start(&host, error);
    if (started)
        uv_run(&host.loop, UV_RUN_DEFAULT);

    bool saved = !host.realm.world || close_realm(&host);
    host_unwatch_signals(&host);
    uv_run(&host.loop, UV_RUN_DEFAULT);
    if (host.realm.world)
        free_realm(&host);
    uv_loop_close(&host.loop);

    if (started && saved)
        log_info("Saved and stopped");
    else if (started)
        buffer_add_text(error, "stopped, but the latest changes could not be saved");
    return started && saved;
}
