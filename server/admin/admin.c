#include <stdlib.h>
#include <time.h>

#include "fray/base/memory.h"
#include "request.h"

Admin *admin_create(Realm *realm, Sessions *sessions, const AdminOptions *options)
{
    Admin *admin = memory_zeroed(sizeof *admin);
    *admin = (Admin){
        .realm = realm, .sessions = sessions, .options = *options, .started_at = time(NULL)};
    admin->loader = worker_start(realm->loop);
    uv_timer_init(realm->loop, &admin->errands);
    uv_timer_init(realm->loop, &admin->script_answers);
    uv_timer_init(realm->loop, &admin->countdown);
    uv_pipe_init(realm->loop, &admin->listener, false);
    sessions_set_hooks(sessions, &(SessionHooks){.context = admin,
                                                 .refusal = ban_refusal,
                                                 .admin_command = run_typed_command});
    return admin;
}

bool admin_open(Admin *admin, Buffer *error)
{
    if (!admin_check_scripts(&admin->options, admin->realm->world->content, error) ||
        !control_socket_open(admin, error))
        return false;
    realm_advance(admin->realm);
    start_scripts_run(admin);
    realm_settle(admin->realm);
    return true;
}

void admin_run(Admin *admin, const char *command)
{
    Asker asker = {.origin = FROM_SERVER, .role = ROLE_ADMIN, .deliver = request_log_failure};
    request_start(admin, &asker, (const char *const[]){command, NULL});
}

void admin_close(Admin *admin)
{
    admin->closed = true;
    sessions_set_hooks(admin->sessions, &(SessionHooks){0});
    LIST_EACH(request, admin->requests)
        request->asker.deliver = NULL;
    control_socket_close(admin);
    uv_close((uv_handle_t *)&admin->errands, NULL);
    uv_close((uv_handle_t *)&admin->script_answers, NULL);
    uv_close((uv_handle_t *)&admin->countdown, NULL);
}

void admin_stop_loader(Admin *admin)
{
    worker_stop(admin->loader);
}

void admin_destroy(Admin *admin)
{
    while (admin->requests)
        request_free(admin->requests);
    script_calls_free(admin);
    buffer_free(&admin->ban_notice);
    free(admin);
}
