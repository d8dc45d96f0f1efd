/* The games that a room can be opened for. */
#ifndef SCREENS_OFFERS_H
#define SCREENS_OFFERS_H

#include "ttyarcade/request.h"
#include "ttyarcade/widgets.h"

#define OFFER_MAX 32

typedef struct {
    Request of[OFFER_MAX];
    int count;
} Offers;

/* First the games that need nobody to wait for anybody, then the other shared ones, then races. */
void offers_list(Offers *offers);
/* The place of that mode; or else of the game's first; or else 0. */
int offers_find(const Offers *offers, const Game *game, int mode);
/* A ListItem whose context is the Offers. */
void offers_draw_item(const void *offers, int item, Canvas *row);

#endif
