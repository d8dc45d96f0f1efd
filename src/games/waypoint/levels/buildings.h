/* What is built on the solid ground of the hunt's rounds. */
#ifndef WAYPOINT_BUILDINGS_H
#define WAYPOINT_BUILDINGS_H

#include "../flight/route.h"

typedef enum {
    BUILDING_HOUSE,
    BUILDING_INN,
    BUILDING_CABIN,
    BUILDING_STALL,
    BUILDING_TOWER,
} BuildingKind;

typedef struct {
    int round;
    BuildingKind kind;
    Spot corner, size; /* squares */
} HuntBuilding;

/* They end at the first with no round. */
extern const HuntBuilding buildings[];

/* "a cabin"; NULL if nothing is built on that square. */
const char *building_name_at(int round, Spot square);

#endif
