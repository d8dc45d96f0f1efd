/* A solo game, as its player lets others watch it. Nothing is sent while nobody watches. After
 * that it is the ticks, and the whole game again after anything else: a key may be a move, a step
 * back or a new game. */
#ifndef SCREENS_FEED_H
#define SCREENS_FEED_H

#include "../play/play.h"
#include "ttyarcade/connection.h"

/* As {0} it is closed, and everything here does nothing. */
typedef struct {
    Connection *connection;
    int round;   /* counts the games */
    bool jumped; /* the game has changed by more than its ticks */
} Feed;

void feed_open(Feed *feed, const Arcade *arcade, const Request *request);
void feed_close(Feed *feed);
int feed_watchers(const Feed *feed);
/* At EVENT_READY. */
void feed_read(Feed *feed, Play *play);
void feed_tick(Feed *feed, Lag lag);
/* After each frame. */
void feed_send(Feed *feed, const Match *match);

#endif
