/* folders.h - the importer's dealings with the disk. */
#ifndef FRAY_IMPORT_FOLDERS_H
#define FRAY_IMPORT_FOLDERS_H

#include "fray/import/circle.h"

/* `folder` holds wld/, mob/ and the rest, or the files themselves, or is lib/ or the folder above
 * that. False if it has no .wld file. */
bool circle_read_folder(CircleWorld *world, const char *folder);

/* NULL if the folder is absent or empty; or else why a world cannot be written there. */
const char *import_check_destination(const char *folder);

/* Writes all of the files or none. Returns NULL, or why not. */
const char *import_write_folder(const ImportedWorld *result, const char *folder);

#endif
