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
    uv_work_t work;
    Request *request;
    const char *folder;
    Content *content; /* or NULL */
    LoadReport report;
} Reload;

static void read_files(uv_work_t *work)
{
    Reload *reload = CONTAINER_OF(work, Reload, work);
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

static void free_content(uv_work_t *work)
{
    content_free(work->data);
    malloc_trim(0); /* or each thread of the pool would keep a world's worth */
}

static void on_content_freed(uv_work_t *work, int status)
{
    free(work);
}

/* A large world takes about as long to free as to read. No game refers to this one. */
static void discard(uv_loop_t *loop, Content *content)
{
    uv_work_t *work = memory_zeroed(sizeof *work);
    work->data = content;
    uv_queue_work(loop, work, free_content, on_content_freed);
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
    discard(realm->loop, old);
    game_populate(realm->world);
    start_scripts_run(admin);
    realm_settle(realm);
}

static void on_files_read(uv_work_t *work, int status)
{
    Reload *reload = CONTAINER_OF(work, Reload, work);
    Request *request = reload->request;
    Admin *admin = request->admin;
    Content *next = reload->content;
    admin->reloading = false;
    load_report_format(&reload->report, &request->text);
    load_report_free(&reload->report);
    free(reload);

    if (!next || admin->closed || !may_adopt(admin, next, &request->text)) {
        discard(admin->realm->loop, next);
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
    Reload *job = memory_zeroed(sizeof *job);
    *job = (Reload){.request = request, .folder = admin->options.rooms_folder};
    uv_queue_work(admin->realm->loop, &job->work, read_files, on_files_read);
}

const AdminCommand RELOAD_COMMANDS[] = {
    {"reload", "", ROLE_BUILDER, reload, "read the world and scripts afresh", 0},
    {0},
};
