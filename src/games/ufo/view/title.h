/* What shows before the first saucers: the name, how to play, and the choice of round. */
#ifndef UFO_TITLE_H
#define UFO_TITLE_H

#include "../rules/round.h"
#include "pane.h"

typedef struct {
    const char *goal;     /* in a line */
    bool waiting;         /* for this player to start */
    const Trials *trials; /* whose rounds the game may begin with; or NULL for no choice */
    int chosen;
    const char *tip; /* a hint for the keyboard */
} TitleCard;

void ufo_draw_title(Pane *pane, TitleCard card);
/* The round that the title puts at that cell, or 0. */
int ufo_round_at(const Pane *pane, const Trials *trials, int x, int y);

#endif
