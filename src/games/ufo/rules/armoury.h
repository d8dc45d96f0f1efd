/* The upgrades that the gun has, and those that are on offer. */
#ifndef UFO_ARMOURY_H
#define UFO_ARMOURY_H

#include "ttyarcade/fields.h"

#define OFFER_COUNT 3
#define UPGRADE_LEVELS 2
#define NOVA_KILLS 20 /* that charge it, at its first level */
#define PRISM_RUN 3
#define REPAIR_STREAK 12
#define DOG_BITES 2 /* in a round, for each level */
#define SLOW_TICKS 120

typedef enum {
    UPGRADE_LIGHTNING,
    UPGRADE_WRECKAGE,
    UPGRADE_RAIL,
    UPGRADE_FLAK,
    UPGRADE_NOVA,
    UPGRADE_DRONE,
    UPGRADE_DOG,
    UPGRADE_PRISM, /* from here on, each has only one level */
    UPGRADE_TWIN,
    UPGRADE_SLOW,
    UPGRADE_REPAIR,
    UPGRADE_GAMBLE,
    UPGRADE_COUNT
} UfoUpgrade;

typedef struct {
    uint8_t levels[UPGRADE_COUNT];
    int offers[OFFER_COUNT];
    int offered; /* how many; nothing flies until one is taken */
    int charge;  /* of the nova, in kills */
    int bites;   /* that the dog has used in this round */
    int sorties; /* that the drone has used in this trial */
    int slow;    /* ticks since time was slowed, from 1; or 0 once it may be slowed again */
} Armoury;

int ufo_armoury_taken(const Armoury *armoury);
int ufo_armoury_nova_kills(const Armoury *armoury);
/* Offers different upgrades that have a level left; none, once all are taken. */
void ufo_armoury_deal(Armoury *armoury, Rng *rng);
/* False if there is no such offer. */
bool ufo_armoury_take(Armoury *armoury, int offer);

bool ufo_armoury_slowed(const Armoury *armoury);
/* Lets a tick pass. False for one that the sky sits out, as it does every other in slow time. */
bool ufo_armoury_tick(Armoury *armoury);
/* How far the sky has moved on in that many ticks. */
int ufo_armoury_sky_ticks(const Armoury *armoury, int ticks);
void ufo_armoury_fields(Armoury *armoury, Fields *fields);

#endif
