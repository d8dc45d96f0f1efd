/* The player's gun. */
#ifndef UFO_GUN_H
#define UFO_GUN_H

#include "../rules/gallery.h"
#include "pane.h"

/* It leans towards its first lock or its last shot, and flashes as it fires. Its upgrades stand
 * round it. */
void ufo_draw_gun(Pane *pane, UfoScene scene, const Gallery *gallery);

#endif
