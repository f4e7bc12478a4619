/* settings.h - all that an owner can set, by a flag or in the settings file. */
#ifndef FRAY_HOST_SETTINGS_H
#define FRAY_HOST_SETTINGS_H

#include "fray/base/arena.h"
#include "fray/host/option.h"

enum { SETTING_UNSET = -1 };

/* SETTING_OPTIONS describes each field. Text may be NULL, and lists are stb_ds arrays. */
typedef struct {
    const char *config, *rooms, *data, *name;

    const char *listen;
    int64_t port, web_port, tls_port, web_tls_port, metrics_port;
    bool no_web;
    const char *tls_cert, *tls_key;
    const char **proxies, **web_origins;
    const char *hostname, *contact, *website;

    int64_t round_ms, seed;
    const char **scripts;

    int64_t max_connections, max_per_address;
    int64_t login_seconds, link_dead_seconds;
    int64_t recordings_mb, recordings_days;
    bool load_test, dry_run;

    Arena text; /* holds what was read from the file */
} Settings;

extern const Option SETTING_OPTIONS[];

Settings settings_defaults(void);

/* Sets what the Lua file names, except for the lists that `flags` has. False, adding a line
 * "file:line: what is wrong" for each fault, if there was any. */
bool settings_read_file(Settings *settings, const char *path, const Settings *flags, Buffer *error);

/* False, adding why, if the settings do not go together. */
bool settings_check(const Settings *settings, Buffer *error);

void settings_free(Settings *settings);

#endif
