/* internal.h - what the files of the view share. Buffers here are kept from call to call, so that
 * showing something allocates nothing. */
#ifndef FRAY_VIEW_INTERNAL_H
#define FRAY_VIEW_INTERNAL_H

#include "fray/view/view.h"
#include "groups.h"
#include "template.h"
#include "wrap.h"

typedef struct Wording {
    const char *key;
    Template template;
    const struct Wording *spoken; /* what a screen reader gets; itself if nothing else */
} Wording;

typedef struct {
    Buffer bytes;        /* empty until someone needs it */
    size_t width;        /* that it was laid out for */
    size_t longest_line; /* as wrap_text() gave it */
} LaidOutText;

/* An event's text as its onlookers read it. */
typedef struct {
    const Wording *wording; /* NULL until the first of them comes */
    Buffer marked;
    LaidOutText by_colour[COLOUR_DEPTH_COUNT];
} SharedText;

enum { RECENT_WORDINGS = 256, ADDRESSES_REMEMBERED = 22 };

/* What the last `look` at a room has left for the next. */
typedef struct {
    const RoomDef *def;
    uint32_t form; /* the width, colour and mode that the text was made for */
    uint8_t doors[DIRECTION_COUNT];
    uint64_t floor_changes;
    Buffer heading, floor;

    /* Of what it read, for view_prefetch_room(). They may be stale, and are never followed. */
    size_t address_count;
    const void *addresses[ADDRESSES_REMEMBERED];
} LastLook;

typedef enum { STYLE_FULL, STYLE_SPOKEN, STYLE_BRIEF, STYLE_COUNT } Style;

struct View {
    Arena arena;
    NameMap wordings;
    const Wording *recent[RECENT_WORDINGS]; /* by the address of the key */
    Grammar grammar;

    Buffer marked; /* one message */
    Buffer list;   /* names on their way into a message */
    Groups groups;
    SharedText shared[STYLE_COUNT];
    Buffer for_witnesses; /* see Screen */
    LastLook *looks;
    size_t look_count; /* a power of two */
};

/* A key that has no wording reads as itself. */
const Wording *view_wording(View *view, const char *key);

/* The screen's buffer, at the start of a line. */
static inline Buffer *screen_lines(Screen *screen)
{
    Buffer *out = screen->output(screen);
    if (screen->at_prompt) {
        screen->at_prompt = false;
        buffer_add_text(out, LINE_END);
    }
    return out;
}

static inline Layout screen_layout(const Screen *screen, const Event *message)
{
    return (Layout){screen->width, screen->colour, message->kind == EVENT_SPEECH};
}

/* AS_ACTOR, AS_TARGET, both or neither. */
unsigned reader_role(const Event *event, LivingId reader);

/* Shows `view->marked`, if it holds anything, as whole lines. */
void show_marked(View *view, Screen *screen, Layout layout);

void show_wording(View *view, Screen *screen, const Wording *wording, const Event *message,
                  unsigned reader);

/* "...and 3 more", if `count` is over 0. */
void show_left_out(View *view, Screen *screen, int64_t count);

void last_looks_create(View *view, size_t room_count);
void last_looks_free(View *view);

/* Nothing if the floor is bare. */
void show_floor(View *view, Screen *screen, const Room *room);

#endif
