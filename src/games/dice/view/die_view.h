/* One die in the tray, and what both ways of drawing it need to know. */
#ifndef DICE_VIEW_DIE_VIEW_H
#define DICE_VIEW_DIE_VIEW_H

#include "gem.h"
#include "ttyarcade/dice/roll.h"
#include "ttyarcade/sketch.h"

typedef struct {
    SolidKind kind;
    Marking marking;
    const Camera *camera;
    Quat turn;
    Point middle;
    double edge; /* the rows that the edge of a cube spans */
    const Gem *gem;
    bool marked;  /* with its pips or numbers */
    bool crowded; /* by other dice, and so drawn smaller */
    int result;   /* the number that it shows once it has stopped, or 0 */
} ShownDie;

typedef struct {
    char text[12];
} Numeral;

/* What is printed on the face with that number, if it is not pips. */
Numeral die_numeral(Marking marking, int number);
bool die_has_pips(const ShownDie *die);
/* A vector of the die's own, with x to the eye's right, y up and z towards it. */
Vec3 die_seen(const ShownDie *die, Vec3 vector);
/* The top face of a die at rest. For one in flight, or a d4, the face that is seen best. */
const SolidFace *die_chief_face(const ShownDie *die);
/* For a face in that shade, and its lines. */
Style die_style(const ShownDie *die, int shade);

#endif
