/* The names on the map's squares, with the cursor among them.
 *
 * A label is four cells wide, and the smallest square is two. So that none covers another, a label
 * leans a cell away from a neighbour, and one that has no room on either side drops its brackets.
 */
#ifndef WAYPOINT_LABELS_H
#define WAYPOINT_LABELS_H

#include "grip.h"

#define LABEL_MAX 40

typedef struct {
    Spot square;
    char text[5]; /* a bracket, two characters, a bracket */
    Style style;
    Style brackets; /* 0 for the same */
} Label;

typedef struct {
    int count;
    Label all[LABEL_MAX];
} Labels;

/* The label on that square, which is new and blank if there was none. */
Label *labels_on(Labels *labels, Spot square);
/* With the cursor, unless it is NULL. */
void labels_draw(const Labels *labels, Canvas *scene, const Sheet *sheet, const Gripper *gripper);
/* The input, but with a click on a label that leans moved to that label's square. */
Input labels_aim(const Labels *labels, const Sheet *sheet, Input input);

#endif
