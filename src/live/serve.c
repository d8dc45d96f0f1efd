/* The thin layer between a Relay and the system: one process, which sleeps in poll. */
#include "serve.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "relay.h"
#include "sockets.h"
#include "ttyarcade/term.h"

enum { LISTENER = PEER_MAX, STOPPER, LINE_COUNT };

typedef struct {
    Relay relay;
    Posting posting;
    uint64_t opened;
    struct pollfd lines[LINE_COUNT]; /* each peer's, in its place, and then those two */
} Server;

static int stop_pipe[2] = {-1, -1};

static void on_stop(int number)
{
    (void)!write(stop_pipe[1], &number, 1);
}

/* The handlers that came with the fork are the terminal's. */
static void take_signals(void)
{
    static const int ignored[] = {SIGHUP, SIGPIPE, SIGWINCH, SIGTSTP, SIGCONT, SIGALRM};
    static const int fatal[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGQUIT};
    for (int i = 0; i < COUNT(ignored); i++)
        signal(ignored[i], SIG_IGN);
    for (int i = 0; i < COUNT(fatal); i++)
        signal(fatal[i], SIG_DFL);
    (void)!pipe(stop_pipe);
    signal(SIGINT, on_stop);
    signal(SIGTERM, on_stop);
}

static void hang_up(Server *server, int peer)
{
    close(server->lines[peer].fd);
    server->lines[peer].fd = -1;
    relay_lose(&server->relay, peer, term_now());
}

static void take_call(Server *server)
{
    int socket = socket_accept(server->lines[LISTENER].fd);
    if (socket < 0)
        return;
    uint64_t account;
    int peer =
        socket_account(socket, &account) ? relay_accept(&server->relay, account, term_now()) : -1;
    if (peer < 0)
        close(socket);
    else
        server->lines[peer] = (struct pollfd){.fd = socket};
}

static void take_bytes(Server *server, int peer)
{
    char bytes[READ_SIZE];
    int count = socket_read(server->lines[peer].fd, bytes);
    if (count < 0)
        hang_up(server, peer);
    else
        relay_hear(&server->relay, peer, bytes, (size_t)count, term_now());
}

static void send_queues(Server *server)
{
    for (int i = 0; i < PEER_MAX; i++) {
        Peer *peer = &server->relay.peers[i];
        if (peer->state == PEER_FREE)
            continue;
        if (peer->urgent)
            socket_flush(server->lines[i].fd, &peer->out);
        peer->urgent &= peer->out.size > 0;
        server->lines[i].events = peer->urgent ? POLLIN | POLLOUT : POLLIN;
        if (peer->state == PEER_ENDING) {
            hang_up(server, i);
            i = -1; /* the others have that news to hear */
        }
    }
}

static void serve(Server *server)
{
    Relay *relay = &server->relay;
    while (!relay->ended && !server->lines[STOPPER].revents) {
        Micros deadline = relay_deadline(relay);
        if (poll(server->lines, LINE_COUNT, timeout_until(deadline, term_now())) < 0)
            continue;
        for (int i = 0; i < PEER_MAX; i++)
            if (server->lines[i].fd >= 0 && server->lines[i].revents & ~POLLOUT)
                take_bytes(server, i);
        if (server->lines[LISTENER].revents)
            take_call(server);
        if (term_now() >= deadline)
            relay_advance(relay, term_now());
        if (relay->news)
            listing_post_room(&server->posting, relay->room, server->opened);
        relay->news = false;
        send_queues(server);
    }
}

/* A relay that is told to stop says nothing, so its players may take the room up again. */
static _Noreturn void become_relay(Room *room, Posting posting, uint64_t opened, int listener)
{
    Server *server = allocate(sizeof *server);
    posting_detach(&posting, listener);
    take_signals();
    server->posting = posting;
    server->opened = opened;
    for (int i = 0; i < PEER_MAX; i++)
        server->lines[i].fd = -1;
    server->lines[LISTENER] = (struct pollfd){.fd = listener, .events = POLLIN};
    server->lines[STOPPER] = (struct pollfd){.fd = stop_pipe[0], .events = POLLIN};
    relay_init(&server->relay, room, geteuid(), store_entropy, term_now());
    serve(server);
    posting_remove(&server->posting);
    _exit(0);
}

/* Forks twice, so that the relay is in a session of its own and is nobody's child. */
static bool spawn(Room *room, const Posting *posting, int listener)
{
    uint64_t opened = (uint64_t)term_now();
    listing_post_room(posting, room, opened);
    pid_t child = fork();
    if (!child) {
        setsid();
        child = fork();
        if (!child)
            become_relay(room, *posting, opened, listener);
        _exit(child < 0);
    }
    int status = child < 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    errno = EAGAIN;
    return !status;
}

bool serve_room(Room *room, const char *folder, char id[POSTING_ID_SIZE], Error *error)
{
    Posting posting;
    if (!posting_open(&posting, folder, error))
        return false;
    text_copy(id, POSTING_ID_SIZE, posting.id);
    int listener = socket_listen(folder, id);
    bool serving = listener >= 0 && spawn(room, &posting, listener);
    if (serving) {
        posting_release(&posting);
    } else {
        fail(error, "cannot open a room: %s", strerror(errno));
        posting_remove(&posting);
    }
    if (listener >= 0)
        close(listener);
    return serving;
}
