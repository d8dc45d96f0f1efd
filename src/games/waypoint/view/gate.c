#include "gate.h"

#include "marks.h"

#define OPEN_INK RGB(0, 2, 0)
#define OPEN_PAPER RGB(4, 5, 3)

/* How many more squares the gate goes on for, that way. */
static int run(const Map *map, Spot from, int dx, int dy)
{
    int count = 0;
    while (map_tile(map, (Spot){from.x + (count + 1) * dx, from.y + (count + 1) * dy}) ==
           map_tile(map, from))
        count++;
    return count;
}

void gate_draw_square(Canvas *scene, const Sheet *sheet, const Map *map, Spot square, bool shut)
{
    Area area = sheet_square_area(sheet, square);
    if (shut) {
        canvas_fill(scene, area.x, area.y, area.width, area.height, mark_badge(DANGER), '#');
        return;
    }
    int up = run(map, square, 0, -1), down = run(map, square, 0, 1);
    int left = run(map, square, -1, 0), right = run(map, square, 1, 0);
    bool upright = up + down >= left + right;
    Style bars = mark_badge(OPEN_INK);
    canvas_fill(scene, area.x, area.y, area.width, area.height, PAPER(OPEN_PAPER), ' ');
    if (upright && !left)
        canvas_fill(scene, area.x + area.width - 1, area.y, 1, area.height, OPEN_INK, ':');
    if (!upright && !up)
        canvas_fill(scene, area.x, area.y, area.width, 1, OPEN_INK, '.');
    if (upright && !up)
        canvas_fill(scene, area.x, area.y - 1, area.width, 1, bars, '#');
    if (upright && !down)
        canvas_fill(scene, area.x, area.y + area.height, area.width, 1, bars, '#');
    if (!upright && !left)
        canvas_fill(scene, area.x - 2, area.y, 2, area.height, bars, '#');
    if (!upright && !right)
        canvas_fill(scene, area.x + area.width, area.y, 2, area.height, bars, '#');
}
