/* Rooms through real ssh clients and an sshd on loopback, beside netris. PLAYERS=16 in the
 * environment makes the crowd smaller. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench.h"
#include "support/ports.h"
#include "ttyarcade/listing.h"
#include "ttyarcade/maths.h"

#define CROWD 200
#define SAMPLE_MAX 1024
#define MEASURE_TIME (12 * SECOND)
#define KEY_TIME (400 * MILLISECOND)
#define QUIET_TIME (15 * MILLISECOND) /* since the last frame, so that the next is the key's */
#define QUERY_BYTES 4

typedef struct {
    Pty pty;
    pid_t remote; /* the game, at the far end */
    Micros frame_at, key_at, keyed_at;
    int keys;
} Caller;

typedef struct {
    Caller *callers;
    int count;
    const char *const *keys; /* four, pressed in turn */
    Micros step;             /* between the game's frames */
    double waits[SAMPLE_MAX];
    int wait_count;
    long late_steps;
} Sitting;

/* Started by root, sshd wants a folder in /run, and so gets a /run of its own. */
static Pty start_server(void)
{
    Buffer script = {0};
    int port = free_port();
    buffer_print(&script,
                 "for key in host guest; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
                 "cat >sshd_config <<E\nListenAddress 127.0.0.1:%d\nHostKey $PWD/host\n"
                 "AuthorizedKeysFile $PWD/guest.pub\nPidFile $PWD/sshd.pid\nStrictModes "
                 "no\nMaxStartups 100\n"
                 "SetEnv HOME=$PWD\nE\n"
                 "cat >ssh_config <<E\nHostName 127.0.0.1\nPort %d\nIdentityFile $PWD/guest\n"
                 "IdentitiesOnly yes\nUserKnownHostsFile /dev/null\nStrictHostKeyChecking no\n"
                 "KexAlgorithms curve25519-sha256\nLogLevel ERROR\nBatchMode yes\nE\n"
                 "serve='exec timeout 600 /usr/sbin/sshd -D -E $PWD/sshd.log -f $PWD/sshd_config'\n"
                 "test $(id -u) = 0 || eval $serve\n"
                 "exec unshare --mount sh -c \"mount -t tmpfs -o mode=755 none /run; mkdir "
                 "/run/sshd; $serve\"",
                 port, port);
    Pty server = pty_start(script.data, 80, 24);
    free(script.data);
    for (int tries = 0; tries < 500 && access("sshd.pid", F_OK); tries++)
        pty_run(&server, 20 * MILLISECOND);
    return server;
}

static void note_frame(Sitting *sitting, Caller *caller, Micros now)
{
    Micros gap = now - caller->frame_at;
    if (caller->frame_at && sitting->step && gap > sitting->step * 3 / 2)
        sitting->late_steps += (long)((gap - sitting->step / 2) / sitting->step);
    if (caller->keyed_at && sitting->wait_count < SAMPLE_MAX)
        sitting->waits[sitting->wait_count++] = (double)(now - caller->keyed_at) / MILLISECOND;
    caller->keyed_at = 0;
    caller->frame_at = now;
}

static void serve_caller(Sitting *sitting, Caller *caller, bool readable)
{
    Micros now = term_now();
    if (readable) {
        pty_serve(&caller->pty, now);
        if (caller->pty.out.size > QUERY_BYTES)
            note_frame(sitting, caller, now);
        pty_forget(&caller->pty);
    }
    Micros quiet = now - caller->frame_at;
    if (sitting->keys && now >= caller->key_at && quiet > QUIET_TIME &&
        (quiet < 3 * QUIET_TIME || quiet > SECOND)) {
        caller->keyed_at = term_now();
        pty_type(&caller->pty, sitting->keys[caller->keys++ % 4]);
        caller->key_at = now + KEY_TIME + (Micros)(store_entropy() % (KEY_TIME / 2));
    }
}

static void play(Sitting *sitting, Micros time)
{
    struct pollfd lines[CROWD];
    for (int i = 0; i < sitting->count; i++)
        lines[i] = (struct pollfd){sitting->callers[i].pty.master, POLLIN, 0};
    for (Micros end = term_now() + time; term_now() < end;) {
        poll(lines, (nfds_t)sitting->count, 5);
        for (int i = 0; i < sitting->count; i++)
            serve_caller(sitting, &sitting->callers[i], lines[i].revents);
    }
}

/* Those who are in already are served meanwhile, or their links would seem dead. */
static bool call(Sitting *sitting, const char *program)
{
    char command[1024], name[32];
    snprintf(name, sizeof name, "pid.%d", sitting->count);
    unlink(name);
    snprintf(command, sizeof command, "cd; echo $$ >%s; exec %s", name, program);
    Caller *caller = &sitting->callers[sitting->count++];
    *caller = (Caller){pty_exec(
        (const char *const[]){"ssh", "-F", "ssh_config", "-t", "arcade", command, NULL}, 80, 24)};
    for (int tries = 0; tries < 1000 && !caller->remote; tries++) {
        play(sitting, 10 * MILLISECOND);
        Buffer text = {0};
        if (store_read(name, &text, &(Error){""}))
            caller->remote = (pid_t)strtol(text.data, NULL, 10);
        free(text.data);
    }
    if (!caller->remote)
        printf("login %d failed\n", sitting->count);
    return caller->remote;
}

/* Of the players' processes and the relays', together. */
static Cost total_cost(const Sitting *sitting, const Listings *rooms)
{
    static Pty process;
    Cost total = {0};
    for (int i = 0; i < sitting->count + rooms->count; i++) {
        bool player = i < sitting->count;
        process.pid = player ? sitting->callers[i].remote : rooms->all[i - sitting->count].process;
        Cost cost = cost_of(&process);
        total = (Cost){.at = cost.at,
                       .cpu = total.cpu + cost.cpu,
                       .bytes = total.bytes + (player ? sitting->callers[i].pty.wire.bytes : 0),
                       .private_kib = total.private_kib + cost.private_kib};
    }
    return total;
}

static void measure(Sitting *sitting, const char *name)
{
    Places places;
    Listings rooms = {0};
    play(sitting, 4 * SECOND);
    places_of_player(&places, NULL, &(Error){""});
    listings_read(&rooms, &places);
    sitting->wait_count = 0;
    sitting->late_steps = 0;
    Cost from = total_cost(sitting, &rooms);
    for (int i = 0; i < sitting->count; i++)
        sitting->callers[i].frame_at = sitting->callers[i].keyed_at = 0;
    play(sitting, MEASURE_TIME);
    Cost to = total_cost(sitting, &rooms);

    int count = sitting->count;
    printf("%-8s %7d %6d %8.2f %8.0f %8.3f %6ld", name, count, rooms.count,
           median(sitting->waits, sitting->wait_count),
           per_second(to.bytes - from.bytes, from, to) / count, cpu_percent(from, to) / count,
           to.private_kib / count);
    if (sitting->step)
        printf(" %9.2f", 100 - 100.0 * (double)(sitting->late_steps * sitting->step) /
                                   ((double)MEASURE_TIME * count));
    printf("\n");
    for (int i = 0; i < count; i++)
        stop(&sitting->callers[i].pty);
    for (int i = 0; i < rooms.count; i++)
        if (rooms.all[i].process > 0)
            kill(rooms.all[i].process, SIGTERM);
    free(rooms.all);
    poll(NULL, 0, 500);
}

/* The longest that the arena's screen stands still. */
static Micros arena_step(void)
{
    const Game *snake = game_named("snake");
    Setup setup = setup_usual(snake, game_mode(snake, "arena"), 1);
    setup.seats = SEAT_MAX;
    Match match;
    match_start(&match, snake, &setup, &(Error){""});
    match_sit(&match, 0, true);
    match.bot = match.mode->rules->bots;
    match_run(&match, 10 * TICK_RATE);
    int wait = 0;
    for (int tick = 0; tick < TICK_RATE; tick++, match_run(&match, 1))
        wait = max_int(wait, match.status.wait);
    match_free(&match);
    return wait * SECOND / TICK_RATE;
}

static void measure_arenas(Caller *callers, int players)
{
    static const char *const turns[] = {"w", "d", "s", "a"};
    Sitting sitting = {.callers = callers, .keys = turns, .step = arena_step()};
    for (int i = 0; i < players; i++) {
        char command[512];
        snprintf(command, sizeof command, "'%s' snake --mode arena --room r%d-%d --name p%d",
                 PROGRAM, players, i / SEAT_MAX, i);
        if (!call(&sitting, command))
            break;
    }
    measure(&sitting, "arena");
}

static void measure_netris(Caller *callers)
{
    static const char *const shifts[] = {"j", "l", "l", "j"};
    Sitting sitting = {.callers = callers, .keys = shifts};
    char command[64];
    int port = free_port();
    snprintf(command, sizeof command, "/usr/games/netris -w -p %d", port);
    call(&sitting, command);
    play(&sitting, SECOND / 2);
    snprintf(command, sizeof command, "/usr/games/netris -c 127.0.0.1 -p %d", port);
    call(&sitting, command);
    measure(&sitting, "netris");
}

void bench_rooms(void)
{
    int players = CROWD;
    if (getenv("PLAYERS"))
        text_int(getenv("PLAYERS"), 1, CROWD, &players);
    Caller *callers = allocate(CROWD * sizeof *callers);
    Pty server = start_server();
    if (access("sshd.pid", F_OK)) {
        printf("sshd did not start %s\n", server.out.data);
    } else {
        printf("%-8s %7s %6s %8s %8s %8s %6s %9s\n", "each of", "players", "rooms", "key ms",
               "bytes/s", "% core", "KiB", "% on time");
        measure_netris(callers);
        measure_arenas(callers, SEAT_MAX);
        measure_arenas(callers, players);
    }
    kill(server.pid, SIGTERM);
    pty_finish(&server);
    free(callers);
    bench_rooms_lag();
}
