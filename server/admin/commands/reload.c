/* reload.c - reads the world and scripts afresh. The files are read off the game thread, and
 * nothing changes until all of them have proved good. */
#include <malloc.h>
#include <stdlib.h>

#include "fray/action/game.h"
#include "fray/base/memory.h"
#include "fray/log/log.h"
#include "fray/script/loader.h"
#include "table.h"

typedef struct {
    Job job;
    Request *request;
    const char *folder;
    Content *content; /* or NULL */
    LoadReport report;
} Reload;

typedef struct {
    Job job;
    Content *content;
} Disposal;

static void read_files(Job *job)
{
    Reload *reload = CONTAINER_OF(job, Reload, job);
    reload->content = content_load(&(ContentSource){.folder = reload->folder}, &reload->report);
}

static bool may_adopt(const Admin *admin, const Content *next, Buffer *why)
{
    const Living *classless = game_player_left_classless(admin->realm->world, next);
    if (classless) {
        buffer_format(why, "%s is in the game as a %s, and that class would be gone.",
                      classless->name, classless->player->class_def->id);
        return false;
    }
    const AdminHost *host = &admin->options.host;
    return admin_check_scripts(&admin->options, next, why) && host->reload(host->context, why);
}

static void free_content(Job *job)
{
    content_free(CONTAINER_OF(job, Disposal, job)->content);
    malloc_trim(0); /* or the process would keep a second world's worth */
}

static void on_content_freed(Job *job)
{
    free(CONTAINER_OF(job, Disposal, job));
}

/* A large world takes about as long to free as to read. No game refers to this one. */
static void discard(Admin *admin, Content *content)
{
    Disposal *disposal = memory_zeroed(sizeof *disposal);
    *disposal = (Disposal){{.run = free_content, .finish = on_content_freed}, content};
    worker_post(admin->loader, &disposal->job);
}

static void adopt(Admin *admin, Content *next)
{
    Realm *realm = admin->realm;
    Content *old = (Content *)realm->world->content;
    realm_advance(realm);
    view_destroy(realm->view);
    realm->view = view_create(next);
    store_before_reload(realm->store, next);
    game_adopt(realm->world, next);
    store_after_reload(realm->store);
    discard(admin, old);
    game_populate(realm->world);
    start_scripts_run(admin);
    realm_settle(realm);
}

static void on_files_read(Job *job)
{
    Reload *reload = CONTAINER_OF(job, Reload, job);
    Request *request = reload->request;
    Admin *admin = request->admin;
    Content *next = reload->content;
    admin->reloading = false;
    load_report_format(&reload->report, &request->text);
    load_report_free(&reload->report);
    free(reload);

    if (!next || admin->closed || !may_adopt(admin, next, &request->text)) {
        discard(admin, next);
        request_say(request, "%s", "");
        request_refuse(request, "Nothing was reloaded.");
        return;
    }
    adopt(admin, next);
    log_info("Reloaded the world for %s", request_asker(request));
    request_say(request, "Reloaded. Rooms: %td, monsters: %td, items: %zu.",
                arrlen(next->rooms.all), arrlen(next->monsters.all), content_own_item_count(next));
    request_answer(request, NULL);
}

static void reload(Request *request)
{
    Admin *admin = request->admin;
    if (admin->reloading) {
        request_refuse(request, "A reload is already under way.");
        return;
    }
    admin->reloading = true;
    Reload *reading = memory_zeroed(sizeof *reading);
    *reading = (Reload){.job = {.run = read_files, .finish = on_files_read},
                        .request = request,
                        .folder = admin->options.rooms_folder};
    worker_post(admin->loader, &reading->job);
}

const AdminCommand RELOAD_COMMANDS[] = {
    {"reload", "", ROLE_BUILDER, reload, "read the world and scripts afresh", 0},
    {0},
};
