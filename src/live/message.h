/* What a relay and its peers say to each other, and its form on the wire. */
#ifndef LIVE_MESSAGE_H
#define LIVE_MESSAGE_H

#include "ttyarcade/room.h"

/* Two programs play together only if this is the same in both. */
#define ROOM_VERSION VERSION "/3"
#define MESSAGE_LIMIT 512 /* bytes, for all but a snapshot */
#define SNAPSHOT_LIMIT (4 * 1024 * 1024)
#define TICK_BATCH (TICK_RATE / 2)

/* The first two keep their numbers and their first field in every version. */
typedef enum {
    MESSAGE_HELLO = 1, /* to the relay: the version in `text`, and `member` as it wishes to be */
    MESSAGE_FAREWELL,  /* the last word either way; from the relay, `text` says why */

    /* To the relay. */
    MESSAGE_START,  /* the next game, please */
    MESSAGE_RETRY,  /* another run in this race, please */
    MESSAGE_REPORT, /* `member`: here or away, playing or not; and the link's lag in `lags[0]` */
    MESSAGE_DRIFT,  /* the hash was wrong: another snapshot, please */

    /* Either way. */
    MESSAGE_MOVE,  /* `move`; to the relay, `number` is the room's clock that its lag counts from */
    MESSAGE_SAY,   /* `text`, by `member.name` */
    MESSAGE_SWING, /* the snowball key; from the relay, that of seat `number` */

    /* From the relay; the first two also from a solo game to its relay. */
    MESSAGE_SNAPSHOT, /* `snapshot` */
    MESSAGE_TICK,     /* `number` ticks, with `lags` by board */
    MESSAGE_MEMBER,   /* `member` is now in place `number` */
    MESSAGE_WELCOME,  /* the room is all there, and you are in place `number` */
    MESSAGE_COUNT,    /* the countdown is at `number` */
    MESSAGE_OVER,     /* the game has ended */
    MESSAGE_CHECK     /* `hash` is that of the game; answer with a report */
} MessageKind;

typedef struct {
    MessageKind kind;
    int number;
    uint64_t hash;
    Member member;
    Move move;
    Lag lags[SEAT_MAX];
    char text[REMARK_SIZE];
    const char *snapshot; /* not its own */
    size_t snapshot_size;
} Message;

typedef enum { MESSAGE_WHOLE, MESSAGE_PARTIAL, MESSAGE_BAD } MessageResult;

void message_write(const Message *message, Buffer *out);
/* Reads the message at *at, and moves that past it. Every number of a whole one is within its
 * range, and every text is safe to show. */
MessageResult message_read(Message *message, const Buffer *in, size_t *at, size_t limit);
/* Drops the bytes that have been read or sent. An empty queue gives a large store back. */
void queue_drop(Buffer *queue, size_t count);

#endif
