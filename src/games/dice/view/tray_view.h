/* The tray in perspective: felt, walls, the dice, their shadows and their impacts. */
#ifndef DICE_VIEW_TRAY_VIEW_H
#define DICE_VIEW_TRAY_VIEW_H

#include "../rules/scene.h"
#include "layout.h"

/* Fills the area, and dice may fly above it. There is a colour for each die, or 0 for one that has
 * been lifted out. On a slow link, dice in flight have no shadows, sparks or marks, and there is no
 * confetti. */
void tray_draw(Canvas *canvas, DiceArea area, const Scene *scene, const Colour *colours, bool slow);

#endif
