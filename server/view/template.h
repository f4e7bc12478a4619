/* template.h - one wording, compiled. */
#ifndef FRAY_VIEW_TEMPLATE_H
#define FRAY_VIEW_TEMPLATE_H

#include "fray/base/arena.h"
#include "fray/base/buffer.h"
#include "fray/world/event.h"

/* Who the reader is in a message: any mix of these. */
enum { AS_ONLOOKER = 0, AS_ACTOR = 1 << 0, AS_TARGET = 1 << 1 };

typedef enum {
    PART_LITERAL,
    PART_NAME,          /* {actor} */
    PART_OBJECT,        /* {target} after {actor}: "yourself" if they are one */
    PART_POSSESSIVE,    /* {actor's} */
    PART_BY_READER,     /* {actor:hit|hits} */
    PART_BY_NUMBER,     /* {amount:round|rounds} */
    PART_VERB,          /* {verb} */
    PART_WORD,          /* {item} */
    PART_QUOTATION,     /* {text}, which is never capitalised */
    PART_NUMBER,        /* {amount} */
    PART_HEALTH,        /* {actor.hp} */
    PART_HEALTH_COLOUR, /* {actor.colour} */
    PART_TALLY,         /* {tally.kills} */
    PART_TALLY_SECONDS, /* {tally.seconds} */
    PART_TAB,           /* {tab:20} */
} PartKind;

typedef struct {
    const char *text;
    size_t length;
} Span;

typedef struct {
    PartKind kind;
    unsigned role; /* AS_ACTOR or AS_TARGET */
    size_t at;     /* a field's offset in the event or its tally; a tab's column */
    Span forms[2]; /* a literal is the first */
} Part;

typedef struct {
    Part *parts; /* an array */
} Template;

/* The small words that placeholders turn into. They are wording too. */
typedef struct {
    Span you, your, yourself, themselves, itself, someone, possessive, comma, and;
} Grammar;

/* The arena holds its text. A bad placeholder is kept as it was written, and the first is
 * explained in `fault`, which may be NULL. */
Template template_compile(Arena *arena, const char *source, Buffer *fault);
void template_free(Template *template);

/* Adds marked text that can go inside a sentence. */
void template_render(Buffer *marked, const Template *template, const Grammar *grammar,
                     const Event *event, unsigned reader);

/* The same with a capital letter. */
void template_render_sentence(Buffer *marked, const Template *template, const Grammar *grammar,
                              const Event *event, unsigned reader);

static inline void buffer_add_span(Buffer *buffer, Span span)
{
    buffer_add(buffer, span.text, span.length);
}

#endif
