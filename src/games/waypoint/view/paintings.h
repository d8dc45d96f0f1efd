/* What each of the patrol's figures becomes once it is lit. */
#ifndef WAYPOINT_PAINTINGS_H
#define WAYPOINT_PAINTINGS_H

#include "../levels/patterns.h"
#include "sheet.h"

#define ICON_WIDTH 7

typedef struct {
    Canvas *scene;
    const Sheet *sheet;
    int beat; /* counts up, for what moves */
} Easel;

typedef struct {
    Colour ink;
    const char *icon;                    /* three rows */
    Colour (*stain)(double x, double y); /* the paper at a place inside it */
    void (*trim)(const Easel *easel);    /* what no lap draws: eyes, ropes and water */
} Painting;

extern const Painting paintings[PATTERN_COUNT];

#endif
