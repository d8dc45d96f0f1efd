/* The tray in perspective: felt, walls, the dice, their shadows and their impacts. */
#ifndef DICE_VIEW_TRAY_VIEW_H
#define DICE_VIEW_TRAY_VIEW_H

#include "../rules/scene.h"
#include "gem.h"
#include "layout.h"

/* How one die is shown. */
typedef struct {
    const Gem *gem;   /* or NULL, if it has been lifted out */
    char caption[16]; /* a hint, under it once it is at rest */
    Style caption_style;
} DieLook;

void tray_draw(Canvas *canvas, const DiceLayout *layout, const Scene *scene);
/* There is a look for each solid, and `lanes` is as for framing_of. On a slow link, dice in flight
 * have no shadows, sounds or marks. */
void tray_draw_dice(Canvas *canvas, const DiceLayout *layout, const Scene *scene,
                    const DieLook *looks, const int *lanes, bool slow);

#endif
