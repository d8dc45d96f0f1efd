/* Sends up the discs of a trial, drawn from a ruler, and those that come from other discs. If the
 * pool runs out, fewer are sent. */
#ifndef UFO_VOLLEY_H
#define UFO_VOLLEY_H

#include "gallery.h"
#include "rulebook.h"

#define SMALLEST_MARKED 15.0 /* a friend or a number must be easy to read */

typedef struct {
    const Rulebook *book;
    const Ruler *ruler;
    int wind;
    const uint8_t *prey; /* which of the herd may be taken; or NULL for none */
    int wait;            /* ticks to add after a disc of a swarm, for each shot that it will take */
    int start;           /* ticks before the first goes up */
    int programme; /* a bit for each Formation of the round; or 0 to draw them from the ruler */
    bool flock;    /* they go up all but together */
} VolleyOrder;

/* A strength from the ruler, blowing either way; positive is to the right. */
int ufo_volley_wind(Rng *rng, const Ruler *ruler);

DiscColour ufo_volley_colour(Rng *rng, const Ruler *ruler);
/* Gives the disc its colour, size, armour and points, and returns its speed. */
int ufo_volley_outfit(Disc *disc, Rng *rng, const VolleyOrder *order);
/* The numbers from 0 to count - 1, in any order. */
void ufo_volley_deal(Rng *rng, int *numbers, int count);
/* Gravity and wind. */
Vec3 ufo_volley_pull(const VolleyOrder *order);
/* Makes a saucer a white one, which is a friend. */
void ufo_volley_befriend(Disc *disc, const VolleyOrder *order);
/* Makes a saucer that has been thrown at that speed a raider. */
void ufo_volley_dive(Disc *disc, Rng *rng, int speed);

/* Each returns how many targets it sent. */
int ufo_volley_launch(Gallery *gallery, const VolleyOrder *order);
/* It comes for that one of the herd, or else the next that is left. */
int ufo_volley_abductor(Gallery *gallery, const VolleyOrder *order, int prey, int delay);
/* A smaller disc, thrown off to the left for a side of -1, and to the right for 1. */
int ufo_volley_fragment(Gallery *gallery, const Disc *parent, int age, int side);
/* A raider or a bolt, which comes at the player from that place after a delay; or NULL. */
Disc *ufo_volley_attacker(Gallery *gallery, DiscRole role, Vec3 from, int points, int delay);

#endif
