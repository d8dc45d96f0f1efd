/* One die, as a lit solid with its markings. */
#ifndef DICE_DIE_PICTURE_H
#define DICE_DIE_PICTURE_H

#include "ttyarcade/dice/roll.h"
#include "ttyarcade/dice/solid.h"
#include "ttyarcade/sketch.h"

_Static_assert(FACE_MAX_CORNERS <= POLYGON_CORNERS, "a face must fit a polygon");

typedef struct {
    Pose pose;
    SolidKind kind;
    Marking marking;
    Style colour;
    bool read; /* it has stopped, so its top face stands out */
} DieFigure;

void dice_draw_figure(Canvas *canvas, const Camera *camera, const DieFigure *figure);
/* On the tray's floor, and no further than its walls. */
void dice_draw_shadow(Canvas *canvas, const Camera *camera, const Tray *tray,
                      const DieFigure *figure);

#endif
