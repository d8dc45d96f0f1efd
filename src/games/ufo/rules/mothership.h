/* The mothership. Its hull turns every shot, so it is hurt only through the ports that it opens. It
 * fights in up to three phases, and each has its own kind of port. */
#ifndef UFO_MOTHERSHIP_H
#define UFO_MOTHERSHIP_H

#include "gallery.h"

typedef enum {
    SHIP_GUNS,   /* two guns open, and each fires a bolt unless it is hit */
    SHIP_HANGAR, /* a bay opens and lets out a raider, and another unless it is hit */
    SHIP_CORE    /* the core slides about the dome, firing */
} ShipPhase;

/* `strength` is always the number of hits that it took to begin with. */
ShipPhase ufo_ship_phase(const Disc *ship, int strength);
/* Makes the disc a mothership that is just arriving. Its armour and points are left alone. */
void ufo_ship_arrive(Disc *ship, int strength);

/* These return how many targets they sent. */
int ufo_ship_tick(Gallery *gallery, const Disc *ship, int strength);
/* For a port that has closed unhurt. */
int ufo_ship_retaliate(Gallery *gallery, const Disc *port);

#endif
