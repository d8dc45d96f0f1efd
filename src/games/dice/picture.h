/* The tray in perspective: its walls, the dice, their shadows and their impacts. */
#ifndef DICE_PICTURE_H
#define DICE_PICTURE_H

#include "die_picture.h"
#include "ttyarcade/dice/tray.h"

#define WALL_HEIGHT 0.9
#define WALL_THICKNESS 0.3

/* The eye never moves, so this takes only the lens: see Camera. */
Camera dice_camera(double focal, double column, double row);
void dice_draw_tray(Canvas *canvas, const Camera *camera, const Tray *tray,
                    const Marking *markings);

#endif
