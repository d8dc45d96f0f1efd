/* The part of the canvas that shows the range, stretched to fit whatever its size, and the brushes
 * that paint on it. */
#ifndef UFO_PANE_H
#define UFO_PANE_H

#include "../rules/disc.h"
#include "ttyarcade/sketch.h"
#include "ttyarcade/view.h"

/* The gun and all that it wins are in the player's colour. */
#define PLAYER_GOLD RGB(5, 4, 0)
#define DAY_INK RGB(0, 0, 0)
#define NIGHT_INK RGB(5, 5, 5)
#define PROMPT_STYLE (DAY_INK | PAPER(PLAYER_GOLD))

typedef struct {
    Canvas canvas;
    double columns, rows; /* for each unit of a bearing */
    int horizon;          /* the first row of ground */
    int foreground;       /* the first row of the near ground, which saucers rise from behind */
    Colour ink;    /* all that flies is outlined in this one, since a change of ink costs bytes */
    bool large;    /* it has room for the larger sprites */
    bool lettered; /* discs wear their letters */
    bool plain;    /* the link is slow: leave out what moves only for show */
} Pane;

/* The cells that a disc is drawn in. A click on any of them hits it. */
typedef struct {
    int left, width; /* of its widest row */
    int row;
    int above, below; /* rows */
} Footprint;

/* The top of a piece of land, as a bearing's `up`, at each `across`. */
typedef double SkylineFunction(double across);

Pane ufo_pane(Canvas canvas, bool plain);
Point ufo_pane_point(const Pane *pane, Bearing at);
Bearing ufo_pane_bearing(const Pane *pane, double x, double y);
int ufo_pane_row(const Pane *pane, double up);
Footprint ufo_pane_footprint(const Pane *pane, Silhouette seen);

/* Stands a sprite on the middle of its last row. Its spaces are clear. */
void ufo_paint_sprite(Pane *pane, Point foot, Style style, const char *rows);
/* The same, or its reflection. */
void ufo_paint_facing(Pane *pane, Point foot, Style style, const char *rows, bool mirrored);
/* A row of any width: the first glyphs, the filling as often as fits, and the last. */
void ufo_paint_span(Pane *pane, int x, int y, int width, Style style, const char *first,
                    char filling, const char *last);
/* Fills from a skyline down to the horizon, under a line that follows it if the style has an ink.
 */
void ufo_paint_land(Pane *pane, SkylineFunction *skyline, Style style);
/* The 0-ended list runs from the top down. Each colour takes less room than the last, and arches
 * over it. */
void ufo_paint_sky(Pane *pane, const Colour *colours);
void ufo_paint_stars(Pane *pane, Style ink);
/* A sun or a moon, down to the horizon. */
void ufo_paint_orb(Pane *pane, Bearing at, double radius, Colour colour);

#endif
