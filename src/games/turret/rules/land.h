/* A site worked out for play: heights, routes in small steps, and what each plot is. It follows
 * from the Site alone, so it is never saved. */
#ifndef TURRET_LAND_H
#define TURRET_LAND_H

#include "../levels/sites.h"
#include "gun.h"

#define TRACK_MAX 128
#define GATE_STEPS 7   /* of a route, on which guns hold their fire, so that the fight is in view */
#define CLIFF_RISE 3.0 /* to the next plot south, whose gun would stand in front of this one */
#define SWELL_TICKS 600 /* after which the sea's motion repeats */

/* A route along the ground, in steps of about one unit. The last is at the base. */
typedef struct {
    Vec3 steps[TRACK_MAX];
    int count;
} Track;

typedef enum {
    GROUND_FIRM,
    GROUND_DECK,
    GROUND_SEA,
    GROUND_CLIFF,
    GROUND_ROUTE,
    GROUND_BASE
} Ground;

typedef struct {
    Ground ground;
    Vec3 place;
    Lean lean; /* that the slope gives a gun's base */
} Plot;

typedef struct {
    double heights[SITE_DEPTH + 1][SITE_WIDTH + 1]; /* with the sea at 0 */
    Track tracks[ROUTE_COUNT];
    Plot plots[PLOT_COUNT];
} Land;

/* The height that the hills rise from. */
double site_floor(const Site *site, double x);
/* Anywhere, even off the site. Below 0 under the sea. */
double site_height(const Site *site, double x, double z);

void land_survey(Land *land, const Site *site);
/* Where every route ends. */
Vec3 land_base(const Land *land);
/* Of the ground or the sea under a place, to the nearest unit across. */
double land_height(const Land *land, Vec3 place);
/* Whether no hill stands between two places. */
bool land_in_sight(const Land *land, Vec3 from, Vec3 to);
/* The place so many steps along, held to the track's ends. */
Vec3 track_place(const Track *track, double steps);
bool plot_takes_gun(const Plot *plot);
/* The plot's lean at that tick of the swell. */
Lean plot_lean(const Plot *plot, int tick);
/* A diagonal step counts as one. */
int land_plots_apart(int a, int b);

#endif
