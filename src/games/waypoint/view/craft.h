/* What flies, seen from above, and what becomes of it. */
#ifndef WAYPOINT_CRAFT_H
#define WAYPOINT_CRAFT_H

#include "marks.h"

#define BURST_TICKS 30
#define BLAST_TICKS 60 /* after which a wreck lies still */

#define HULL_ROWS 5

/* Facing right, up and right, and up, round the sixth column of the middle row. The other ways are
 * mirrored. */
typedef const char *Hull[3][HULL_ROWS];

typedef struct {
    Vec3 place;
    double heading;
    bool laden;   /* with a crate */
    bool boosted; /* with a flame behind it */
} Craft;

/* One that has swung off the scene shows at the edge. */
void craft_draw(Canvas *scene, const Sheet *sheet, Craft craft);
void craft_draw_hull(Canvas *scene, const Sheet *sheet, const Drone *drone, const Hull hull,
                     Style style);
/* A dim dart with its name. */
void craft_draw_rival(Canvas *scene, const Sheet *sheet, const Drone *rival, const char *name);
/* A ring of sparks that spreads from a place, and is gone after BURST_TICKS. */
void craft_draw_burst(Canvas *scene, const Sheet *sheet, Vec3 place, int age, Colour ink);
/* A ball of fire of that radius in units, which is gone after BLAST_TICKS. */
void craft_draw_blast(Canvas *scene, const Sheet *sheet, Vec3 place, int age, double radius);
/* Fire and debris, that many ticks after the crash. */
void craft_draw_wreck(Canvas *scene, const Sheet *sheet, const Drone *drone, int age);

#endif
