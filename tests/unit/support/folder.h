/* folder.h - clearing up after a test that uses the disk. */
#ifndef FRAY_TESTS_SUPPORT_FOLDER_H
#define FRAY_TESTS_SUPPORT_FOLDER_H

/* With all that is in it. */
void remove_folder(const char *path);

#endif
