/* files.h - the data folder, and a database as the files that it is made of. Nothing here opens
 * such a file: closing it again would drop the locks that SQLite holds on it. */
#ifndef FRAY_STORE_FILES_H
#define FRAY_STORE_FILES_H

#include <stdbool.h>

#include "fray/base/buffer.h"

#define DATABASE_FILE "fray.db"

/* Makes the folder if need be. The descriptor that holds its lock, or -1. */
int folder_lock(const char *folder, Buffer *error);

/* A new name outlasts a power cut only once its folder is on disk. */
bool sync_folder_of(const char *path);

/* SQLite keeps journals beside a database, and applies them to whatever file has its name. */
bool is_journal_name(const char *path);
bool has_journals(const char *database);
bool remove_journals(const char *database);

/* Whether `path` leads to the database or one of its journals. */
bool is_part_of_database(const char *path, const char *database);

/* Gives the database and its journals the name `kept` too. Where the file system has no hard links,
 * they lose the old one. False, with errno set, on failure. */
bool keep_database(const char *database, const char *kept);

#endif
