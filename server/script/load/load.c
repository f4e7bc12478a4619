#include <stdio.h>
#include <stdlib.h>

#include "api/api.h"
#include "fray/base/text.h"
#include "load/loading.h"
#include "run/run.h"

static void add_globals(lua_State *lua)
{
    declarations_open(lua);
    api_open(lua);
}

static Content *content_create(void)
{
    Content *content = memory_zeroed(sizeof *content);
    Script *script = memory_zeroed(sizeof *script);
    content->script = script;
    content->calls = &SCRIPT_CALLS;
    script->content = content;
    sandbox_open(&script->sandbox, add_globals);
    return content;
}

void content_catch_fault(Content *content, Buffer *fault)
{
    content->script->caught_fault = fault;
}

void content_free(Content *content)
{
    if (!content)
        return;
    Script *script = content->script;
    tasks_cancel_all(script);
    pool_free(&script->schedule.pool);
    sandbox_close(&script->sandbox);
    name_map_clear(&script->zones_by_path);
    buffer_free(&script->scratch);
    buffer_free(&script->last_logged);
    ARRAY_EACH(array, script->arrays)
        arrfree(*array);
    arrfree(script->arrays);
    free(script);
    for (const Kind *const *kind = KINDS; *kind; kind++)
        catalogue_free(catalogue_of(content, *kind));
    arrfree(content->start_rooms);
    name_map_clear(&content->wording);
    name_map_clear(&content->help);
    arena_free(&content->arena);
    free(content);
}

static void run_file(lua_State *lua, void *context)
{
    Loader *loader = context;
    SourceFile *file = loader->running;
    if (file->help_topic) {
        Place place = {.key = "the help page", .number = 1, .file = file};
        help_add(loader, &place, file->help_topic, file->text, strlen(file->text));
        return;
    }
    name_map_put(&script_of(lua)->zones_by_path, file->path,
                 arena_copy(&loader->content->arena, file->zone));
    sandbox_compile(lua, file->path, file->text, strlen(file->text));
    environment_push(lua, file->text);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
}

/* To Lua, a mistyped `room` is only a global that is nil. */
static void suggest_declaration(Buffer *error)
{
    char typed[sizeof "controllers"];
    const char *call = strstr(buffer_text(error), "call a nil value (global '");
    if (!call || sscanf(call, "%*[^']'%11[^']", typed) != 1)
        return;
    Suggestion suggestion = {.typed = typed};
    for (const Kind *const *kind = KINDS; *kind; kind++)
        suggestion_offer(&suggestion, (*kind)->name);
    if (suggestion.best)
        buffer_format(error, "; did you mean \"%s\"?", suggestion.best);
}

/* Lua names the first byte of what a word processor or web page has put there. */
static void explain_stray_byte(Buffer *error)
{
    if (strstr(buffer_text(error), "near '<\\"))
        buffer_add_text(error, "; accents, curly quotes and no-break spaces belong only in text");
}

static void run_files(Loader *loader)
{
    Sandbox *sandbox = &loader->content->script->sandbox;
    ARRAY_EACH(entry, loader->files) {
        SourceFile *file = loader->running = *entry;
        if (sandbox_run(sandbox, FILE_TIME_LIMIT_MS, run_file, loader))
            continue;
        suggest_declaration(&sandbox->error);
        explain_stray_byte(&sandbox->error);
        const char *error = buffer_text(&sandbox->error);
        fault_as_is(loader, file,
                    sandbox->error_has_place ? string_copy(error)
                                             : string_format("%s:1: %s", file->path, error));
        name_map_put(&loader->unfinished_zones, file->zone, file);
    }
    loader->running = NULL;
}

static void complete_definitions(Loader *loader)
{
    ARRAY_EACH(entry, loader->declarations) {
        Declaration *declaration = *entry;
        if (declaration->has_table && declaration->kind->complete)
            declaration->kind->complete(loader, &declaration->place, declaration->definition);
        else if (!declaration->has_table && !name_map_count(&loader->unfinished_zones))
            fault(loader, &declaration->place, "needs a table in braces after its name");
    }
}

static void loader_free(Loader *loader)
{
    ARRAY_EACH(file, loader->files)
        arrfree((*file)->line_starts);
    arrfree(loader->files);
    arrfree(loader->declarations);
    arrfree(loader->links);
    name_map_clear(&loader->declarations_by_id);
    name_map_clear(&loader->unfinished_zones);
    name_map_clear(&loader->battle_maps);
    name_map_clear(&loader->tuned);
    buffer_free(&loader->text);
    buffer_free(&loader->id);
    arena_free(&loader->scratch);
}

Content *content_load(const ContentSource *source, LoadReport *report)
{
    Content *content = content_create();
    Script *script = content->script;
    Loader loader = {.source = source, .content = content, .lua = script->sandbox.lua};
    content->hooks_wanted[HOOK_DEATH] = true; /* scripts may ask who the dead were */
    script->loader = &loader;
    files_gather(&loader);
    run_files(&loader);
    links_resolve(&loader);
    complete_definitions(&loader);
    world_review(&loader);
    script->loader = NULL;

    findings_report(&loader, report);
    loader_free(&loader);
    if (!loader.fault_count)
        return content;
    content_free(content);
    return NULL;
}

Content *content_load_rules(void)
{
    LoadReport report = {0};
    /* A world without a room is a fault. */
    Content *rules = content_load(&(ContentSource){.text = "room 'any' {}"}, &report);
    load_report_free(&report);
    return rules;
}

size_t content_own_item_count(const Content *content)
{
    size_t count = 0;
    ARRAY_EACH(item, content->items.all)
        count += !text_abbreviates(RULES_ZONE "/", ((const ItemDef *)*item)->id);
    return count;
}
