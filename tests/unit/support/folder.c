#include "folder.h"

#include <ftw.h>
#include <stdio.h>

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

void remove_folder(const char *path)
{
    nftw(path, remove_file, 4, FTW_DEPTH | FTW_PHYS);
}
