/* People at a game, drawn as figures on the arcade's floor: for the lobby and the waiting room. */
#ifndef SCREENS_CROWD_H
#define SCREENS_CROWD_H

#include "ttyarcade/room.h"

#define CROWD_FLOOR RGB(1, 0, 1)

typedef struct {
    const char *names[SEAT_MAX]; /* NULL for a free seat */
    int wins[SEAT_MAX];
    int seats;
    int own; /* the seat of whoever looks at it, or NO_SEAT */
    int speaker;
    const char *speech; /* shown over that seat's head, if there is a row for it; or NULL */
} Crowd;

/* Fills the canvas, with larger figures on a taller one. */
void crowd_draw(const Crowd *crowd, Canvas *floor);
/* A bubble in the speaker's ink, as near to being centred on that column as the row allows. */
void speech_draw(Canvas *row, int x, Style ink, const char *speech);
/* Plain for NO_SEAT. */
Style seat_ink(int seat);

#endif
