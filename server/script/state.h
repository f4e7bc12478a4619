/* state.h - the Lua side of one Content. */
#ifndef FRAY_SCRIPT_STATE_H
#define FRAY_SCRIPT_STATE_H

#include "fray/base/memory.h"
#include "fray/world/content.h"
#include "sandbox/sandbox.h"

/* The zone of what server/rules/ defines. Every other zone may use its short names. */
#define RULES_ZONE "rules"

struct Script {
    Sandbox sandbox;
    Content *content;
    void **arrays;         /* the stb_ds arrays that definitions point to */
    struct Loader *loader; /* NULL once the content is loaded */
};

static inline Script *script_of(lua_State *lua)
{
    return CONTAINER_OF(sandbox_of(lua), Script, sandbox);
}

#endif
