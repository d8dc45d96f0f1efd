/* A gun in the picture of the battle: a dark plinth and a hood that tell its kind, and a barrel
 * that turns. */
#ifndef TURRET_EMPLACEMENT_H
#define TURRET_EMPLACEMENT_H

#include "../rules/defend.h"
#include "chart.h"

#define JACK_INK (RGB(5, 4, 1) | BOLD)

/* 1 if its jacks raise the right end of its picture, -1 if the left, and 0 if it is level. It faces
 * right at 1, and left at -1. */
int emplacement_raised_side(const Tower *tower, int facing);
Colour gun_colour(WeaponId weapon, Knack knack);
Colour tower_colour(const Tower *tower);
Colour seat_colour(int seat);
/* A gun in one row of three columns, as a key to the kinds. Returns the column for its name. */
int emplacement_draw_badge(Canvas *canvas, int x, int y, WeaponId weapon, Knack knack);

/* The small base of a gun that faces right, about x. */
void emplacement_draw_stand(Canvas *canvas, int x, int y, const Tower *tower);

void emplacement_make_room(Canvas *canvas, const Chart *chart, const Tower *tower);
/* A gun's parts, each of which is drawn for all the guns before the next. So a large barrel
 * shows over any plinth, and under any hood. In a shared game the plinth is on its owner's colour.
 */
void emplacement_draw_plinth(Canvas *canvas, const Chart *chart, const Tower *tower, bool shared);
void emplacement_draw_barrel(Canvas *canvas, const Chart *chart, const Tower *tower);
void emplacement_draw_hood(Canvas *canvas, const Chart *chart, const Tower *tower);
/* The plot of the gun that shows at a cell, or -1. */
int emplacement_plot_at(const Chart *chart, const Defend *defend, ChartCell cell);
/* Where its shots come from. */
Point emplacement_muzzle(const Chart *chart, const Tower *tower);

#endif
