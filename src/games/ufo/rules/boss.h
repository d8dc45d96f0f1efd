/* The bosses. A hull turns every shot, so each is hurt only through the weak points that its trick
 * lays open. Each fights in up to three phases. */
#ifndef UFO_BOSS_H
#define UFO_BOSS_H

#include "volley.h"

#define BOSS_PHASES 3
#define NOTICE_TICKS \
    105 /* for which a new trick is announced; the ship's `turn` counts them down */

/* From 0. `strength` is the health that it had to begin with. */
int ufo_boss_phase(const Disc *ship, int strength);
/* Makes the disc that boss, just arriving. Its armour and points are left alone. */
void ufo_boss_arrive(Disc *ship, UfoBoss boss, int strength);
/* Returns how many targets it sent. */
int ufo_boss_tick(Gallery *gallery, Disc *ship, const VolleyOrder *order);

#endif
