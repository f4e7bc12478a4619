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

/* Whichever of the room and the controller is known gives the other. */
static void complete(Venue *venue, const Content *content)
{
    World *world = game_create(content, 0, seconds(1));
    if (venue->room && !venue->controller)
        venue->controller = combat_ask_room(world, world->rooms[venue->room->index]);
    ARRAY_EACH(room, world->rooms)
        if (!venue->room && combat_ask_room(world, *room) == venue->controller)
            venue->room = (*room)->def;
    game_destroy(world);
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
    if (venue->room || venue->controller)
        complete(venue, content);
    if (!venue->controller)
        venue->controller = CONTROLLERS[0];
    venue->room = add_ring(content, venue->room ? venue->room : content->start_rooms[0]);
    return true;
}
