/* A gun in the picture of the battle: one solid tile, of a hood that tells its kind under a barrel.
 */
#ifndef TURRET_EMPLACEMENT_H
#define TURRET_EMPLACEMENT_H

#include "../rules/defend.h"
#include "chart.h"

Colour gun_colour(WeaponId weapon, Knack knack);
Colour tower_colour(const Tower *tower);
Colour seat_colour(int seat);
/* A gun in one row of three columns, as a key to the kinds. Returns the column for its name. */
int emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon, Knack knack);

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower);
/* In a shared game, its barrel is on its owner's colour. */
void emplacement_draw(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared);
/* An arrow, if it is tilted back or forward. */
void emplacement_draw_tilt(Canvas *canvas, const Chart *chart, const Tower *tower);

#endif
