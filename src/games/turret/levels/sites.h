/* The places to defend: the lie of the land, the routes across it, and the waves that come.
 *
 * A site is SITE_WIDTH from west to east (x) and SITE_DEPTH from north to south (z), and is ruled
 * into plots that take one gun each. Anything below a height of 0 is sea. */
#ifndef TURRET_SITES_H
#define TURRET_SITES_H

#include "breeds.h"

#define SITE_COUNT 3
#define WAVE_COUNT 10
#define ROUTE_COUNT 3
#define FLIGHT_MAX 6 /* in a wave */

#define PLOT_COLUMNS 11
#define PLOT_ROWS 7
#define PLOT_COUNT (PLOT_COLUMNS * PLOT_ROWS)
#define PLOT_WIDTH 5
#define PLOT_DEPTH 7
#define SITE_WIDTH (PLOT_COLUMNS * PLOT_WIDTH)
#define SITE_DEPTH (PLOT_ROWS * PLOT_DEPTH)
#define PLOT(column, row) ((row)*PLOT_COLUMNS + (column))

typedef enum { SKY_CLEAR, SKY_NIGHT, SKY_GALE, SKY_STORM, SKY_FROST, SKY_COUNT } Weather;

typedef struct {
    const char *name, *does;
} Forecast;

/* Raiders of one breed, in file along one route. */
typedef struct {
    BreedId breed;
    int count;
    int second;  /* when the first sets out */
    bool escort; /* takes the route of the flight before it */
} Flight;

typedef struct {
    const char *name;
    int toughness; /* percent of each breed's health */
    Weather weather;
    Flight flights[FLIGHT_MAX]; /* a count of 0 ends them */
} Wave;

typedef struct {
    double x, z;
} Bend;

typedef struct {
    int opens; /* at this wave, from 0; an Invasion may give its turn to another */
    int count;
    Bend bends[7]; /* from beyond the edge; the base is the last, and is left out */
} RoutePlan;

typedef struct {
    double x, z, radius_x, radius_z, height;
} Hill;

/* A row of plots afloat. */
typedef struct {
    int plot, length;
} Barge;

typedef struct {
    const char *name, *about;
    const char *base_name;
    Bend base;
    double floor, fall; /* the height of the east edge, and how much higher the west is */
    Hill hills[7];      /* a height of 0 ends them */
    Barge barges[5];    /* a length of 0 ends them */
    RoutePlan routes[ROUTE_COUNT];
    int first_guns[4]; /* the plot of each seat's */
    int scrap;         /* to begin with */
    Wave waves[WAVE_COUNT];
} Site;

extern const Site turret_sites[SITE_COUNT];
extern const Forecast turret_forecasts[SKY_COUNT];

int wave_flights(const Wave *wave);
/* The flight of its boss or its Baron, or NULL. */
const Flight *wave_boss(const Wave *wave);
bool site_is_sea(const Site *site);
/* What a breed is called there. */
const char *site_breed_name(const Site *site, BreedId breed);

#endif
