#include "venue.h"

#include "fray/action/game.h"
#include "fray/combat/daemon.h"
#include "fray/world/room.h"
#include "names.h"

/* No folder can have this zone's name. */
#define RING_ID "./ring"

static const Controller *find_controller(const Content *content, const char *name, Buffer *problem)
{
    const Controller *built_in = controller_find(name);
    if (built_in)
        return built_in;
    const char **others = NULL;
    for (const Controller *const *controller = CONTROLLERS; *controller; controller++)
        arrput(others, (*controller)->name);
    arrput(others, NULL);
    const Controller *scripted =
        find_named(content, &content->controllers, "controller", name, others, problem);
    arrfree(others);
    return scripted;
}

/* NULL once it has said why. A server would go on under the standard rules, but results under them
 * are not what was asked for. */
static const Controller *controller_of(Content *content, const RoomDef *room, Buffer *problem)
{
    World *world = game_create(content, 0, seconds(1));
    Buffer fault = {0};
    content_catch_fault(content, &fault);
    const Controller *controller = combat_ask_room(world, world->rooms[room->index]);
    content_catch_fault(content, NULL);
    game_destroy(world);
    if (fault.length) {
        buffer_format(problem, "a script failed: %s", buffer_text(&fault));
        controller = NULL;
    }
    buffer_free(&fault);
    return controller;
}

/* NULL if none does. */
static const RoomDef *first_room_to_prefer(const Content *content, const Controller *controller)
{
    World *world = game_create(content, 0, seconds(1));
    const RoomDef *found = NULL;
    ARRAY_EACH(room, world->rooms)
        if (!found && combat_ask_room(world, *room) == controller)
            found = (*room)->def;
    game_destroy(world);
    return found;
}

static const RoomDef *add_ring(Content *content, const RoomDef *model)
{
    const RoomDef *earlier = catalogue_find(&content->rooms, RING_ID);
    RoomDef *ring = arena_zeroed(&content->arena, sizeof *ring);
    *ring = *model;
    ring->id = RING_ID;
    ring->index = earlier ? earlier->index : (uint32_t)arrlen(content->rooms.all);
    ring->pvp = true;
    ring->peaceful = false;
    memset(ring->exits, 0, sizeof ring->exits);
    catalogue_put(&content->rooms, RING_ID, ring);
    return ring;
}

bool venue_prepare(Venue *venue, Content *content, const StudyRequest *request, Buffer *problem)
{
    *venue = (Venue){0};
    if (request->controller) {
        venue->controller = find_controller(content, request->controller, problem);
        if (!venue->controller)
            return false;
    }
    if (request->room) {
        venue->room = find_named(content, &content->rooms, "room", request->room, NULL, problem);
        if (!venue->room)
            return false;
    }
    if (venue->controller && !venue->room)
        venue->room = first_room_to_prefer(content, venue->controller);
    if (!venue->controller)
        venue->controller =
            venue->room ? controller_of(content, venue->room, problem) : CONTROLLERS[0];
    if (!venue->controller)
        return false;
    venue->room = add_ring(content, venue->room ? venue->room : content->start_rooms[0]);
    return true;
}
