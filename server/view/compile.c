#include "colour.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/view/view.h"
#include "template.h"

enum { LAST_TAB = 200 };

typedef struct {
    const char *name;
    PartKind kind;
    unsigned role;
    size_t at;
} Placeholder;

/* A name that ends with a colon takes an argument. */
static const Placeholder PLACEHOLDERS[] = {
    {"actor", PART_NAME, AS_ACTOR, 0},
    {"actor's", PART_POSSESSIVE, AS_ACTOR, 0},
    {"actor:", PART_BY_READER, AS_ACTOR, 0},
    {"actor.hp", PART_HEALTH, AS_ACTOR, offsetof(Event, actor.hp)},
    {"actor.maxhp", PART_HEALTH, AS_ACTOR, offsetof(Event, actor.max_hp)},
    {"actor.colour", PART_HEALTH_COLOUR, AS_ACTOR, 0},
    {"target", PART_NAME, AS_TARGET, 0},
    {"target's", PART_POSSESSIVE, AS_TARGET, 0},
    {"target:", PART_BY_READER, AS_TARGET, 0},
    {"target.hp", PART_HEALTH, AS_TARGET, offsetof(Event, target.hp)},
    {"target.maxhp", PART_HEALTH, AS_TARGET, offsetof(Event, target.max_hp)},
    {"target.colour", PART_HEALTH_COLOUR, AS_TARGET, 0},
    {"verb", PART_VERB, AS_ACTOR, 0},
    {"item", PART_WORD, 0, offsetof(Event, item)},
    {"container", PART_WORD, 0, offsetof(Event, container)},
    {"detail", PART_WORD, 0, offsetof(Event, detail)},
    {"text", PART_QUOTATION, 0, offsetof(Event, text)},
    {"amount", PART_NUMBER, 0, offsetof(Event, amount)},
    {"amount:", PART_BY_NUMBER, 0, offsetof(Event, amount)},
    {"total", PART_NUMBER, 0, offsetof(Event, total)},
    {"total:", PART_BY_NUMBER, 0, offsetof(Event, total)},
    {"tally.exp", PART_TALLY, 0, offsetof(Tally, exp)},
    {"tally.given", PART_TALLY, 0, offsetof(Tally, damage_given)},
    {"tally.taken", PART_TALLY, 0, offsetof(Tally, damage_taken)},
    {"tally.kills", PART_TALLY, 0, offsetof(Tally, kills)},
    {"tally.seconds", PART_TALLY_SECONDS, 0, offsetof(Tally, fighting_ms)},
    {"tab:", PART_TAB, 0, 0},
};

typedef struct {
    Arena *arena;
    Template template;
    Buffer literal; /* not yet made a part */
    bool coloured, named_actor;
} Compiler;

static Span keep(Compiler *compiler, const char *text, size_t length)
{
    return (Span){memcpy(arena_zeroed(compiler->arena, length + 1), text, length), length};
}

static void end_literal(Compiler *compiler)
{
    Buffer *literal = &compiler->literal;
    if (literal->length) {
        Part part = {PART_LITERAL, .forms = {keep(compiler, literal->data, literal->length)}};
        arrput(compiler->template.parts, part);
        literal->length = 0;
    }
}

static const Placeholder *find_placeholder(const char *written)
{
    size_t length = strcspn(written, ":") + 1; /* with the colon or the NUL */
    for (size_t i = 0; i < COUNT_OF(PLACEHOLDERS); i++)
        if (strncmp(written, PLACEHOLDERS[i].name, length) == 0)
            return &PLACEHOLDERS[i];
    return NULL;
}

static void explain_unknown(Buffer *fault, const char *written)
{
    Suggestion suggestion = {.typed = written};
    for (size_t i = 0; i < COUNT_OF(PLACEHOLDERS); i++)
        suggestion_offer(&suggestion, PLACEHOLDERS[i].name);
    for (int ink = INK_RED; ink < INK_COUNT; ink++)
        suggestion_offer(&suggestion, INK_NAMES[ink]);
    buffer_format(fault, "unknown placeholder {%s}", written);
    if (suggestion.best)
        buffer_format(fault, "; did you mean {%s}?", suggestion.best);
}

static bool read_forms(Compiler *compiler, Part *part, const char *written, Buffer *fault)
{
    const char *first = strchr(written, ':') + 1;
    const char *bar = strchr(first, '|');
    if (!bar) {
        buffer_format(fault, "{%s} needs two forms with a | between them", written);
        return false;
    }
    part->forms[0] = keep(compiler, first, (size_t)(bar - first));
    part->forms[1] = keep(compiler, bar + 1, strlen(bar + 1));
    return true;
}

static bool read_column(Part *part, const char *written, Buffer *fault)
{
    int64_t column = 0;
    if (!parse_integer(strchr(written, ':') + 1, 1, LAST_TAB, &column)) {
        buffer_format(fault, "{%s} needs a column from 1 to %d", written, LAST_TAB);
        return false;
    }
    part->at = (size_t)column;
    return true;
}

/* `written` is what is between the braces. */
static bool add_placeholder(Compiler *compiler, const char *written, Buffer *fault)
{
    int ink = text_index_of(written, INK_NAMES);
    if (ink >= 0) {
        colour_add_mark(&compiler->literal, (Ink)ink);
        compiler->coloured = ink != INK_PLAIN;
        return true;
    }

    const Placeholder *placeholder = find_placeholder(written);
    if (!placeholder) {
        explain_unknown(fault, written);
        return false;
    }
    Part part = {placeholder->kind, placeholder->role, .at = placeholder->at};
    bool has_forms = part.kind == PART_BY_READER || part.kind == PART_BY_NUMBER;
    if ((has_forms && !read_forms(compiler, &part, written, fault)) ||
        (part.kind == PART_TAB && !read_column(&part, written, fault)))
        return false;

    compiler->coloured |= part.kind == PART_HEALTH_COLOUR;
    if (part.kind == PART_NAME && part.role == AS_ACTOR)
        compiler->named_actor = true;
    else if (part.kind == PART_NAME && compiler->named_actor)
        part.kind = PART_OBJECT;
    end_literal(compiler);
    arrput(compiler->template.parts, part);
    return true;
}

/* Reads from an opening brace, and returns what follows. */
static const char *read_brace(Compiler *compiler, const char *brace, Buffer *fault)
{
    if (brace[1] == '{') {
        buffer_add_byte(&compiler->literal, '{');
        return brace + 2;
    }
    size_t length = strcspn(brace + 1, "{}");
    if (brace[1 + length] != '}')
        buffer_add_text(fault, "a { is never closed; write {{ for the character itself");
    else if (add_placeholder(compiler, keep(compiler, brace + 1, length).text, fault))
        return brace + length + 2;
    buffer_add_byte(&compiler->literal, '{');
    return brace + 1;
}

Template template_compile(Arena *arena, const char *source, Buffer *fault)
{
    Compiler compiler = {.arena = arena};
    Buffer unreported = {0};
    size_t known = fault ? fault->length : 0;
    while (*source) {
        if (*source == '{')
            source = read_brace(&compiler, source,
                                fault && fault->length == known ? fault : &unreported);
        else
            buffer_add_byte(&compiler.literal, *source++);
    }
    if (compiler.coloured)
        colour_add_mark(&compiler.literal, INK_PLAIN);
    end_literal(&compiler);
    buffer_free(&compiler.literal);
    buffer_free(&unreported);
    return compiler.template;
}

void template_free(Template *template)
{
    arrfree(template->parts);
}

bool wording_check(const char *template, Buffer *fault)
{
    Arena arena = {0};
    size_t known = fault->length;
    Template compiled = template_compile(&arena, template, fault);
    template_free(&compiled);
    arena_free(&arena);
    return fault->length == known;
}
