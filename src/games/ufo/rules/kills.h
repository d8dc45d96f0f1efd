/* What comes of downing something in `trials`: its points, and all that it sets off. */
#ifndef UFO_KILLS_H
#define UFO_KILLS_H

#include "round.h"

#define WHOLE_SKY (4 * RANGE_SIDE)

/* A shock that downs what is frail within its reach. Armour stands all but one that fills
 * the whole sky. */
typedef struct {
    Bearing at;
    double reach;
    int jumps;     /* if any, it is lightning: it takes only the nearest, and goes on from there */
    bool prism;    /* it takes only plain saucers of the run's colour */
    bool piercing; /* a boss's ports feel it too */
} Shock;

/* One kill and all that follows from it, judged so many ticks ago. */
typedef struct {
    Trials *trials;
    int ago;
    Shock shocks[2 * POOL_SIZE]; /* any more are dropped */
    int count;
} Cascade;

void ufo_kills_score(Trials *trials, int points);
/* Scores the points with every multiplier, and returns what they came to. */
int ufo_kills_award(Trials *trials, int points);
/* Whether the disc was up then, and a shock could down it. */
bool ufo_kills_frail(const Cascade *cascade, const Disc *disc, bool piercing);
Bearing ufo_kills_place(const Cascade *cascade, const Disc *disc);
void ufo_kills_ray(Cascade *cascade, UfoUpgrade upgrade, Bearing from, Bearing to);
void ufo_kills_shock(Cascade *cascade, Shock shock);
void ufo_kills_down(Cascade *cascade, Disc *disc, int bonus);
/* Lets every shock strike, and those that they set off. */
void ufo_kills_spread(Cascade *cascade);

#endif
