#include <libgen.h>
#include <limits.h>
#include <uv.h>

#include "cli.h"
#include "fray/base/memory.h"

/* An empty variable counts as unset. */
static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

char *cli_data_folder(const char *given)
{
    const char *named = given ? given : environment("FRAY_DATA");
    if (named)
        return string_copy(named);
    const char *data_home = environment("XDG_DATA_HOME");
    if (data_home)
        return string_format("%s/fray", data_home);

    char home[PATH_MAX];
    size_t size = sizeof home;
    if (uv_os_homedir(home, &size) != 0)
        exit(cli_failure("there is no home folder; name a data folder with --data"));
    return string_format("%s/.local/share/fray", home);
}

/* NULL unless this executable has been installed. */
static char *installed_rooms(void)
{
    char executable[PATH_MAX];
    size_t size = sizeof executable;
    if (uv_exepath(executable, &size) != 0)
        return NULL;
    char *path = string_format("%s/%s", dirname(executable), FRAY_INSTALLED_ROOMS);
    char *found = realpath(path, NULL);
    free(path);
    return found;
}

char *cli_rooms_folder(const char *given)
{
    if (given)
        return string_copy(given);
    char *installed = installed_rooms();
    return installed ? installed : string_copy(FRAY_SOURCE_ROOMS);
}
