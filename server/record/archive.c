#include "fray/record/archive.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <uthash.h>

#include "copying.h"
#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/log/log.h"
#include "fray/record/reading.h"

#define FOLDER "/recordings"
#define EXTENSION ".fight"

/* A file takes whole blocks of this size. */
enum { BLOCK = 4096 };

/* JSON readers count exactly up to here. */
static const int64_t HIGHEST_NUMBER = (int64_t)1 << 53;

typedef struct Entry {
    int64_t number, size;
    struct timespec changed_at;
    bool growing;     /* this archive is still adding to it */
    bool summarised;  /* it has been read, whether or not it could be */
    Summary *summary; /* or NULL */
    struct Entry *prev, *next;
    UT_hash_handle hh;
} Entry;

struct Archive {
    char *data_folder, *folder;
    char *path; /* of the file last dealt with */
    Entry *by_number;
    Entry *by_age; /* a list, the longest unchanged first, once it is surveyed */
    bool surveyed, failing;
    int64_t highest_number, used;
};

char *recording_path(const char *data_folder, int64_t number)
{
    return string_format("%s" FOLDER "/%lld" EXTENSION, data_folder, (long long)number);
}

static const char *path_of(Archive *archive, const Entry *entry)
{
    free(archive->path);
    archive->path = recording_path(archive->data_folder, entry->number);
    return archive->path;
}

static Entry *find(const Archive *archive, int64_t number)
{
    Entry *entry = NULL;
    HASH_FIND(hh, archive->by_number, &number, sizeof number, entry);
    return entry;
}

static Entry *enter(Archive *archive, int64_t number)
{
    Entry *entry = memory_zeroed(sizeof *entry);
    entry->number = number;
    HASH_ADD(hh, archive->by_number, number, sizeof number, entry);
    DL_APPEND(archive->by_age, entry);
    return entry;
}

static int64_t space_for(int64_t size)
{
    return (size + BLOCK - 1) / BLOCK * BLOCK;
}

static void resize(Archive *archive, Entry *entry, int64_t size)
{
    archive->used += space_for(size) - space_for(entry->size);
    entry->size = size;
}

static void forget(Archive *archive, Entry *entry)
{
    resize(archive, entry, 0);
    HASH_DEL(archive->by_number, entry);
    DL_DELETE(archive->by_age, entry);
    if (entry->summary)
        summary_free(entry->summary);
    free(entry->summary);
    free(entry);
}

/* 0 for any file that is not ours. */
static int64_t number_in(char *name)
{
    int64_t number = 0;
    char *end = name + strspn(name, "0123456789");
    if (*name != '0' && strcmp(end, EXTENSION) == 0) {
        *end = '\0';
        parse_integer(name, 1, HIGHEST_NUMBER, &number);
    }
    return number;
}

Archive *archive_open(const char *data_folder)
{
    Archive *archive = memory_zeroed(sizeof *archive);
    archive->data_folder = string_copy(data_folder);
    archive->folder = string_format("%s" FOLDER, data_folder);
    DIR *folder = opendir(archive->folder);
    if (!folder)
        return archive;
    for (struct dirent *file; (file = readdir(folder));) {
        int64_t number = number_in(file->d_name);
        if (number)
            enter(archive, number);
        if (number > archive->highest_number)
            archive->highest_number = number;
    }
    closedir(folder);
    return archive;
}

void archive_close(Archive *archive)
{
    while (archive->by_age)
        forget(archive, archive->by_age);
    free(archive->path);
    free(archive->folder);
    free(archive->data_folder);
    free(archive);
}

int64_t archive_highest_number(const Archive *archive)
{
    return archive->highest_number;
}

static int oldest_first(const Entry *a, const Entry *b)
{
    int order = compare64(a->changed_at.tv_sec, b->changed_at.tv_sec);
    order = order ? order : compare64(a->changed_at.tv_nsec, b->changed_at.tv_nsec);
    return order ? order : compare64(a->number, b->number);
}

/* Put off until it is needed, so that opening is quick. */
static void survey(Archive *archive)
{
    if (archive->surveyed)
        return;
    archive->surveyed = true;
    LIST_EACH_SAFE(entry, archive->by_age) {
        struct stat status;
        if (stat(path_of(archive, entry), &status) == 0 && S_ISREG(status.st_mode)) {
            resize(archive, entry, status.st_size);
            entry->changed_at = status.st_mtim;
        } else {
            forget(archive, entry);
        }
    }
    DL_SORT(archive->by_age, oldest_first);
}

static int open_for(Archive *archive, const Entry *entry, Part part)
{
    int flags = O_WRONLY | O_CLOEXEC | O_NOFOLLOW | (part.is_first ? O_CREAT | O_TRUNC : O_APPEND);
    int file = open(path_of(archive, entry), flags, 0600);
    if (file < 0 && errno == ENOENT && part.is_first && mkdir(archive->folder, 0700) == 0)
        file = open(archive->path, flags, 0600);
    return file;
}

static bool write_part(Archive *archive, Entry *entry, Part part, const char *bytes)
{
    int file = open_for(archive, entry, part);
    if (file < 0)
        return false;
    ssize_t written = 1;
    for (; part.length && (written = write(file, bytes, part.length)) > 0; bytes += written) {
        resize(archive, entry, entry->size + written);
        part.length -= (size_t)written;
    }
    return close(file) == 0 && written > 0;
}

void archive_add(Archive *archive, Part part, const char *bytes)
{
    survey(archive);
    Entry *entry = find(archive, part.number);
    if (part.is_first) {
        if (entry)
            forget(archive, entry);
        entry = enter(archive, part.number);
    } else if (!entry || !entry->growing) {
        return; /* it has been trimmed away, or has missed a part */
    }
    bool written = write_part(archive, entry, part, bytes);
    if (!written && !archive->failing)
        log_error("Cannot record fights in %s: %s", archive->folder, strerror(errno));
    archive->failing = !written;
    entry->growing = written && !part.is_last;
    entry->changed_at.tv_sec = time(NULL);
    DL_DELETE(archive->by_age, entry);
    DL_APPEND(archive->by_age, entry);
    if (!entry->size) {
        unlink(archive->path);
        forget(archive, entry);
    }
}

void archive_trim(Archive *archive, Retention retention)
{
    if (!retention.bytes)
        return;
    survey(archive);
    int64_t earliest = time(NULL) - retention.seconds;
    while (archive->by_age &&
           (archive->used > retention.bytes || archive->by_age->changed_at.tv_sec < earliest)) {
        unlink(path_of(archive, archive->by_age));
        forget(archive, archive->by_age);
    }
}

bool recording_read_file(const char *path, Buffer *out)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    size_t got = BLOCK;
    while (got == BLOCK && out->length < 2 * (size_t)MAX_RECORDING_BYTES) {
        got = fread(buffer_reserve(out, BLOCK), 1, BLOCK, file);
        out->length += got;
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    errno = cause;
    return !cause;
}

bool archive_read(Archive *archive, int64_t number, Buffer *out)
{
    const Entry *entry = find(archive, number);
    return entry && !entry->growing && recording_read_file(path_of(archive, entry), out);
}

/* NULL if it is unfinished, or too damaged to have one. */
static const Summary *summary_of(Archive *archive, Entry *entry)
{
    if (entry->summarised || entry->growing)
        return entry->summary;
    entry->summarised = true;
    Buffer bytes = {0};
    Buffer why = {0};
    Reading reading;
    archive_read(archive, entry->number, &bytes);
    if (reading_open(&reading, bytes.data, bytes.length, &why)) {
        while (reading_next(&reading))
            continue;
        entry->summary = memory_zeroed(sizeof(Summary));
        *entry->summary = reading_summary(&reading);
        entry->summary->number = entry->number;
    }
    reading_close(&reading);
    buffer_free(&why);
    buffer_free(&bytes);
    return entry->summary;
}

static void gather(Archive *archive, Summary **found, const char *player, bool with_player,
                   int32_t limit)
{
    Entry *oldest = archive->by_age;
    for (Entry *entry = oldest ? oldest->prev : NULL; entry && limit > 0;
         entry = entry == oldest ? NULL : entry->prev) {
        const Summary *summary = summary_of(archive, entry);
        if (summary && (!player || summary_has_player(summary, player) == with_player)) {
            arrput(*found, summary_copy(summary));
            limit--;
        }
    }
}

Summary *archive_list(Archive *archive, const Query *query)
{
    survey(archive);
    Summary *found = NULL;
    gather(archive, &found, query->player, true, query->limit);
    if (query->player)
        gather(archive, &found, query->player, false, query->others);
    return found;
}
