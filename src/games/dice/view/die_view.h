/* One die in the tray, as a lit solid with its markings. */
#ifndef DICE_VIEW_DIE_VIEW_H
#define DICE_VIEW_DIE_VIEW_H

#include "ttyarcade/dice/roll.h"
#include "ttyarcade/solids.h"

#define DIE_INK GREY(0) /* of pips and numbers */

typedef struct {
    SolidKind kind;
    Marking marking;
    Pose pose;
    double scale;
    Colour colour;
    int result; /* the number that it shows once it has stopped, or 0 */
    bool crisp; /* it has been set square to the cells */
} ShownDie;

typedef struct {
    char text[12];
} Numeral;

/* Ten, and then round again. All are light, and neighbours differ in more than red and green. */
Colour die_colour(int die);
/* What is printed on the face with that number, if it is not pips. */
Numeral die_numeral(Marking marking, int number);
bool die_has_pips(const ShownDie *die);
/* Whether a d6 has a pip at that place of three by three, in reading order. */
bool die_has_pip(int number, int place);

void die_draw_shadow(Stage *stage, const ShownDie *die);
void die_draw_solid(Stage *stage, const ShownDie *die);
/* After all the solids. */
void die_draw_marks(Stage *stage, const ShownDie *die);

#endif
