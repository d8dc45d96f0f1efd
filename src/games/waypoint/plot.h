/* Drawing on the grid, for both modes. Each function takes the view that plot_grid gives. */
#ifndef WAYPOINT_PLOT_H
#define WAYPOINT_PLOT_H

#include "drone.h"
#include "editor.h"
#include "map.h"
#include "ttyarcade/canvas.h"

extern const Style plot_gear_styles[GEAR_COUNT];

Canvas plot_grid(const Canvas *canvas);
/* The cell that a place is in; a square has two side by side. */
Spot plot_cell(Vec3 place);

void plot_drone(Canvas *grid, const Drone *drone);
void plot_cursor(Canvas *grid, const Editor *editor);
/* The key hints: the mode's own, for open ground or a waypoint, unless one is being carried. */
const char *plot_editor_keys(const Editor *editor, const char *on_ground, const char *on_waypoint);
/* In words for the player; NULL if the editor refused nothing. */
const char *plot_refusal(const Editor *editor);

/* The ground, with gates as they stand at that tick. */
void plot_terrain(Canvas *grid, const Map *map, int tick);
void plot_guards(Canvas *grid, const Map *map, int tick);
/* The whole map at one column a square. */
void plot_thumbnail(Canvas *canvas, const Map *map);

#endif
