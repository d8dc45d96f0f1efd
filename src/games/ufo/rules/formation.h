/* The set pieces of a round: trials whose saucers fly in a pattern. */
#ifndef UFO_FORMATION_H
#define UFO_FORMATION_H

#include "volley.h"

typedef enum {
    FORMATION_NONE,
    FORMATION_V,
    FORMATION_RIPPLE,
    FORMATION_PAIRS, /* two cross, and a burst takes the other if it is near */
    FORMATION_FOUNTAIN,
    FORMATION_PINCER, /* of raiders */
    FORMATION_RAID,   /* on the whole herd */
    FORMATION_GOLDEN, /* a prize streaks over an ordinary trial */
    FORMATION_SHOWER, /* of prizes */
    FORMATION_COUNT
} Formation;

/* The set piece for that trial, from 1, if it has one. `flown` has a bit for each that the round
 * has had. */
Formation ufo_formation_draw(Rng *rng, const VolleyOrder *order, int trial, int flown);
/* Returns how many targets it sent. */
int ufo_formation_launch(Gallery *gallery, const VolleyOrder *order, Formation formation);

#endif
