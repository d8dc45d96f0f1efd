/* All that is in the air, what can be seen of it, and what a shot hits. */
#ifndef UFO_SKY_H
#define UFO_SKY_H

#include "effects.h"
#include "pool.h"
#include "scene.h"

/* A shot covers this much to each side of its line, and twice as much above and below. That is a
 * little over half a cell of the smallest window, so that any cell that shows a disc hits it. */
#define SHOT_SPREAD (0.75 * NOTCH)
#define WIDE_SPREAD (3 * NOTCH)

typedef struct {
    DiscPool pool;
    UfoEffects effects;
    UfoScene scene;
    int drift; /* of the clouds */
} Sky;

typedef enum { SEEN_NOT, SEEN_LIGHTS, SEEN_WHOLE } Visibility;

typedef struct {
    int disc;   /* its place in the pool, or -1 for a miss */
    int ago;    /* the frame that it was judged against */
    Bearing at; /* where the shot went */
    bool bullseye;
} ShotResult;

void ufo_sky_tick(Sky *sky);
/* Takes each disc but the friends a little further than a tick does, up to the end of its flight.
 */
void ufo_sky_hurry(Sky *sky);
/* With nothing up but friends, brings forward all that waits, so that the first goes up within
 * `rest` ticks. */
void ufo_sky_skip_lull(Sky *sky, int rest);
/* Whether nothing but friends was up, or still to come, that many ticks ago. */
bool ufo_sky_clear(const Sky *sky, int ago);
/* Whether every disc but the friends is back in the pool. */
bool ufo_sky_settled(const Sky *sky);
/* Whether any cover in its way would hide it. */
bool ufo_disc_passes_behind(const Disc *disc, Silhouette seen);
/* What the player could see of a disc that many ticks ago. */
Visibility ufo_sky_visibility(const Sky *sky, const Disc *disc, int ago);
/* The same for one that was flying, with its silhouette in hand. */
Visibility ufo_sky_visibility_at(const Sky *sky, const Disc *disc, Silhouette seen, int ago);
/* Judges a shot against one frame. It hits the nearest disc on its line; failing that, the closest
 * within its spread. */
ShotResult ufo_sky_judge(const Sky *sky, Bearing at, double spread, int ago);
/* Shows an effect where the disc was at that age. */
void ufo_sky_show(Sky *sky, UfoEffectKind kind, const Disc *disc, int age, int number);
void ufo_sky_fields(Sky *sky, Fields *fields);

#endif
