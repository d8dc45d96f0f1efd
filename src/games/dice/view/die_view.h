/* One die in the tray, as a lit solid with its markings. */
#ifndef DICE_VIEW_DIE_VIEW_H
#define DICE_VIEW_DIE_VIEW_H

#include "gem.h"
#include "ttyarcade/dice/roll.h"

typedef struct {
    SolidKind kind;
    Marking marking;
    Pose pose;
    double scale;
    double edge; /* the rows that the edge of a cube spans at that scale */
    const Gem *gem;
    int result; /* the number that it shows once it has stopped, or 0 */
} ShownDie;

typedef struct {
    char text[12];
} Numeral;

/* What is printed on the face with that number, if it is not pips. */
Numeral die_numeral(Marking marking, int number);

void die_draw_shadow(Stage *stage, const ShownDie *die);
/* Over whatever is there, so the furthest die goes first. Returns the row below it. */
int die_draw(Stage *stage, const ShownDie *die, bool marked);

#endif
