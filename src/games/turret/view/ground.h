/* The ground, in two layers that are kept between frames: the scenery, and over it the routes with
 * the reach of the gun under the cursor. The view's `ui` must begin with its Desk. */
#ifndef TURRET_GROUND_H
#define TURRET_GROUND_H

#include "chart.h"
#include "desk.h"
#include "outlook.h"
#include "plots.h"

#define CANVAS_CELLS (FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX)

typedef struct {
    int values[16];
} LayerKey;

typedef struct {
    LayerKey key; /* all that its picture depends on */
    Cell cells[CANVAS_CELLS];
} KeptLayer;

typedef struct {
    WaveOutlook outlook;
    LayerKey battery; /* for which its forecast was made */
    LayerKey orders;  /* and the same for the rest of a raid */
    LayerKey graded;  /* and for the pads */
    Pad pads[PLOT_COUNT];
    KeptLayer scenery, marked;
} GroundLayers;

void ground_draw(GroundLayers *kept, Canvas *battle, const View *view, const Chart *chart,
                 const Defend *defend);
/* What goes over and between the guns: the cursors, and if it is tagged, the tags and pads. */
void ground_draw_labels(GroundLayers *kept, Canvas *battle, const View *view, const Chart *chart,
                        const Defend *defend, bool tagged);

#endif
