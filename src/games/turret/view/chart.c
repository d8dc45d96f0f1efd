#include "chart.h"

#define SIDE_LEAST 24
#define SKY_SHARE 0.16 /* of the battle's rows */
#define RELIEF 1.15    /* heights are stretched by this, against depths */

Chart chart_of(const View *view)
{
    Chart chart = {0};
    if (!view->preview) {
        chart.top = 1;
        chart.side_width = max_int(SIDE_LEAST, min_int(view->width / 4, view->height));
    }
    chart.width = view->width - chart.side_width;
    chart.height = view->height - chart.top;
    chart.horizon = chart.height * SKY_SHARE;
    chart.across = (double)chart.width / SITE_WIDTH;
    chart.down = (chart.height - 0.8 - chart.horizon) / SITE_DEPTH;
    chart.up = chart.down * RELIEF;
    chart.large = chart.width >= 88 && chart.height >= 31;
    chart.huge = chart.width >= 160 && chart.height >= 58;
    return chart;
}

Point chart_point(const Chart *chart, Vec3 place)
{
    return (Point){place.x * chart->across - 0.5,
                   chart->horizon + place.z * chart->down - place.y * chart->up};
}

ChartCell chart_cell(const Chart *chart, Vec3 place)
{
    Point point = chart_point(chart, place);
    return (ChartCell){nearest_int(point.x), nearest_int(point.y)};
}

int chart_plot_at(const Chart *chart, const Land *land, int x, int y)
{
    int column = clamp_int((int)((x + 0.5) / chart->across / PLOT_WIDTH), 0, PLOT_COLUMNS - 1);
    int best = column;
    double least = INFINITY;
    for (int plot = column; plot < PLOT_COUNT; plot += PLOT_COLUMNS) {
        /* A gun stands on its plot, so its middle is a little above. */
        double gap =
            fabs(chart_cell(chart, land->plots[plot].place).y - (chart->large ? 0.9 : 0.4) - y);
        if (gap < least) {
            least = gap;
            best = plot;
        }
    }
    return best;
}
