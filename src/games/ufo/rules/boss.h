/* The bosses. A hull turns every shot, so each is hurt only through the ports that it opens, and
 * a port that closes unhurt strikes back. Each fights in up to three phases. */
#ifndef UFO_BOSS_H
#define UFO_BOSS_H

#include "volley.h"

#define BOSS_PHASES 3

/* From 0. `strength` is the number of hits that it took to begin with. */
int ufo_boss_phase(const Disc *ship, int strength);
/* Makes the disc that boss, just arriving. Its armour and points are left alone. */
void ufo_boss_arrive(Disc *ship, UfoBoss boss, int strength);

/* These return how many targets they sent. */
int ufo_boss_tick(Gallery *gallery, const Disc *ship, const VolleyOrder *order);
/* For a port that has closed unhurt. */
int ufo_boss_retaliate(Gallery *gallery, const Disc *port);

#endif
