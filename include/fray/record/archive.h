/* archive.h - the folder of recordings, a file for each fight, and a journal of what running fights
 * have not yet added to theirs. Every call waits for the disk, and one thread at a time may use an
 * archive. */
#ifndef FRAY_RECORD_ARCHIVE_H
#define FRAY_RECORD_ARCHIVE_H

#include "fray/record/summary.h"

/* A recording ends with the part that takes it past this. */
enum { MAX_RECORDING_BYTES = 1 << 20 };

typedef struct Archive Archive;

/* The oldest recordings go first. With no bytes, nothing is recorded and nothing is removed. */
typedef struct {
    int64_t bytes, seconds;
} Retention;

/* Reads the journal and the names of the files, and changes nothing. The folder need not exist. */
Archive *archive_open(const char *data_folder);
void archive_close(Archive *archive);

/* For the folder's one writer: moves what a crash left in the journal to the fights' own files.
 * What the disk will not take stays there, and is tried again whenever it is written afresh. */
void archive_recover(Archive *archive);

/* Of those that were there at opening; 0 if none. */
int64_t archive_highest_number(const Archive *archive);

/* One stretch of a recording. */
typedef struct {
    int64_t number;
    size_t length;
    bool is_first, is_last;
} Part;

/* A failure is logged, and leaves that recording cut. */
void archive_add(Archive *archive, Part part, const char *bytes);

/* As journal_write(). A failure is logged, and the next write should be afresh. */
bool archive_journal(Archive *archive, bool afresh, Bytes pieces);

void archive_trim(Archive *archive, Retention retention);

/* Neither of these two finds a recording that this archive is still adding to. */

/* False, with errno set, if there is none or it cannot be read. */
bool archive_read(Archive *archive, int64_t number, Buffer *out);

/* The latest first. Free them with summaries_free(). */
Summary *archive_list(Archive *archive, const Query *query);

/* Where a fight's recording would be. The caller frees it. */
char *recording_path(const char *data_folder, int64_t number);

/* Any file, as far as a recording could reach. False, with errno set, if it cannot be read. */
bool recording_read_file(const char *path, Buffer *out);

#endif
