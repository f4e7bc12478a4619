/* floor: the least a one-write-per-command libuv server can do. It greets,
 * then answers every line with the same room description and a prompt.
 *
 *   floor PORT [rounds]      (listens on 127.0.0.1)
 *
 * With `rounds` it also makes the writes that fights would: every 2 s each
 * client gets the same ten blows, ten clients at a time.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum { ROUND_MS = 2000, FIGHTS = 1000, FIGHTERS = 10 };

static char greeting[] = "Name: ";
static char reply[] =
    "The Practice Yard\r\n"
    "Packed sand stretches between high stone walls, scarred by years of drill.\r\n"
    "Racks of blunted weapons stand under a faded awning.\r\n"
    "Exits: north, east, south.\r\n"
    "Here: a straw dummy, Zobbbbb, Zodbbbb, Zogbbbb, Zohbbbb, Zojbbbb, Zolbbbb, "
    "Zombbbb, Zonbbbb, Zopbbbb, Zorbbbb.\r\n"
    "> ";

#define BLOW "Zobbbbb slashes a straw dummy in the body for 4.\r\n"
static char round_text[] = BLOW BLOW BLOW BLOW BLOW BLOW BLOW BLOW BLOW BLOW "> ";

static uv_stream_t *seats[FIGHTERS * FIGHTS];
static int seats_taken;

static void on_close(uv_handle_t *client)
{
    if (client->data)
        *(uv_stream_t **)client->data = NULL;
    free(client);
}

/* Nothing is queued: a client too slow to take a whole reply is dropped. */
static int send_or_drop(uv_stream_t *client, char *text, int len)
{
    uv_buf_t buf = uv_buf_init(text, len);
    if (uv_try_write(client, &buf, 1) == len)
        return 1;
    uv_close((uv_handle_t *)client, on_close);
    return 0;
}

static void on_alloc(uv_handle_t *client, size_t suggested, uv_buf_t *buf)
{
    static char shared[4096];
    (void)client, (void)suggested;
    *buf = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *client, ssize_t n, const uv_buf_t *buf)
{
    if (n < 0)
        uv_close((uv_handle_t *)client, on_close);
    for (ssize_t i = 0; i < n; i++)
        if (buf->base[i] == '\n' && !send_or_drop(client, reply, sizeof reply - 1))
            return;
}

static void on_round(uv_timer_t *timer)
{
    static uint64_t fought;
    uint64_t due = uv_now(timer->loop) * FIGHTS / ROUND_MS;
    for (fought = fought ? fought : due; fought < due; fought++)
        for (uint64_t seat = fought % FIGHTS; seat < (uint64_t)seats_taken; seat += FIGHTS)
            if (seats[seat])
                send_or_drop(seats[seat], round_text, sizeof round_text - 1);
}

static void take_seat(uv_stream_t *client)
{
    if (seats_taken < FIGHTERS * FIGHTS) {
        client->data = &seats[seats_taken];
        seats[seats_taken++] = client;
    }
}

static void on_connection(uv_stream_t *listener, int status)
{
    uv_tcp_t *tcp = status ? NULL : calloc(1, sizeof *tcp);
    uv_stream_t *client = (uv_stream_t *)tcp;
    if (!tcp)
        return;
    uv_tcp_init(listener->loop, tcp);
    if (uv_accept(listener, client)) {
        uv_close((uv_handle_t *)client, on_close);
        return;
    }
    uv_tcp_nodelay(tcp, 1);
    take_seat(client);
    if (send_or_drop(client, greeting, sizeof greeting - 1))
        uv_read_start(client, on_alloc, on_read);
}

int main(int argc, char **argv)
{
    int has_rounds = argc == 3 && strcmp(argv[2], "rounds") == 0;
    if (argc != 2 && !has_rounds) {
        fputs("usage: floor PORT [rounds]\n", stderr);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);

    uv_tcp_t listener;
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", (int)strtol(argv[1], NULL, 10), &address);
    uv_tcp_init(uv_default_loop(), &listener);
    int err = uv_tcp_bind(&listener, (struct sockaddr *)&address, 0);
    if (!err)
        err = uv_listen((uv_stream_t *)&listener, 4096, on_connection);
    if (err) {
        fprintf(stderr, "floor: %s\n", uv_strerror(err));
        return 1;
    }
    uv_timer_t rounds;
    uv_timer_init(uv_default_loop(), &rounds);
    if (has_rounds)
        uv_timer_start(&rounds, on_round, 0, ROUND_MS / FIGHTS);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
