/* The ground that the patrol flies over. Nothing on it is in the drone's way. */
#ifndef WAYPOINT_AIRFIELD_H
#define WAYPOINT_AIRFIELD_H

#include "sheet.h"

typedef struct {
    Sheet sheet;
    Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
} AirfieldCache;

void airfield_draw(AirfieldCache *cache, Canvas *scene, const Sheet *sheet);

#endif
