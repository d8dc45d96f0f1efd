/* A row of cards to pick one from, such as upgrades between rounds. The arrows or a digit choose,
 * and Enter takes the chosen one; so does the same digit, or a click on it. Space takes nothing,
 * since a player may still be pressing it when the cards come up. */
#ifndef TTYARCADE_OFFERS_H
#define TTYARCADE_OFFERS_H

#include "ttyarcade/canvas.h"

/* With three across 80 columns, a card has 20 for each row of its words and its picture. */
typedef struct {
    const char *name;
    const char *does;    /* a hint, wrapped to the card */
    const char *picture; /* a sprite of up to 3 rows; or NULL */
    Colour colour;       /* a light one, for the head of the card */
    char foot[24];       /* such as a price; or "" */
    bool barred;         /* it cannot be taken now, and is grey */
} OfferCard;

/* Where the cards stand: side by side in the middle of this rectangle, and as tall as it is. */
typedef struct {
    int x, y, width, height;
    int count;
} Counter;

/* Four rows of words under a picture. */
#define OFFER_HEIGHT 11
#define OFFER_KEYS "{left}/{right} choose  {enter} take"

void offers_draw(Canvas *canvas, Counter counter, const OfferCard *offers, int chosen);
/* Moves `chosen` for a key or a click. True if the player takes that card. */
bool offers_pick(Counter counter, const Input *input, int *chosen);

#endif
