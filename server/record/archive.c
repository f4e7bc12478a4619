#include "fray/record/archive.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <uthash.h>

#include "copying.h"
#include "files.h"
#include "format.h"
#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/log/log.h"
#include "fray/record/reading.h"
#include "journal.h"

#define FOLDER "/recordings"
#define EXTENSION ".fight"

/* A file takes whole blocks of this size. */
enum { BLOCK = 4096 };

typedef struct Entry {
    int64_t number, size;
    struct timespec changed_at;
    bool growing;     /* this archive is still adding to it */
    bool summarised;  /* it has been read, whether or not it could be */
    Summary *summary; /* or NULL */
    Buffer tail;      /* what the journal had of it at opening */
    int64_t tail_offset;
    struct Entry *prev, *next;
    UT_hash_handle hh;
} Entry;

struct Archive {
    char *data_folder, *folder, *journal;
    char *path; /* of the file last dealt with */
    Entry *by_number;
    Entry *by_age; /* a list, the longest unchanged first, once it is surveyed */
    bool has_old_journal, surveyed, failing, journal_failing;
    int64_t highest_number, used;
};

char *recording_path(const char *data_folder, int64_t number)
{
    return string_format("%s" FOLDER "/%lld" EXTENSION, data_folder, (long long)number);
}

static const char *path_of(Archive *archive, int64_t number)
{
    free(archive->path);
    archive->path = recording_path(archive->data_folder, number);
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
    if (number > archive->highest_number)
        archive->highest_number = number;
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
    buffer_free(&entry->tail);
    free(entry);
}

/* 0 for any file that is not ours. */
static int64_t number_in(char *name)
{
    int64_t number = 0;
    char *end = name + strspn(name, "0123456789");
    if (*name != '0' && strcmp(end, EXTENSION) == 0) {
        *end = '\0';
        parse_integer(name, 1, HIGHEST_FIGHT_NUMBER, &number);
    }
    return number;
}

/* After a gap, the bytes before it are in the fight's own file. */
static void keep_piece(void *archive, Piece piece)
{
    Entry *entry = find(archive, piece.number);
    if (!entry)
        entry = enter(archive, piece.number);
    if (piece.offset != entry->tail_offset + (int64_t)entry->tail.length) {
        entry->tail_offset = piece.offset;
        entry->tail.length = 0;
    }
    buffer_add(&entry->tail, piece.bytes.data, piece.bytes.length);
}

/* What the journal adds to a file of this size. */
static Bytes tail_after(const Entry *entry, int64_t size)
{
    int64_t overlap = size - entry->tail_offset;
    if (overlap < 0 || overlap >= (int64_t)entry->tail.length)
        return (Bytes){0};
    return (Bytes){entry->tail.data + overlap, entry->tail.length - (size_t)overlap};
}

/* The journal is read first, since a running server moves bytes only from there to the files. */
Archive *archive_open(const char *data_folder)
{
    Archive *archive = memory_zeroed(sizeof *archive);
    archive->data_folder = string_copy(data_folder);
    archive->folder = string_format("%s" FOLDER, data_folder);
    archive->journal = string_format("%s/journal", archive->folder);
    archive->has_old_journal = journal_read(archive->journal, keep_piece, archive);
    DIR *folder = opendir(archive->folder);
    if (!folder)
        return archive;
    for (struct dirent *file; (file = readdir(folder));) {
        int64_t number = number_in(file->d_name);
        if (number && !find(archive, number))
            enter(archive, number);
    }
    closedir(folder);
    return archive;
}

void archive_close(Archive *archive)
{
    while (archive->by_age)
        forget(archive, archive->by_age);
    free(archive->path);
    free(archive->journal);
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
        bool exists =
            stat(path_of(archive, entry->number), &status) == 0 && S_ISREG(status.st_mode);
        if (exists) {
            resize(archive, entry, status.st_size);
            entry->changed_at = status.st_mtim;
        }
        if (tail_after(entry, entry->size).length)
            timespec_get(&entry->changed_at, TIME_UTC);
        else if (!exists)
            forget(archive, entry);
    }
    DL_SORT(archive->by_age, oldest_first);
}

static bool extend(Archive *archive, Entry *entry, Bytes bytes)
{
    Bytes left = bytes;
    bool written = file_write(path_of(archive, entry->number), !entry->size, &left);
    if (!written && !archive->failing)
        log_error("Cannot record fights in %s: %s", archive->folder, strerror(errno));
    archive->failing = !written;
    resize(archive, entry, entry->size + (int64_t)(bytes.length - left.length));
    return written;
}

/* Moves what the old journal held into the files. What will not go is added to `left`. */
static void move_tails(Archive *archive, Buffer *left)
{
    survey(archive);
    LIST_EACH(entry, archive->by_age) {
        Bytes tail = tail_after(entry, entry->size);
        if (!tail.length || extend(archive, entry, tail))
            buffer_free(&entry->tail);
        else
            journal_put(left, (Piece){entry->number, entry->size, tail_after(entry, entry->size)});
    }
    archive->has_old_journal = left->length > 0;
}

static bool renew_journal(Archive *archive, Bytes pieces)
{
    Buffer all = {0};
    if (archive->has_old_journal)
        move_tails(archive, &all);
    buffer_add(&all, pieces.data, pieces.length);
    bool written = journal_write(archive->journal, true, buffer_bytes(&all));
    buffer_free(&all);
    return written;
}

void archive_recover(Archive *archive)
{
    if (archive->has_old_journal)
        archive_journal(archive, true, (Bytes){0});
}

bool archive_journal(Archive *archive, bool afresh, Bytes pieces)
{
    bool written =
        afresh ? renew_journal(archive, pieces) : journal_write(archive->journal, false, pieces);
    if (!written && !archive->journal_failing)
        log_error("Cannot write %s: %s", archive->journal, strerror(errno));
    archive->journal_failing = !written;
    return written;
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
    entry->growing = extend(archive, entry, (Bytes){bytes, part.length}) && !part.is_last;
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
        unlink(path_of(archive, archive->by_age->number));
        forget(archive, archive->by_age);
    }
}

bool recording_read_file(const char *path, Buffer *out)
{
    return file_read(path, 2 * (size_t)MAX_RECORDING_BYTES, out);
}

bool archive_read(Archive *archive, int64_t number, Buffer *out)
{
    const Entry *entry = find(archive, number);
    if (entry && entry->growing) {
        errno = EBUSY;
        return false;
    }
    bool has_file = recording_read_file(path_of(archive, number), out);
    Bytes tail = entry ? tail_after(entry, (int64_t)out->length) : (Bytes){0};
    buffer_add(out, tail.data, tail.length);
    return has_file || tail.length;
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
