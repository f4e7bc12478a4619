/* key_line.c - Lua does not remember where a table's keys were written, so a fault looks for its
 * key in the source. */
#include <ctype.h>

#include "load/loading.h"

typedef struct {
    const char *start, *end; /* equal at the end of the file */
    int line;
} Token;

/* The end of the [[long bracket]] that starts here, or NULL if none does. */
static const char *skip_long_bracket(const char *at)
{
    if (*at != '[')
        return NULL;
    size_t level = strspn(at + 1, "=");
    if (at[level + 1] != '[')
        return NULL;
    for (at += level + 2; *at; at++)
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']')
            return at + level + 2;
    return at;
}

static const char *skip_blanks(const char *at)
{
    for (at += strspn(at, " \t\r\n"); at[0] == '-' && at[1] == '-'; at += strspn(at, " \t\r\n")) {
        const char *end = skip_long_bracket(at + 2);
        at = end ? end : at + strcspn(at, "\r\n");
    }
    return at;
}

static const char *skip_token(const char *at)
{
    const char *end = at;
    if (*at == '"' || *at == '\'') {
        for (end++; *end && *end != *at; end++)
            end += *end == '\\' && end[1];
        return *end ? end + 1 : end;
    }
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    if (end > at || !*at)
        return end;
    end = skip_long_bracket(at);
    return end ? end : at + 1;
}

static void advance(Token *token)
{
    const char *start = skip_blanks(token->end);
    for (const char *at = token->start; at < start; at++)
        token->line += *at == '\n';
    token->start = start;
    token->end = skip_token(start);
}

static bool spells(const char *start, const char *end, const char *text)
{
    return (size_t)(end - start) == strlen(text) && memcmp(start, text, strlen(text)) == 0;
}

static bool is(const Token *token, const char *text)
{
    return spells(token->start, token->end, text);
}

static int nesting_change(const Token *token)
{
    static const char *const OPENERS[] = {"{", "(", "[", "function", "if", "do", "repeat"};
    static const char *const CLOSERS[] = {"}", ")", "]", "end", "until"};
    int change = 0;
    for (size_t i = 0; i < COUNT_OF(OPENERS); i++)
        change += is(token, OPENERS[i]);
    for (size_t i = 0; i < COUNT_OF(CLOSERS); i++)
        change -= is(token, CLOSERS[i]);
    return change;
}

/* Moves to the start of the table's next entry. False at the end of the table. */
static bool skip_value(Token *token)
{
    for (int depth = 0; *token->start && depth >= 0; advance(token)) {
        if (depth == 0 && (is(token, ",") || is(token, ";"))) {
            advance(token);
            return true;
        }
        depth += nesting_change(token);
    }
    return false;
}

/* Moves past `name =` or `["name"] =`, and gives the name. False if the entry has no key. */
static bool take_key(Token *token, Token *name)
{
    Token ahead = *token;
    *name = ahead;
    if (is(&ahead, "[")) {
        advance(&ahead);
        *name = (Token){.start = ahead.start + 1, .end = ahead.end - 1};
        advance(&ahead);
    }
    advance(&ahead);
    if (!is(&ahead, "=") || *ahead.end == '=')
        return false;
    advance(&ahead);
    *token = ahead;
    return true;
}

/* From the `{` of a table to the value of one of its entries. */
static bool enter_entry(Token *token, const Place *entry, int *line)
{
    if (!is(token, "{"))
        return false;
    advance(token);
    int32_t position = 0;
    do {
        int entry_line = token->line;
        Token name;
        bool found = take_key(token, &name) ? entry->key && is(&name, entry->key)
                                            : ++position == entry->number;
        if (found) {
            *line = entry_line;
            return true;
        }
    } while (skip_value(token));
    return false;
}

/* From the start of a declaration's line to the `{` of its table, if that is close by. */
static bool enter_declaration(Token *token, const Place *place)
{
    SourceFile *file = place->file;
    if (!file->line_starts) {
        arrput(file->line_starts, file->text);
        for (const char *at = file->text; *at; at++)
            if (*at == '\n')
                arrput(file->line_starts, at + 1);
    }
    if (place->number > arrlen(file->line_starts))
        return false;
    const char *start = file->line_starts[place->number - 1];
    *token = (Token){.start = start, .end = start, .line = place->number};
    do
        advance(token);
    while (*token->start && token->line == place->number && !is(token, "{"));
    return true;
}

/* `line` is left at the deepest part of the place that was found. */
static bool enter(Token *token, const Place *place, int *line)
{
    if (place->parent)
        return enter(token, place->parent, line) && enter_entry(token, place, line);
    *line = place->number;
    return enter_declaration(token, place);
}

int place_line(const Place *place)
{
    if (!place->parent)
        return place->number;
    Token token;
    int line = 0;
    enter(&token, place, &line);
    return line;
}
