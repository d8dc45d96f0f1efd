#include "aim.h"

#include <limits.h>
#include <stdlib.h>

#define LEAD_TICKS 15 /* the disc crosses the sight's centre this long after a swing */
#define STRIDE_COLUMNS (2 * SIGHT_COLUMNS + 1)
#define STRIDE_ROWS (2 * SIGHT_ROWS + 1)
#define OUT_OF_REACH INT_MAX

static int gap(int at, int low, int high)
{
    return abs(at - clamp_int(at, low, high));
}

/* How far the box is from the shot's centre, in columns. */
static int miss_distance(Shot shot, Box box)
{
    int columns = gap(shot.x, box.left, box.right), rows = gap(shot.y, box.top, box.bottom);
    bool touches = shot.wide ? columns <= SIGHT_COLUMNS && rows <= SIGHT_ROWS : !columns && !rows;
    return touches ? columns + 2 * rows : OUT_OF_REACH;
}

static Target judge_frame(const Pool *pool, Shot shot, int ago)
{
    Target target = {-1, 0};
    int closest = OUT_OF_REACH;
    double nearest = -INFINITY;
    for (int i = 0; i < POOL_SIZE; i++) {
        const Disc *disc = &pool->discs[i];
        if (!ufo_disc_shown(disc, ago))
            continue;
        Spot spot = ufo_disc_spot(disc, disc->age - ago);
        int distance = miss_distance(shot, spot.box);
        if (distance < closest || (distance == closest && spot.depth < nearest)) {
            target = (Target){i, disc->age - ago};
            closest = distance;
            nearest = spot.depth;
        }
    }
    return target;
}

Target ufo_aim_judge(const Pool *pool, Shot shot)
{
    Target target = {-1, 0};
    for (int ago = shot.lag; target.disc < 0 && ago <= shot.lag + shot.slack; ago++)
        target = judge_frame(pool, shot, ago);
    return target;
}

Shot ufo_sight_shot(Sight sight, int lag, int slack)
{
    return (Shot){sight.x, sight.y, true, lag, slack};
}

/* Favours discs straight along the arrow. One that is in the sight already comes last, so that the
 * arrows can leave a friend for the disc beside it. */
static int swing_cost(Sight sight, Spot spot, int right, int down)
{
    int columns = spot.x - sight.x, rows = 2 * (spot.y - sight.y);
    int along = columns * right + rows * down, aside = abs(columns * down + rows * right);
    if (miss_distance(ufo_sight_shot(sight, 0, 0), spot.box) != OUT_OF_REACH)
        return (along > 0 ? 4 : 5) * FIELD_WIDTH + aside;
    return along > 0 ? along + 2 * aside : OUT_OF_REACH;
}

static Sight sight_at(int x, int y)
{
    return (Sight){clamp_int(x, SIGHT_COLUMNS, FIELD_WIDTH - 1 - SIGHT_COLUMNS),
                   clamp_int(y, SIGHT_ROWS, PANEL_ROW - 1 - SIGHT_ROWS), true};
}

Sight ufo_sight_swing(Sight sight, const Pool *pool, int key, int lag)
{
    int right = key_rightward(key), down = key_downward(key);
    Sight swung = sight_at(sight.x + right * STRIDE_COLUMNS, sight.y + down * STRIDE_ROWS);
    int cheapest = OUT_OF_REACH;
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        if (!ufo_disc_shown(disc, lag))
            continue;
        int age = disc->age - lag, cost = swing_cost(sight, ufo_disc_spot(disc, age), right, down);
        if (cost < cheapest) {
            Spot ahead = ufo_disc_spot(disc, min_int(age + LEAD_TICKS, disc->life - 1));
            swung = sight_at(ahead.x, ahead.y);
            cheapest = cost;
        }
    }
    return swung;
}
