/* A player's rank in the arcade, which every star, honour and medal counts toward. */
#ifndef SCREENS_RANK_H
#define SCREENS_RANK_H

#include "pages.h"

typedef struct {
    const char *title, *next; /* `next` is NULL at the top */
    Colour colour;
    int prizes;
    int from, until; /* the prizes that this rank takes, and the next */
} ArcadeRank;

ArcadeRank rank_of(const Careers *careers);
/* The rank, the way to the next, and the medals won. */
void rank_draw(Canvas *row, const Careers *careers);

#endif
