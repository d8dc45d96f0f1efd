/* The relay: it owns a room's clock, the order of its moves, and the luck that nobody may foresee.
 *
 * This is the whole of it but the sockets. Bytes and the time go in, and bytes come out in each
 * peer's queue, so tests run it on a fake clock. A peer may be anything at all: it is never waited
 * for, and is put out when it talks nonsense, talks too fast or lets its queue fill.
 *
 *     relay.c     what each message from a peer does
 *     seating.c   who comes in, and who sits where
 *     opening.c   the start of a game
 *     referee.c   its clock, its bots and its end
 *     peers.c     the queues
 *
 * Each calls only those below it. */
#ifndef LIVE_RELAY_H
#define LIVE_RELAY_H

#include "history.h"
#include "ttyarcade/ticker.h"

#define PEER_MAX (MEMBER_MAX + 8)
#define NO_MEMBER (-1)

#define ANSWER_TIME (3 * SECOND)     /* for a hello, or a report */
#define CHECK_TIME (5 * SECOND)      /* between hashes */
#define TURN_TIME (60 * SECOND)      /* for which one player may keep the others waiting */
#define GRACE_TIME (15 * SECOND)     /* to come back, before a bot takes a turn that could wait */
#define HOLD_TIME (90 * SECOND)      /* to come back to a drop-in seat, or to an empty room */
#define LINGER_TIME (10 * SECOND)    /* of a room that everyone has left on purpose */
#define PONDER_TICKS (8 * TICK_RATE) /* that a bot may take over a move */

typedef enum { PEER_FREE, PEER_OPEN, PEER_ENDING } PeerState;

/* A rate limit: the time until which the allowance has been spent. */
typedef Micros Allowance;

typedef struct {
    PeerState state; /* when ending: send what can be sent, close, and call relay_lose */
    uint64_t account;
    int member; /* or NO_MEMBER, until it has said hello */
    Buffer in, out;
    bool urgent;      /* `out` should go now; if not, it can wait for the next frame */
    Micros answer_by; /* or NEVER */
    Lag lag;
    Allowance messages, moves, remarks, changes, drifts;
} Peer;

/* What the referee knows of a seat in this game. */
typedef struct {
    void *mind;   /* of the bot that holds it, or NULL */
    int lead;     /* the player's moves, less the bot's */
    int moved_at; /* the room's clock at the player's last */
} SeatRecord;

typedef struct {
    Room *room;
    uint64_t account; /* the relay's own */
    uint64_t (*entropy)(void);
    Micros now;
    Peer peers[PEER_MAX];
    Allowance arrivals[17]; /* by account, so that none can use up another's */
    size_t snapshot_size;   /* of the largest so far */

    Member absent[MEMBER_MAX];  /* who left with wins, or has yet to follow from another game */
    int benched_in[MEMBER_MAX]; /* the round after which each last made way; or 0 */
    SeatRecord records[SEAT_MAX];
    int last_call; /* the room's clock at which a decided race is to end; or 0 */
    Ticker ticker;
    int wait;      /* ticks to the next frame, which is at `tick_at` */
    int pondering; /* ticks for which bots are still asked, in a game that waits */
    /* Alarms, each NEVER unless it is set. */
    Micros tick_at, count_at, grace_at, check_at, turn_at, start_at, end_at;
    int turn_calls; /* how often idlers have been looked for since the last move */
    bool unchecked; /* the game has changed since the last hash */
    Micros over_at, absent_since[MEMBER_MAX];

    bool news;  /* the members or the phase have changed; for the caller to clear */
    bool ended; /* the room has stood empty for long enough */
} Relay;

/* Takes over a room: a new one, or a login's copy of one whose relay has died. */
void relay_init(Relay *relay, Room *room, uint64_t account, uint64_t (*entropy)(void), Micros now);
void relay_free(Relay *relay);

/* A new connection, from an account that the system has named. Its place in `peers`, or -1. */
int relay_accept(Relay *relay, uint64_t account, Micros now);
void relay_hear(Relay *relay, int place, const void *bytes, size_t size, Micros now);
/* The connection is closed, by either end. */
void relay_lose(Relay *relay, int peer, Micros now);

/* When relay_advance next has something to do, or NEVER. */
Micros relay_deadline(const Relay *relay);
void relay_advance(Relay *relay, Micros now);

#endif
