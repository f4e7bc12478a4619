/* Whatever a crash leaves in the journal, recovery only adds to a fight's file, and gives what
 * `fray replay` showed before it. The input is tried as a journal, and then as records parted by
 * 0xFE, which are given their checksums. */
#include <unistd.h>

#include "fray/record/archive.h"
#include "fuzz.h"
#include "record/files.h"
#include "records.h"

/* Of these fights, only the first has a file. */
enum { FIGHTS = 4 };
static const char SAVED[] = FORMAT_MAGIC "\x01";

static void write_file(char *path, Bytes bytes)
{
    REQUIRE(file_write(path, true, &bytes));
    free(path);
}

static void read_fights(const char *folder, Buffer fights[FIGHTS])
{
    Archive *archive = archive_open(folder);
    for (int i = 0; i < FIGHTS; i++)
        archive_read(archive, i + 1, &fights[i]);
    summaries_free(archive_list(archive, &(Query){.limit = FIGHTS}));
    archive_close(archive);
}

static void recover(const char *folder)
{
    Archive *archive = archive_open(folder);
    archive_recover(archive);
    archive_close(archive);
}

/* The folder can be removed only if recovery has left no file that trimming would miss. */
static void trim_away(const char *folder)
{
    Archive *archive = archive_open(folder);
    archive_trim(archive, (Retention){.bytes = 1});
    archive_close(archive);
    char *recordings = string_format("%s/recordings", folder);
    REQUIRE(rmdir(recordings) == 0 && rmdir(folder) == 0);
    free(recordings);
}

static void try_journal(Bytes journal)
{
    char folder[] = "data-XXXXXX";
    REQUIRE(mkdtemp(folder));
    write_file(recording_path(folder, 1), (Bytes){SAVED, strlen(SAVED)});
    write_file(string_format("%s/recordings/journal", folder), journal);

    Buffer before[FIGHTS] = {0};
    Buffer after[FIGHTS] = {0};
    read_fights(folder, before);
    recover(folder);
    read_fights(folder, after);
    REQUIRE(strncmp(buffer_text(&after[0]), SAVED, strlen(SAVED)) == 0);
    for (int i = 0; i < FIGHTS; i++) {
        REQUIRE(buffers_equal(&before[i], &after[i]));
        buffer_free(&before[i]);
        buffer_free(&after[i]);
    }
    trim_away(folder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes input = {(const char *)data, size};
    try_journal(input);

    Buffer journal = {0};
    add_records(&journal, input);
    try_journal(buffer_bytes(&journal));
    buffer_free(&journal);
    return 0;
}
