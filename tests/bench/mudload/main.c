/* mudload: a load generator for line-based servers on 127.0.0.1. Linux only.
 *
 * Each client follows the login steps, sends the setup lines, and counts as logged in once a first
 * command is answered. After a pause the timed run starts, and one line of JSON is printed.
 *
 * With --rate the loop is open: sends are spread evenly, never wait for a reply, and are timed from
 * when they were due. It busy-polls to keep that schedule, so give it a core of its own. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "link.h"

enum { DRAIN_SECONDS = 5, EVENTS_AT_ONCE = 64 };

typedef struct {
    Link link;
    enum { CLOSED, LOGGING_IN, READY } state;
    int step;
    long sent, answered;
    double sent_at;        /* closed loop only */
    char tail[MAX_MARKER]; /* the end of the last read: a marker may span reads */
    size_t tail_length;
} Client;

static Options options;
static Client *clients;
static long client_count, logging_in, logged_in, dropped, outstanding, received;
static int poller;
static bool sending;
static double run_start;
static float *latencies_ms;

static double seconds_on(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double now(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

static double ratio(double a, double b)
{
    return b > 0 ? a / b : 0;
}

/* Of all its threads. This and the next are 0 without --pid, or once the server has gone. */
static double server_cpu_seconds(void)
{
    clockid_t clock = 0;
    return options.pid && clock_getcpuclockid((pid_t)options.pid, &clock) == 0 ? seconds_on(clock)
                                                                               : 0;
}

static double server_kilobytes(void)
{
    char *path = string_format("/proc/%d/status", (int)options.pid);
    FILE *file = fopen(path, "r");
    free(path);
    double kilobytes = 0;
    for (char line[256]; file && fgets(line, sizeof line, file);)
        if (strncmp(line, "VmRSS:", strlen("VmRSS:")) == 0)
            kilobytes = strtod(line + strlen("VmRSS:"), NULL);
    if (file)
        fclose(file);
    return kilobytes;
}

static void drop(Client *client)
{
    logging_in -= client->state == LOGGING_IN;
    client->state = CLOSED;
    close(client->link.socket);
    dropped++;
}

/* Names are made of consonants after "Zo", to get past word filters. */
static void send_line(Client *client, const char *text)
{
    char line[2 * MAX_TEXT];
    char *out = line;
    while (*text) {
        if (*text == '{' && strncmp(text, "{name}", strlen("{name}")) == 0) {
            out = stpcpy(out, "Zo");
            for (long i = 0, number = client - clients; i < 5; i++, number /= 10)
                *out++ = "bdghjlmnpr"[number % 10];
            text += strlen("{name}");
        } else if (*text == '{' && strncmp(text, "{number}", strlen("{number}")) == 0) {
            out += sprintf(out, "%td", client - clients + 1);
            text += strlen("{number}");
        } else {
            *out++ = *text++;
        }
    }
    out = stpcpy(out, "\r\n");
    if (client->state != CLOSED && !link_send(&client->link, line, (size_t)(out - line)))
        drop(client);
}

static void send_command(Client *client)
{
    if (client->state != READY)
        return;
    client->sent++;
    outstanding++;
    client->sent_at = now();
    send_line(client, options.command);
}

/* When the nth command of the whole open-loop run is due. */
static double due(long n)
{
    return run_start + (double)n / (options.rate * options.clients);
}

static void record_reply(Client *client)
{
    double since =
        options.rate ? due(client->answered * client_count + (client - clients)) : client->sent_at;
    arrput(latencies_ms, (float)((now() - since) * 1e3));
    client->answered++;
    outstanding--;
}

static void on_marker(Client *client)
{
    if (client->state == READY) {
        if (client->answered == client->sent)
            return;
        record_reply(client);
        if (sending && !options.rate)
            send_command(client);
    } else if (client->step < options.steps) {
        send_line(client, options.send[client->step++]);
        for (int i = 0; client->step == options.steps && i <= options.setups; i++)
            send_line(client, i < options.setups ? options.setup[i] : options.command);
    } else {
        client->state = READY;
        logging_in--;
        logged_in++;
    }
}

static void on_readable(Client *client)
{
    static Buffer text;
    text.length = 0;
    buffer_add(&text, client->tail, client->tail_length);
    if (!link_receive(&client->link, &text, &received))
        drop(client);
    Bytes rest = {buffer_text(&text), text.length};
    while (client->state != CLOSED) {
        const char *marker =
            client->step < options.steps ? options.expect[client->step] : options.until;
        const char *hit = memmem(rest.data, rest.length, marker, strlen(marker));
        if (!hit)
            break;
        bytes_skip(&rest, (size_t)(hit - rest.data) + strlen(marker));
        on_marker(client);
    }
    client->tail_length = rest.length < MAX_MARKER ? rest.length : MAX_MARKER;
    memcpy(client->tail, rest.data + rest.length - client->tail_length, client->tail_length);
}

static void poll_until(double deadline)
{
    struct epoll_event events[EVENTS_AT_ONCE];
    double ms = (deadline - now()) * 1e3;
    int count = epoll_wait(poller, events, EVENTS_AT_ONCE, ms > 0 ? (int)ms : 0);
    for (int i = 0; i < count; i++)
        on_readable(events[i].data.ptr);
}

static void open_client(Client *client)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = client};
    client->state = LOGGING_IN;
    logging_in++;
    if (!link_open(&client->link, &options) ||
        epoll_ctl(poller, EPOLL_CTL_ADD, client->link.socket, &event) != 0)
        drop(client);
}

static void log_in(void)
{
    double deadline = now() + options.login_seconds;
    for (long next = 0; (next < client_count || logging_in) && now() < deadline;) {
        while (next < client_count && logging_in < (long)options.in_flight)
            open_client(&clients[next++]);
        if (logging_in)
            poll_until(deadline);
    }
    for (long i = 0; i < client_count; i++)
        if (clients[i].state == LOGGING_IN)
            drop(&clients[i]);
}

static void run(void)
{
    fputs("running\n", stderr);
    run_start = now();
    double end = run_start + options.seconds;
    received = 0;
    sending = true;
    for (long i = 0; !options.rate && i < client_count; i++)
        send_command(&clients[i]);
    for (long next = 0; now() < end;) {
        for (double time = now(); options.rate && due(next) <= time; next++)
            send_command(&clients[next % client_count]);
        poll_until(options.rate && due(next) < end ? due(next) : end);
    }
    sending = false;
}

/* Waits for late replies. Those that never come enter the latencies at their present age, so that
 * they cannot flatter the percentiles. Returns how many. */
static long drain(void)
{
    for (double end = now() + DRAIN_SECONDS; outstanding && now() < end;)
        poll_until(end);
    long unanswered = outstanding;
    for (long i = 0; i < client_count; i++)
        while (clients[i].answered < clients[i].sent)
            record_reply(&clients[i]);
    return unanswered;
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static double percentile(double share)
{
    return latencies_ms ? latencies_ms[(size_t)(share * (double)(arrlen(latencies_ms) - 1))] : 0;
}

int main(int argc, char **argv)
{
    options = options_parse(argc, argv);
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    client_count = (long)options.clients;
    clients = memory_zeroed((size_t)client_count * sizeof *clients);
    poller = epoll_create1(0);

    double idle_kilobytes = server_kilobytes();
    double login_start = now();
    log_in();
    double login_seconds = now() - login_start;
    for (double end = now() + options.settle; now() < end;)
        poll_until(end);

    double cpu = server_cpu_seconds();
    run();
    cpu = server_cpu_seconds() - cpu;
    double elapsed = now() - run_start;
    double replies = (double)arrlen(latencies_ms);
    double bytes = (double)received;
    double kilobytes = server_kilobytes() - idle_kilobytes;
    long errors = drain() + dropped + client_count - logged_in;
    if (latencies_ms)
        qsort(latencies_ms, arrlenu(latencies_ms), sizeof *latencies_ms, compare_floats);

    printf("{\"login_s\":%.2f,\"commands_per_s\":%.0f,\"cpu_us\":%.2f,\"cpu_pct\":%.2f,"
           "\"p50_ms\":%.3f,\"p99_ms\":%.3f,\"max_ms\":%.3f,\"kb_per_client\":%.2f,"
           "\"bytes_per_reply\":%.0f,\"errors\":%ld}\n",
           login_seconds, replies / elapsed, ratio(cpu * 1e6, replies), 100 * cpu / elapsed,
           percentile(0.5), percentile(0.99), percentile(1), ratio(kilobytes, (double)logged_in),
           ratio(bytes, replies), errors);
    return errors != 0;
}
