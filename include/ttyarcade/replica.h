/* One login's copy of a room. Bytes from the relay go in, and bytes for it come out, so it needs no
 * socket and no clock. The relay may be another account's program: whatever it sends, the room is
 * safe to draw. */
#ifndef TTYARCADE_REPLICA_H
#define TTYARCADE_REPLICA_H

#include "ttyarcade/room.h"

typedef enum {
    REPLICA_JOINING,
    REPLICA_JOINED,
    REPLICA_CUT,      /* the line closed without a word: the room is as it last stood */
    REPLICA_DISMISSED /* for the reason in `why` */
} ReplicaState;

typedef struct {
    ReplicaState state;
    Error why;
    Room room;     /* once joined */
    int place;     /* the login's own, among the members */
    Lag lag;       /* of its link */
    int drifts;    /* how often the game has had to be fetched again */
    int64_t ticks; /* that have come, in all */
    Buffer in, out;
} Replica;

/* Says hello, as `wish`: a name, a guest's identity, whether to play, and any seat held before. */
void replica_init(Replica *replica, const char *room_name, const Member *wish);
void replica_free(Replica *replica);
void replica_hear(Replica *replica, const void *bytes, size_t size);
const Member *replica_self(const Replica *replica);

/* Requests. Each shows in the room only once the relay has sent it back. */
void replica_move(Replica *replica, const Move *move);
void replica_say(Replica *replica, const char *text);
void replica_start(Replica *replica);
void replica_retry(Replica *replica);
void replica_swing(Replica *replica);
/* MEMBER_HERE, MEMBER_AWAY, or MEMBER_NONE for no change; and whether a watcher wants a seat. */
void replica_report(Replica *replica, Presence presence, bool plays);
/* Tells the relay how late this player's screen is, if that has changed by much. */
void replica_set_lag(Replica *replica, Lag lag);
void replica_leave(Replica *replica);

/* The player of a ROOM_SOLO sends the game itself: all of it, and then what happens in it. */
void replica_feed_match(Replica *replica, const Match *match, int round);
void replica_feed_tick(Replica *replica, Lag lag);

#endif
