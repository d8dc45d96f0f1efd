/* The shooting gallery that both modes are played in. Each mode's state begins with one, so that
 * the same bots play both. */
#ifndef UFO_GALLERY_H
#define UFO_GALLERY_H

#include "aim.h"
#include "effects.h"

#define SCORE_MAX 999999999
#define COUNTER_MAX 999999

typedef struct {
    Pool pool;
    Effects effects;
    Sight sight;
    Rng rng;
    int score;
    int hits;     /* in the whole game */
    bool clicked; /* the mouse has fired a shot */
} Gallery;

void ufo_gallery_start(Gallery *gallery, uint64_t seed);
void ufo_gallery_tick(Gallery *gallery);
/* The disc that the shot hit, with its age as the player saw it; or NULL, and a mark is left. */
Disc *ufo_gallery_fire(Gallery *gallery, Shot shot, int *seen_age);
/* A disc that was already gone that many ticks ago, so that no shot can still hit it; or NULL. */
Disc *ufo_gallery_gone(Gallery *gallery, int ago);
/* Shows an effect where the disc was at that age. */
void ufo_gallery_show(Gallery *gallery, EffectKind kind, const Disc *disc, int age, int points);

void ufo_gallery_status(const Gallery *gallery, Status *status);
void ufo_gallery_fields(Gallery *gallery, Fields *fields);

/* Adds to a counter, which stops at COUNTER_MAX. */
static inline void ufo_count(int *counter, int more)
{
    *counter = min_int(*counter + more, COUNTER_MAX);
}

#endif
