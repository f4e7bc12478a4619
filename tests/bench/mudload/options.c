#include "options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: mudload --port P --step ... --command TEXT --until MARKER [options]\n"
    "  --until MARKER         text that occurs once per reply, and nowhere else\n"
    "  --clients N            connections (1)\n"
    "  --seconds S            length of the timed run (10)\n"
    "  --rate R               commands/s per client; closed loop if absent\n"
    "  --step 'EXPECT=>SEND'  login step, repeatable; {name} is unique per client\n"
    "  --setup TEXT           line sent once after login, repeatable; {number} counts from 1\n"
    "  --via LAYERS           any of tls, websocket, mccp2 and gmcp, with commas between\n"
    "  --inflight N           logins in progress at once (50)\n"
    "  --login-seconds S      give up on logins after this long (60)\n"
    "  --settle S             pause between the last login and the run (1)\n"
    "  --pid P                server process whose CPU time and RSS are reported\n";

static void require(bool condition)
{
    if (!condition) {
        fputs(USAGE, stderr);
        exit(2);
    }
}

static double number(const char *text, double low, double high)
{
    char *end = NULL;
    double value = strtod(text, &end);
    require(end != text && !*end && value >= low && value <= high);
    return value;
}

static const char *marker(const char *text)
{
    require(*text && strlen(text) <= MAX_MARKER);
    return text;
}

static void add_step(Options *options, char *text)
{
    char *arrow = strstr(text, "=>");
    require(arrow && options->steps < MAX_LINES);
    *arrow = '\0';
    options->expect[options->steps] = marker(text);
    options->send[options->steps++] = arrow + 2;
}

static void set_layers(Options *options, const char *text)
{
    options->tls = strstr(text, "tls");
    options->websocket = strstr(text, "websocket");
    options->mccp2 = strstr(text, "mccp2");
    options->gmcp = strstr(text, "gmcp");
}

Options options_parse(int argc, char **argv)
{
    enum { STEP, SETUP, VIA, COMMAND, UNTIL, FIRST_NUMBER };
    static const struct option FLAGS[] = {{"step", 1, 0, 0},    {"setup", 1, 0, 0},
                                          {"via", 1, 0, 0},     {"command", 1, 0, 0},
                                          {"until", 1, 0, 0},   {"port", 1, 0, 0},
                                          {"clients", 1, 0, 0}, {"inflight", 1, 0, 0},
                                          {"pid", 1, 0, 0},     {"seconds", 1, 0, 0},
                                          {"rate", 1, 0, 0},    {"login-seconds", 1, 0, 0},
                                          {"settle", 1, 0, 0},  {0}};
    Options options = {
        .clients = 1, .in_flight = 50, .seconds = 10, .login_seconds = 60, .settle = 1};
    const struct {
        double *field, low, high;
    } numbers[] = {
        {&options.port, 1, 65535},         {&options.clients, 1, 1e5},
        {&options.in_flight, 1, 1e5},      {&options.pid, 1, 1e9},
        {&options.seconds, 0.1, 3600},     {&options.rate, 0, 1e5},
        {&options.login_seconds, 1, 3600}, {&options.settle, 0, 3600},
    };
    for (int flag = 0, found; (found = getopt_long(argc, argv, "", FLAGS, &flag)) != -1;) {
        require(found != '?' && strlen(optarg) < MAX_TEXT && options.setups < MAX_LINES);
        if (flag == STEP)
            add_step(&options, optarg);
        else if (flag == SETUP)
            options.setup[options.setups++] = optarg;
        else if (flag == VIA)
            set_layers(&options, optarg);
        else if (flag == COMMAND)
            options.command = optarg;
        else if (flag == UNTIL)
            options.until = marker(optarg);
        else
            *numbers[flag - FIRST_NUMBER].field =
                number(optarg, numbers[flag - FIRST_NUMBER].low, numbers[flag - FIRST_NUMBER].high);
    }
    require(optind == argc && options.port && options.steps && options.command && options.until);
    return options;
}
