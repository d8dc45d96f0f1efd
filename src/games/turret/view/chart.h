/* Where things go on the canvas in `defend`.
 *
 * The site is seen from the south and above, with no perspective, so that plots stay in the rows
 * and columns that the arrow keys walk: x goes across, z down, and height up. */
#ifndef TURRET_CHART_H
#define TURRET_CHART_H

#include "../rules/land.h"
#include "ttyarcade/sketch.h"
#include "ttyarcade/view.h"

typedef struct {
    const Land *land;
    int top, width, height;  /* of the battle; the rows above it tell of the next wave */
    int side_width;          /* of the panel to its right, or 0 */
    int dock_rows;           /* below it */
    int sky_rows;            /* down to the site's north edge */
    double across, down, up; /* cells to a unit of x, z and y */
    double lift;             /* the same as `up`, for the height of the ground itself */
    bool large;              /* there is room for the larger sprites */
} Chart;

typedef struct {
    int x, y;
} ChartCell;

Chart chart_of(const View *view, const Land *land);
/* These are within the battle's own canvas. */
Point chart_point(const Chart *chart, Vec3 place);
/* For a place that is on the ground. */
Point chart_ground_point(const Chart *chart, Vec3 place);
ChartCell chart_ground(const Chart *chart, Vec3 place);
/* The plot that shows nearest to a cell. */
int chart_plot_at(const Chart *chart, int x, int y);

#endif
