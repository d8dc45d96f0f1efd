/* The set pieces of a round: trials whose saucers fly in a pattern. */
#ifndef UFO_FORMATION_H
#define UFO_FORMATION_H

#include "../levels/patterns.h"
#include "volley.h"

#define TRIALS_A_ROUND 10

/* The set piece for that trial, from 1, if it has one. `flown` has a bit for each that the round
 * has had. */
Formation ufo_formation_draw(Rng *rng, const VolleyOrder *order, int trial, int flown);
/* Returns how many targets it sent. */
int ufo_formation_launch(Gallery *gallery, const VolleyOrder *order, Formation formation);

#endif
