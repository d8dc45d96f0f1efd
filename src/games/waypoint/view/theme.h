/* The mood of each district: the colours of its chart, and what grows on it. */
#ifndef WAYPOINT_THEME_H
#define WAYPOINT_THEME_H

#include "../flight/map.h"
#include "ttyarcade/palette.h"

typedef struct {
    Colour paper;
    Colour line, fill, sprite; /* round its edge, within it, and of what stands on it */
} SolidInks;

typedef struct {
    Colour accent;          /* bright, for titles and frames */
    Colour ground, lamplit; /* the papers of open ground */
    Colour wind, gust;      /* the paper and the ink of wind */
    SolidInks wall, wood, rock;
    const char *trees[2], *crags[2]; /* sprites: for the smallest map, and for any larger */
    char wilds;                      /* the tile that goes on past the edge of the map */
} Theme;

const Theme *theme_of(District district);

#endif
