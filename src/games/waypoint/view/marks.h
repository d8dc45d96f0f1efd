/* What both modes draw over the ground: labels, the cursor and the drone. */
#ifndef WAYPOINT_MARKS_H
#define WAYPOINT_MARKS_H

#include "../flight/drone.h"
#include "grip.h"

#define LABEL_MAX 40
#define DANGER RGB(5, 1, 1)
#define PARCEL RGB(5, 4, 0)

/* Two characters in the middle of a square, so that no label can cover another; and round them,
 * brackets that give way to a neighbour. */
typedef struct {
    Spot square;
    char text[5]; /* a bracket, the two characters, a bracket */
    Style style;
    Style brackets; /* 0 for the same */
} Label;

typedef struct {
    int count;
    Label all[LABEL_MAX];
} Labels;

extern const Style gear_inks[GEAR_COUNT];

/* Dark on that colour, which also stands out where there is no colour. */
Style lit(Style colour);

/* The label on that square, which is new and blank if there was none. */
Label *labels_on(Labels *labels, Spot square);
/* With the cursor among them, unless it is NULL. */
void labels_draw(const Labels *labels, Canvas *scene, const Sheet *sheet, const Gripper *gripper);

/* Tints the ground within that many units of a place. */
void mark_disc(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Colour paper);
/* Sparks on a ring of that radius, each pointing outward. */
void mark_burst(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Style style);
/* Its rotors turn as `spin` counts up. A drone that has swung off the scene shows at the edge. */
void mark_drone(Canvas *scene, const Sheet *sheet, const Drone *drone, int spin, bool ghost);

#endif
