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
    if (uv_os_homedir(home, &size) != 0 || !size)
        exit(cli_failure("there is no home folder; name a data folder with --data"));
    return string_format("%s/.local/share/fray", home);
}

char *cli_own_path(void)
{
    char path[PATH_MAX];
    size_t size = sizeof path;
    return string_copy(uv_exepath(path, &size) == 0 ? path : "fray");
}

char *cli_bundled_folder(const char *name)
{
    char *executable = cli_own_path();
    char *path = string_format("%s/%s/%s", dirname(executable), FRAY_INSTALLED_FILES, name);
    char *installed = realpath(path, NULL);
    free(path);
    free(executable);
    return installed ? installed : string_format("%s/%s", FRAY_SOURCE_FILES, name);
}

char *cli_rooms_folder(const char *given)
{
    return given ? string_copy(given) : cli_bundled_folder("rooms");
}
