/* One die, as a lit solid with its markings. */
#ifndef DICE_DIE_PICTURE_H
#define DICE_DIE_PICTURE_H

#include "notation/roll.h"
#include "sketch.h"

typedef struct {
    SolidKind kind;
    Marking marking;
    Pose pose;
    bool read; /* it has stopped, so its top face stands out */
} Figure;

void dice_draw_figure(Canvas *canvas, const Camera *camera, const Figure *figure);
/* On the floor, which is y = 0. */
void dice_draw_shadow(Canvas *canvas, const Camera *camera, const Figure *figure);

#endif
