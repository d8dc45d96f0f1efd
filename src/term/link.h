/* A model of the link to the player: a pure function of what was sent and answered, and when.
 *
 * SSH buffers without limit, so writing never says that a link is slow. But a terminal answers a
 * status query once it has drawn all that came before. One after each frame gives the round trip,
 * the cost of a byte, and which frame the player was looking at when a key was pressed. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include "ttyarcade/term.h"

#define LINK_QUERY "\033[5n"
#define PROBE_MAX 128

typedef struct {
    Micros sent;
    int bytes; /* of the frame before the query; 0 for a query that only times the round trip */
    int64_t stamp;
} Probe;

typedef struct {
    /* With no first answer it goes from new to doubted, and then to mute. */
    enum { LINK_NEW, LINK_DOUBTED, LINK_ANSWERING, LINK_SILENT, LINK_REVIVED, LINK_MUTE } state;
    Probe probes[PROBE_MAX]; /* unanswered, oldest first */
    int count;
    int unasked; /* bytes sent with no query, while the terminal seemed mute */
    Micros opened, answered, timed;
    Micros round_trip, last_timing;
    double busy, bytes; /* fading sums, whose ratio is the time that a byte takes */
    int64_t seen;
    bool slow;
    int contrary; /* bytes in a row whose timing has said otherwise */
    Micros asked; /* when the last query went */
    int spared;   /* bytes sent since then by link_spare */
} Link;

Link link_new(Micros now, int64_t stamp);

/* When the next frame may go; NEVER if an answer must come first. */
Micros link_free_at(const Link *link, Micros now);
/* How many bytes it should hold. */
int link_budget(const Link *link, Micros now);
bool link_has_answered(const Link *link);
/* Whether it is slow, or may yet turn out to be. */
bool link_is_narrow(const Link *link);
/* Adds a query that times the round trip, if the link is idle and one is due. */
void link_time(Link *link, Micros now, Buffer *out);
/* Records a frame as sent, and wraps it in its queries. */
void link_send(Link *link, Micros now, int64_t stamp, Buffer *frame);
/* In place of that: true if the link is so fast that this frame can go with no query. */
bool link_spare(Link *link, Micros now, int64_t stamp, size_t size);

void link_answer(Link *link, Micros now);
/* A key shows that a silent link is back, and that its answers should follow. */
void link_key(Link *link, Micros now);

/* When waiting for an answer is over, or NEVER; then link_give_up draws the conclusion. */
Micros link_patience(const Link *link);
void link_give_up(Link *link, Micros now);

#endif
