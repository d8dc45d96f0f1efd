#include "leeway.h"

#include "marks.h"

#define SIGHT 4.5 /* units from the waypoint */

static bool delivers_from(Leeway *leeway, const Map *map, int carried, Spot square)
{
    uint8_t *verdict = &leeway->verdicts[square.y][square.x];
    if (*verdict == SQUARE_UNTRIED) {
        Route trial = leeway->rest;
        bool vacant = route_find(&trial, square) < 0 && !map_is_solid(map_tile(map, square));
        trial.points[carried].spot = square;
        *verdict = vacant && trip_delivery_ticks(map, &trial) ? SQUARE_DELIVERS : SQUARE_FAILS;
    }
    return *verdict == SQUARE_DELIVERS;
}

static void mark_square(Canvas *scene, const Sheet *sheet, Spot square)
{
    Area area = sheet_square_area(sheet, square);
    Spot middle = sheet_cell(sheet, spot_middle(square));
    canvas_fill(scene, area.x, area.y, area.width, area.height, PAPER(GREY(4)), ' ');
    canvas_put(scene, middle.x, middle.y, SERVED, '+');
}

void leeway_draw(Leeway *leeway, Canvas *scene, const Sheet *sheet, const Map *map,
                 const Route *loop, int carried)
{
    Route rest = *loop;
    rest.points[carried].spot = NOWHERE;
    if (!route_equal(&rest, &leeway->rest))
        *leeway = (Leeway){.rest = rest};
    leeway->marked = 0;
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++) {
        Spot square = {i % GRID_WIDTH, i / GRID_WIDTH};
        if (spot_distance(square, loop->points[carried].spot) <= SIGHT &&
            delivers_from(leeway, map, carried, square)) {
            mark_square(scene, sheet, square);
            leeway->marked++;
        }
    }
}
