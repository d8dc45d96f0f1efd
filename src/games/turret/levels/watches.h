/* The night of `fort`: its four watches, and what comes in each. */
#ifndef TURRET_WATCHES_H
#define TURRET_WATCHES_H

#include "ttyarcade/base.h"

#define WATCH_COUNT 4
#define STAGE_COUNT (2 * WATCH_COUNT) /* a second night has the same watches */
#define WATCH_STARS 3
#define SQUAD_MAX 30 /* each has a bit in an int */

typedef enum {
    FOE_PLANE,   /* crosses the sky, turns, and dives at the gun */
    FOE_BOAT,    /* comes in under the barrel's lowest pitch */
    FOE_MISSILE, /* comes level with the gun, so under a base that is tilted away */
    FOE_BOMBER,  /* drops a bomb on every pass */
    FOE_BOMB,
    FOE_KEG,      /* drifts by under a balloon, harmless, and makes a great burst */
    FOE_AIRSHIP,  /* a bomber that takes many hits */
    FOE_FLAGSHIP, /* stays overhead and rains bombs; its fall ends the night */
    FOE_KINDS
} FoeKind;

typedef struct {
    FoeKind kind;
    int count;
    bool alone; /* it waits for a thin sky, and the seed moves no squad past it */
} Squad;

typedef struct {
    const char *name, *news;
    double pace;             /* of all that moves in it */
    int gap;                 /* seconds between squads, unless the sky is clear sooner */
    int crowd;               /* with so many squads about, the next waits */
    Squad squads[SQUAD_MAX]; /* roughly in order, up to one of no count */
} NightWatch;

extern const NightWatch night_watches[WATCH_COUNT];

/* What follows the name of its watch. */
const char *stage_suffix(int stage);

#endif
