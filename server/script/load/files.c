#include <ctype.h>
#include <errno.h>
#include <fts.h>
#include <strings.h>

#include "fray/base/embedded.h"
#include "fray/script/source_text.h"
#include "load/fields.h"

extern const EmbeddedFile RULE_FILES[];

/* The zone of the files that lie in the world's own folder. */
static const char TOP_ZONE[] = "world";

static SourceFile *add_file(Loader *loader, const char *path, const char *zone, const char *text)
{
    SourceFile *file = arena_zeroed(&loader->scratch, sizeof *file);
    *file = (SourceFile){.path = arena_copy(&loader->scratch, path),
                         .zone = zone,
                         .text = text,
                         .order = arrlenu(loader->files)};
    arrput(loader->files, file);
    return file;
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static void add_rules(Loader *loader)
{
    for (const EmbeddedFile *rules = RULE_FILES; rules->path; rules++) {
        if (!has_extension(rules->path, ".lua"))
            continue;
        loader->id.length = 0;
        buffer_format(&loader->id, "server/rules/%s", rules->path);
        add_file(loader, buffer_text(&loader->id), RULES_ZONE, rules->data)->built_in = true;
    }
}

static const char *zone_of(Loader *loader, SourceFile *file, const FTSENT *entry)
{
    if (entry->fts_level == 1)
        return TOP_ZONE;
    while (entry->fts_level > 1)
        entry = entry->fts_parent;
    Place place = {.key = "the zone's name", .number = 1, .file = file};
    return text_keep(loader, &place, entry->fts_name, entry->fts_namelen, LAYOUT_EXACT);
}

/* "Getting Started.txt" is the topic "getting started". */
static const char *topic_of(Loader *loader, const FTSENT *entry)
{
    char *topic = arena_copy(&loader->scratch, entry->fts_name);
    *strrchr(topic, '.') = '\0';
    for (char *letter = topic; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return topic;
}

static void add_from_disk(Loader *loader, const FTSENT *entry)
{
    bool is_help = has_extension(entry->fts_name, ".txt") && entry->fts_level > 1 &&
                   strcasecmp(entry->fts_parent->fts_name, "help") == 0;
    if (!is_help && !has_extension(entry->fts_name, ".lua"))
        return;
    SourceFile *file = add_file(loader, entry->fts_path, "", "");
    file->zone = zone_of(loader, file, entry);
    file->help_topic = is_help ? topic_of(loader, entry) : NULL;
    Buffer text = {0};
    const char *why = source_text_read(entry->fts_path, &text);
    if (why) {
        fault_as_is(loader, file, string_format("%s:1: %s", file->path, why));
        name_map_put(&loader->unfinished_zones, file->zone, file);
    } else {
        file->text = arena_copy(&loader->scratch, buffer_text(&text));
    }
    buffer_free(&text);
}

/* Version control's folders, and the lock, swap and autosave files of editors. */
static bool is_hidden(const FTSENT *entry)
{
    return entry->fts_level > 0 && (entry->fts_name[0] == '.' || entry->fts_name[0] == '#');
}

static void report_unreadable(Loader *loader, const char *path, int error)
{
    fault_as_is(loader, NULL, string_format("%s: %s", path, strerror(error)));
}

static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void add_folder(Loader *loader, const char *folder)
{
    char *roots[] = {arena_copy(&loader->scratch, folder), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, compare_names);
    if (!walk) {
        report_unreadable(loader, folder, errno);
        return;
    }
    for (FTSENT *entry = NULL; (entry = fts_read(walk));) {
        int type = entry->fts_info;
        if (is_hidden(entry))
            fts_set(walk, entry, FTS_SKIP);
        else if (type == FTS_DNR || type == FTS_ERR || type == FTS_NS)
            report_unreadable(loader, entry->fts_path, entry->fts_errno);
        else if (type == FTS_D || type == FTS_DP || type == FTS_DC)
            continue;
        else if (entry->fts_level == 0)
            report_unreadable(loader, folder, ENOTDIR);
        else
            add_from_disk(loader, entry);
    }
    fts_close(walk);
}

void files_gather(Loader *loader)
{
    add_rules(loader);
    if (loader->source->folder)
        add_folder(loader, loader->source->folder);
    if (loader->source->text)
        add_file(loader, "test/world.lua", "test", loader->source->text);
}
