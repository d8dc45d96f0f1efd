/* What flies, seen from above, and what becomes of it. */
#ifndef WAYPOINT_CRAFT_H
#define WAYPOINT_CRAFT_H

#include "marks.h"

#define BURST_TICKS 30
#define BLAST_TICKS 60 /* after which a wreck lies still */

typedef struct {
    Vec3 place;
    double heading;
    bool laden;   /* with a crate */
    bool boosted; /* with a flame behind it */
} Craft;

/* One that has swung off the scene shows at the edge. */
void craft_draw(Canvas *scene, const Sheet *sheet, Craft craft);
/* Rows parted by '\n', centred on a place, and mirrored if `left`. It clears a cell to each side of
 * each row, so that it never runs into its neighbour, and only its body takes the paper. */
void craft_draw_hull(Canvas *scene, const Sheet *sheet, Vec3 place, const char *rows, bool left,
                     Style style);
/* A shaft with a point, between those distances ahead of a drone, in rows. */
void craft_draw_spar(Canvas *scene, const Sheet *sheet, const Drone *drone, double from, double to,
                     Style style);
/* Another drone, with a name in place of its body. */
void craft_draw_rival(Canvas *scene, const Sheet *sheet, const Drone *rival, const char *name,
                      Style ink);
/* A ring of sparks that spreads from a place, and is gone after BURST_TICKS. */
void craft_draw_burst(Canvas *scene, const Sheet *sheet, Vec3 place, int age, Colour ink);
/* A ball of fire of that radius in units, which is gone after BLAST_TICKS. */
void craft_draw_blast(Canvas *scene, const Sheet *sheet, Vec3 place, int age, double radius);
/* Fire and debris, that many ticks after the crash. */
void craft_draw_wreck(Canvas *scene, const Sheet *sheet, const Drone *drone, int age);

#endif
