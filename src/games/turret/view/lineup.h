/* Where each raider shows. One that would overprint another, or a gun, steps a little aside; if
 * there is no room for that, it is out of sight behind the rest until there is. */
#ifndef TURRET_LINEUP_H
#define TURRET_LINEUP_H

#include "../rules/defend.h"
#include "chart.h"
#include "sprites.h"

typedef struct {
    const Raider *raider;
    Sprite sprite;
    ChartCell body, shadow; /* the middle of the sprite's bottom row, and the ground under it */
    ChartCell aside;        /* how far the body has stepped */
    bool westward, locked;
} Sighting;

typedef struct {
    Sighting seen[RAIDER_MAX];
    int count;
    int biting; /* as in the seat's Crew */
    bool quiet; /* there are so few that hits and shots can flash */
    int stride; /* columns to each step */
} Lineup;

/* The raider that the seat has locked always shows, as does a boss. */
void lineup_arrange(Lineup *lineup, const Chart *chart, const Defend *defend, int seat);
/* Wasps and missiles are too slight to cast one. */
bool lineup_has_shadow(const Raider *raider);
/* The serial of the raider that a screen so late showed at that cell, or within `slop` rows of it;
 * or 0. */
int lineup_raider_at(const Lineup *lineup, const Chart *chart, const Defend *defend, ChartCell cell,
                     Lag lag, int slop);

#endif
