/* The places to defend: the lie of the ground, and the waves that come. */
#ifndef TURRET_SITES_H
#define TURRET_SITES_H

#include "portrait.h"
#include "raider.h"

#define SITE_COUNT 3
#define WAVE_COUNT 10
#define SWELL_TICKS 1200 /* after which the ship's motion repeats */

/* A script is read from the left. s, b, o and p send a skimmer, a bomber, an orbiter or a pair of
 * pincers from a new bearing, and a capital sends one from near the last. A digit waits so many
 * seconds, | waits for an empty sky, and / makes the next capital come from the opposite side. */
typedef struct {
    const char *name, *script;
    const char *tip; /* shown before a wave that turns on one idea; or NULL */
} Wave;

typedef struct {
    const char *name, *about;
    Lean slope, swell;
    Scenery scenery;
    Wave waves[WAVE_COUNT];
} Site;

extern const Site turret_sites[SITE_COUNT];

Lean site_ground(const Site *site, int tick);
/* The breed that a letter of a script sends, or BREED_COUNT. */
BreedId wave_breed(char letter);
/* How many of that breed come together. */
int wave_flight_size(BreedId breed);
int wave_census(const Wave *wave, BreedId breed);

#endif
