/* What both modes draw over the ground: tints, sparks and the drone. */
#ifndef WAYPOINT_MARKS_H
#define WAYPOINT_MARKS_H

#include "../flight/drone.h"
#include "sheet.h"

#define DANGER RGB(5, 1, 1)
#define WAITING RGB(5, 3, 0) /* a depot, until it has been served */
#define SERVED RGB(2, 5, 2)
#define HINTED RGB(5, 3, 4)
#define GOLD RGB(5, 4, 0)

extern const Colour gear_inks[GEAR_COUNT];

/* Dark on that colour, which also stands out where there is no colour. */
Style lit(Style colour);

/* Of a flag. The chosen one is white, and stands out where there is no colour. */
Style mark_cloth(Colour colour, bool chosen);

/* Tints the ground within that many units of a place. */
void mark_disc(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Colour paper);
/* Sparks on a ring of that radius, each pointing outward. */
void mark_burst(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Style style);
/* Its rotors turn as `spin` counts up. A drone that has swung off the scene shows at the edge. */
void mark_drone(Canvas *scene, const Sheet *sheet, Vec3 place, int spin, Style style);
Area mark_drone_area(const Sheet *sheet, Vec3 place);
/* An arrow ahead of it. */
void mark_heading(Canvas *scene, const Sheet *sheet, const Drone *drone);

#endif
