/* The five places that a round can be set in, and what each does to the shooting. */
#ifndef UFO_SCENE_H
#define UFO_SCENE_H

#include "bearing.h"
#include "ttyarcade/base.h"

typedef enum {
    SCENE_FARM,   /* open sky */
    SCENE_CANYON, /* spires of rock stop shots */
    SCENE_COAST,  /* clouds hide what is behind them, though shots pass through */
    SCENE_CITY,   /* it is dark outside the searchlights */
    SCENE_MOON,   /* gravity is low, and a burst takes its neighbours with it */
    SCENE_COUNT
} UfoScene;

#define COVER_DEPTH 24.0       /* of rocks and clouds; whatever is nearer passes in front */
#define NEAR_GROUND_UP (-0.08) /* the bearing of its edge: saucers rise from behind it */
#define SKYLINE_UP 0.06        /* a saucer is worth no bonus until it has risen to this */
#define CLOUD_COUNT 3
#define CLOUD_CYCLE 36000 /* ticks after which every cloud is back where it began */
#define MOON_GRAVITY 0.4  /* of the usual */
#define MOON_BLAST 0.13   /* how far a burst reaches there */

/* The upper half of an oval. */
typedef struct {
    Bearing base;
    double radius, height;
} CloudBank;

extern const char *const ufo_scene_names[];

bool ufo_scene_rock(UfoScene scene, Bearing at);
/* `drift` counts ticks, from 0 to CLOUD_CYCLE. */
CloudBank ufo_scene_cloud(int which, int drift);
bool ufo_scene_clouded(UfoScene scene, Bearing at, int drift);
bool ufo_scene_dark(UfoScene scene, Bearing at);

#endif
