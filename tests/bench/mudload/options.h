/* options.h - what one run of the load generator is asked to do. */
#ifndef FRAY_BENCH_MUDLOAD_OPTIONS_H
#define FRAY_BENCH_MUDLOAD_OPTIONS_H

#include <stdbool.h>

enum { MAX_LINES = 32, MAX_MARKER = 64, MAX_TEXT = 256 };

typedef struct {
    double port, clients, in_flight, pid;
    double seconds, rate, login_seconds, settle;
    const char *expect[MAX_LINES], *send[MAX_LINES], *setup[MAX_LINES];
    int steps, setups;
    const char *command, *until;
    bool tls, websocket, mccp2, gmcp;
} Options;

/* Prints the usage and exits if anything is wrong. */
Options options_parse(int argc, char **argv);

#endif
