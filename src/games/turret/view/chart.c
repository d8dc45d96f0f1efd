#include "chart.h"

#define SIDE_COLUMNS 128 /* from which a canvas of SIDE_ROWS has a panel */
#define SIDE_ROWS 30
#define DOCK_ROWS 2
#define SKY_SHARE 0.11 /* of the battle's rows */
#define RELIEF 1.15    /* heights are stretched by this, against depths */
/* The ground's own are shrunk, so that a gun on a crest never hides the one behind it. */
#define GROUND_RELIEF 0.46
#define GUN_ROWS 2
#define FOOT_ROWS 1.6 /* for the news, and a verge between it and the last route */

Chart chart_of(const View *view, const Land *land)
{
    Chart chart = {.land = land};
    chart.top = !view->preview;
    chart.dock_rows = view->preview ? 0 : DOCK_ROWS;
    if (!view->preview && view->width >= SIDE_COLUMNS && view->height >= SIDE_ROWS)
        chart.side_width = min_int(view->width / 4, view->height);
    chart.width = view->width - chart.side_width;
    chart.height = view->height - chart.top - chart.dock_rows;
    chart.sky_rows = nearest_int(chart.height * SKY_SHARE);
    chart.across = (double)chart.width / SITE_WIDTH;
    chart.down = (chart.height - FOOT_ROWS - chart.sky_rows) / SITE_DEPTH;
    chart.up = chart.down * RELIEF;
    chart.lift =
        fmin(chart.down * GROUND_RELIEF, (chart.down * PLOT_DEPTH - GUN_ROWS) / CLIFF_RISE);
    chart.large = chart.width >= 88 && chart.height >= 31;
    return chart;
}

Point chart_ground_point(const Chart *chart, Vec3 place)
{
    return (Point){place.x * chart->across - 0.5,
                   chart->sky_rows + place.z * chart->down - place.y * chart->lift};
}

Point chart_point(const Chart *chart, Vec3 place)
{
    double ground = land_height(chart->land, place);
    Point point = chart_ground_point(chart, vec3(place.x, ground, place.z));
    point.y -= (place.y - ground) * chart->up;
    return point;
}

ChartCell chart_ground(const Chart *chart, Vec3 place)
{
    Point point = chart_ground_point(chart, place);
    return (ChartCell){nearest_int(point.x), nearest_int(point.y)};
}

int chart_plot_at(const Chart *chart, int x, int y)
{
    int column = clamp_int((int)((x + 0.5) / chart->across / PLOT_WIDTH), 0, PLOT_COLUMNS - 1);
    int best = column;
    double least = INFINITY;
    for (int plot = column; plot < PLOT_COUNT; plot += PLOT_COLUMNS) {
        /* A gun stands on its plot, so its middle is a little above. */
        double gap = fabs(chart_ground(chart, chart->land->plots[plot].place).y -
                          (chart->large ? 0.9 : 0.4) - y);
        if (gap < least) {
            least = gap;
            best = plot;
        }
    }
    return best;
}
