/* How a bot of `defend` spends its scrap: which gun next, on which plot, with which cards. */
#ifndef TURRET_PLANNER_H
#define TURRET_PLANNER_H

#include "../rules/defend.h"

typedef struct {
    /* The guns in the order bought, by initial: a small letter takes its weapon's first branch, and
     * a capital the second. */
    const char *guns;
    bool careless; /* takes any plot from which a route is in range, whatever the slope */
    bool flat;     /* never tilts */
} Battery;

/* The next purchase, if the seat can afford it yet. */
bool planner_buy(const Defend *defend, int seat, const Battery *battery, Rng *rng, Move *move);
/* The place, in the seat's drop, of the card to take. */
int planner_card(const Defend *defend, int seat, const Battery *battery);

#endif
