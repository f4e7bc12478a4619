#include <utf8proc.h>

#include "colour.h"
#include "fray/base/inlining.h"
#include "template.h"
#include "wrap.h"

typedef struct {
    Buffer *out;
    size_t start; /* of this message in `out` */
    const Grammar *grammar;
    const Event *event;
    unsigned reader;
} Rendering;

#define FIELD(type, base, offset) (*(type const *)(const void *)((const char *)(base) + (offset)))

static const Role *role_in(const Event *event, const Part *part)
{
    return part->role == AS_ACTOR ? &event->actor : &event->target;
}

static void add_name(const Rendering *rendering, const Part *part)
{
    const char *name = role_in(rendering->event, part)->name;
    if (rendering->reader & part->role)
        buffer_add_span(rendering->out, rendering->grammar->you);
    else if (name)
        buffer_add_text(rendering->out, name);
    else
        buffer_add_span(rendering->out, rendering->grammar->someone);
}

static void add_object(const Rendering *rendering, const Part *part)
{
    const Event *event = rendering->event;
    const Grammar *grammar = rendering->grammar;
    if (!event->target.id.handle.generation || !SAME_ID(event->actor.id, event->target.id))
        add_name(rendering, part);
    else if (rendering->reader)
        buffer_add_span(rendering->out, grammar->yourself);
    else
        buffer_add_span(rendering->out,
                        event->actor.is_player ? grammar->themselves : grammar->itself);
}

static void add_possessive(const Rendering *rendering, const Part *part)
{
    if (rendering->reader & part->role) {
        buffer_add_span(rendering->out, rendering->grammar->your);
    } else {
        add_name(rendering, part);
        buffer_add_span(rendering->out, rendering->grammar->possessive);
    }
}

/* "slashes", "parries", "lunges at". */
static void add_third_person(Buffer *out, const char *verb)
{
    const char *end = strchrnul(verb, ' ');
    size_t stem = (size_t)(end - verb);
    const char *ending = "s";
    if (stem > 1 && end[-1] == 'y' && !strchr("aeiou", end[-2])) {
        stem--;
        ending = "ies";
    } else if (stem > 1 && (end[-1] == 'h' ? strchr("cs", end[-2]) : strchr("osxz", end[-1]))) {
        ending = "es";
    }
    buffer_add(out, verb, stem);
    buffer_add_text(out, ending);
    if (*end)
        buffer_add_text(out, end);
}

static void add_verb(const Rendering *rendering)
{
    const char *verb = rendering->event->verb;
    if (verb && rendering->reader & AS_ACTOR)
        buffer_add_text(rendering->out, verb);
    else if (verb)
        add_third_person(rendering->out, verb);
}

static Ink health_ink(const Role *role)
{
    int64_t thirds = (int64_t)role->hp * 3;
    return thirds > (int64_t)role->max_hp * 2 ? INK_GREEN
           : thirds > role->max_hp            ? INK_YELLOW
                                              : INK_RED;
}

/* At least one space, so that columns never run together. */
OUT_OF_LINE static void add_tab(const Rendering *rendering, size_t column)
{
    const char *start = buffer_text(rendering->out) + rendering->start;
    const char *line_feed = strrchr(start, '\n');
    const char *line = line_feed ? line_feed + 1 : start;
    size_t used = display_width(line, strlen(line));
    do
        buffer_add_byte(rendering->out, ' ');
    while (++used < column);
}

static int64_t tally_field(const Event *event, const Part *part)
{
    return event->tally ? FIELD(int64_t, event->tally, part->at) : 0;
}

static inline void add_part(const Rendering *rendering, const Part *part)
{
    Buffer *out = rendering->out;
    const Event *event = rendering->event;
    switch (part->kind) {
    case PART_LITERAL:
        buffer_add_span(out, part->forms[0]);
        break;
    case PART_NAME:
        add_name(rendering, part);
        break;
    case PART_OBJECT:
        add_object(rendering, part);
        break;
    case PART_POSSESSIVE:
        add_possessive(rendering, part);
        break;
    case PART_BY_READER:
        buffer_add_span(out, part->forms[!(rendering->reader & part->role)]);
        break;
    case PART_BY_NUMBER:
        buffer_add_span(out, part->forms[FIELD(int64_t, event, part->at) != 1]);
        break;
    case PART_VERB:
        add_verb(rendering);
        break;
    case PART_WORD:
    case PART_QUOTATION:
        if (FIELD(const char *, event, part->at))
            buffer_add_text(out, FIELD(const char *, event, part->at));
        break;
    case PART_NUMBER:
        buffer_add_number(out, FIELD(int64_t, event, part->at));
        break;
    case PART_HEALTH:
        buffer_add_number(out, FIELD(int32_t, event, part->at));
        break;
    case PART_HEALTH_COLOUR:
        colour_add_mark(out, health_ink(role_in(event, part)));
        break;
    case PART_TALLY:
        buffer_add_number(out, tally_field(event, part));
        break;
    case PART_TALLY_SECONDS:
        buffer_add_number(out, (tally_field(event, part) + 500) / 1000);
        break;
    case PART_TAB:
        add_tab(rendering, part->at);
        break;
    }
}

ALL_INLINE void template_render(Buffer *marked, const Template *template, const Grammar *grammar,
                                const Event *event, unsigned reader)
{
    Rendering rendering = {marked, marked->length, grammar, event, reader};
    ARRAY_EACH(part, template->parts)
        add_part(&rendering, part);
}

static void capitalise(char *text, const char *end)
{
    while (colour_mark_at(text, end))
        text += COLOUR_MARK_LENGTH;
    if (text == end)
        return;
    if (*text >= 'a' && *text <= 'z') {
        *text -= 'a' - 'A';
    } else if (*text & 0x80) {
        int32_t code = 0;
        uint8_t capital[4];
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, end - text, &code);
        if (length > 0 && utf8proc_encode_char(utf8proc_totitle(code), capital) == length)
            memcpy(text, capital, (size_t)length);
    }
}

static bool begins_with_quotation(const Template *template)
{
    const Part *first = template->parts;
    if (first->kind == PART_LITERAL && arrlen(template->parts) > 1) {
        const char *text = first->forms[0].text;
        const char *end = text + first->forms[0].length;
        while (colour_mark_at(text, end))
            text += COLOUR_MARK_LENGTH;
        first += text == end;
    }
    return first->kind == PART_QUOTATION;
}

void template_render_sentence(Buffer *marked, const Template *template, const Grammar *grammar,
                              const Event *event, unsigned reader)
{
    size_t start = marked->length;
    template_render(marked, template, grammar, event, reader);
    if (marked->length > start && !begins_with_quotation(template))
        capitalise(marked->data + start, marked->data + marked->length);
}
