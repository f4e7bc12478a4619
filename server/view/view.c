#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/base/memory.h"
#include "fray/combat/feud.h"
#include "internal.h"

#define SPOKEN_PREFIX "spoken."

static Wording *add_wording(View *view, const char *key, const char *source)
{
    Wording *wording = arena_zeroed(&view->arena, sizeof *wording);
    wording->key = arena_copy(&view->arena, key);
    wording->template = template_compile(&view->arena, source, NULL);
    wording->spoken = wording;
    name_map_put(&view->wordings, key, wording);
    return wording;
}

static void compile_wording(void *view, const char *key, void *source)
{
    add_wording(view, key, source);
}

static void link_spoken_form(void *context, const char *key, void *spoken)
{
    View *view = context;
    if (strncmp(key, SPOKEN_PREFIX, strlen(SPOKEN_PREFIX)) != 0)
        return;
    Wording *written = name_map_get(&view->wordings, key + strlen(SPOKEN_PREFIX));
    if (written)
        written->spoken = spoken;
}

static Span word(const Content *content, const char *key)
{
    const char *text = name_map_get(&content->wording, key);
    return text ? (Span){text, strlen(text)} : (Span){key, strlen(key)};
}

View *view_create(const Content *content)
{
    View *view = memory_zeroed(sizeof *view);
    name_map_each(&content->wording, compile_wording, view);
    name_map_each(&view->wordings, link_spoken_form, view);
    last_looks_create(view, arrlenu(content->rooms.all));
    view->grammar = (Grammar){
        .you = word(content, WORDING("word.you")),
        .your = word(content, WORDING("word.your")),
        .yourself = word(content, WORDING("word.yourself")),
        .themselves = word(content, WORDING("word.themselves")),
        .itself = word(content, WORDING("word.itself")),
        .someone = word(content, WORDING("word.someone")),
        .possessive = word(content, WORDING("word.possessive")),
        .comma = word(content, WORDING("word.comma")),
        .and = word(content, WORDING("word.and")),
    };
    return view;
}

static void free_wording(void *context, const char *key, void *wording)
{
    template_free(&((Wording *)wording)->template);
}

void view_destroy(View *view)
{
    name_map_each(&view->wordings, free_wording, NULL);
    name_map_clear(&view->wordings);
    arena_free(&view->arena);
    buffer_free(&view->marked);
    buffer_free(&view->list);
    buffer_free(&view->for_witnesses);
    groups_free(&view->groups);
    for (int style = 0; style < STYLE_COUNT; style++) {
        buffer_free(&view->shared[style].marked);
        for (int depth = 0; depth < COLOUR_DEPTH_COUNT; depth++)
            buffer_free(&view->shared[style].by_colour[depth].bytes);
    }
    last_looks_free(view);
    free(view);
}

/* Keys are nearly always literals, so their addresses save hashing them. */
const Wording *view_wording(View *view, const char *key)
{
    const Wording **recent = &view->recent[(uintptr_t)key % RECENT_WORDINGS];
    if (!*recent || strcmp((*recent)->key, key) != 0) {
        const Wording *wording = name_map_get(&view->wordings, key);
        *recent = wording ? wording : add_wording(view, key, key);
    }
    return *recent;
}

unsigned reader_role(const Event *event, LivingId reader)
{
    if (!reader.handle.generation)
        return AS_ONLOOKER;
    return (SAME_ID(reader, event->actor.id) ? AS_ACTOR : 0U) |
           (SAME_ID(reader, event->target.id) ? AS_TARGET : 0U);
}

void show_marked(View *view, Screen *screen, Layout layout)
{
    if (view->marked.length) {
        Buffer *out = screen_lines(screen);
        wrap_text(out, view->marked.data, view->marked.length, layout);
        buffer_add_text(out, LINE_END);
    }
}

static void render(View *view, const Screen *screen, const Wording *wording, const Event *message,
                   unsigned reader)
{
    if (screen->screen_reader)
        wording = wording->spoken;
    view->marked.length = 0;
    template_render_sentence(&view->marked, &wording->template, &view->grammar, message, reader);
}

void show_wording(View *view, Screen *screen, const Wording *wording, const Event *message,
                  unsigned reader)
{
    render(view, screen, wording, message, reader);
    show_marked(view, screen, screen_layout(screen, message));
}

OUT_OF_LINE void view_say_as(View *view, Screen *screen, const Event *message, LivingId reader)
{
    if (message->wording)
        show_wording(view, screen, view_wording(view, message->wording), message,
                     reader_role(message, reader));
}

void view_say(View *view, Screen *screen, const Event *message)
{
    view_say_as(view, screen, message, message->actor.id);
}

void show_left_out(View *view, Screen *screen, int64_t count)
{
    if (count > 0)
        VIEW_SAY(view, screen, WORDING("list.more"), .amount = count);
}

void view_text(View *view, Screen *screen, const char *text)
{
    size_t length = strlen(text);
    while (length && (text[length - 1] == '\n' || text[length - 1] == '\r'))
        length--;
    Buffer *out = screen_lines(screen);
    wrap_text(out, text, length, (Layout){screen->width, screen->colour, false});
    buffer_add_text(out, LINE_END);
}

static void ask(View *view, Screen *screen, const Event *question, size_t width)
{
    render(view, screen, view_wording(view, question->wording), question, AS_ACTOR);
    const char *text = buffer_text(&view->marked);
    size_t length = view->marked.length;

    /* Wrapping would drop a last space that fell at the edge. */
    bool spaced = length && text[length - 1] == ' ';
    Buffer *out = screen_lines(screen);
    wrap_text(out, text, length - spaced, (Layout){width, screen->colour, false});
    buffer_add(out, " ", spaced);
    screen->at_prompt = true;
}

void view_ask(View *view, Screen *screen, const Event *question)
{
    ask(view, screen, question, screen->width);
}

Living *opponent_of(const Living *living)
{
    if (living->combat.target || !living->combat.fight)
        return living->combat.target;
    LIST_EACH(side, living->combat.feuds)
        if (feud_is_open_to(side->feud, living))
            return side->opponent;
    return NULL;
}

/* Never wrapped, since clients match a prompt as one line. */
void view_prompt(View *view, Screen *screen, const Living *living)
{
    const Living *opponent = opponent_of(living);
    Event prompt = {.wording = opponent ? WORDING("prompt.fight") : WORDING("prompt.calm"),
                    .actor = role_of(living),
                    .target = role_of(opponent)};
    ask(view, screen, &prompt, 0);
}

OUT_OF_LINE void view_add_phrase(View *view, Buffer *out, const Event *phrase)
{
    template_render(out, &view_wording(view, phrase->wording)->template, &view->grammar, phrase,
                    reader_role(phrase, phrase->actor.id));
}

void view_add_separator(const View *view, Buffer *out, size_t index, size_t count)
{
    if (index)
        buffer_add_span(out, index + 1 < count ? view->grammar.comma : view->grammar.and);
}
