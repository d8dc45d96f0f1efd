/* The patrol's backdrop: a night sky, and a figure of stained glass with a pane for each lamp. */
#ifndef WAYPOINT_GLASS_H
#define WAYPOINT_GLASS_H

#include "../rules/patrol.h"
#include "sheet.h"

/* As last cut, which is done only when the figure or the window changes. */
typedef struct {
    int figure;
    Sheet sheet;
    Vec3 lamps[LAMP_COUNT];
    uint8_t panes[FIELD_HEIGHT_MAX][FIELD_WIDTH_MAX]; /* the nearest lamp, from 1; 0 outside */
} Glass;

void glass_draw(Glass *glass, Canvas *scene, const Sheet *sheet, const Patrol *patrol);
/* Those that are still to be lit. */
void glass_draw_lamps(const Glass *glass, Canvas *scene, const Patrol *patrol);

#endif
