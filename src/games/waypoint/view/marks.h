/* What both modes draw over the ground: tints, sparks and the drone. */
#ifndef WAYPOINT_MARKS_H
#define WAYPOINT_MARKS_H

#include "../flight/drone.h"
#include "sheet.h"

#define DANGER RGB(5, 1, 1)
#define PARCEL RGB(5, 4, 0)

extern const Style gear_inks[GEAR_COUNT];

/* Dark on that colour, which also stands out where there is no colour. */
Style lit(Style colour);

/* Tints the ground within that many units of a place. */
void mark_disc(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Colour paper);
/* Sparks on a ring of that radius, each pointing outward. */
void mark_burst(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Style style);
/* Its rotors turn as `spin` counts up. A drone that has swung off the scene shows at the edge. */
void mark_drone(Canvas *scene, const Sheet *sheet, const Drone *drone, int spin);

#endif
