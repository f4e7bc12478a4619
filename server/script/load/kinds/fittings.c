/* fittings.c - what both rooms and items may have: doors or lids, and details to look at. */
#include "load/kinds.h"

static const Field DOOR_FIELDS[] = {
    FIELD(DoorDef, "name", name, TEXT),
    FIELD(DoorDef, "key", key, REFERENCE(ITEM_KIND)),
    FIELD(DoorDef, "state", state, CHOICE(DOOR_STATE_NAMES)),
    {0},
};

const Shape DOOR_SHAPE = {.size = sizeof(DoorDef),
                          .fields = DOOR_FIELDS,
                          .defaults = &(const DoorDef){.name = "the door", .state = DOOR_CLOSED}};

const Shape LID_SHAPE = {.size = sizeof(DoorDef),
                         .fields = DOOR_FIELDS,
                         .defaults = &(const DoorDef){.name = "the lid", .state = DOOR_CLOSED}};

static const Field DETAIL_FIELDS[] = {
    FIELD(Detail, "keywords", keywords, TEXT),
    FIELD(Detail, "description", description, PARAGRAPHS),
    {0},
};

const Shape DETAIL_SHAPE = {.size = sizeof(Detail), .fields = DETAIL_FIELDS, .shorthand = true};
