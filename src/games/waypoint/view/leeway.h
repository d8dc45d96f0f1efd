/* Where a waypoint that is being carried could be put down for the loop to deliver. */
#ifndef WAYPOINT_LEEWAY_H
#define WAYPOINT_LEEWAY_H

#include "../flight/trip.h"
#include "sheet.h"

typedef enum { SQUARE_UNTRIED, SQUARE_FAILS, SQUARE_DELIVERS } SquareVerdict;

/* Each square costs a flight, so its verdict is kept until the rest of the loop changes. */
typedef struct {
    Route rest; /* the loop, with the carried waypoint off the grid */
    uint8_t verdicts[GRID_HEIGHT][GRID_WIDTH];
    int marked; /* squares, when it was last drawn */
} Leeway;

/* Marks those squares that are near the waypoint. */
void leeway_draw(Leeway *leeway, Canvas *scene, const Sheet *sheet, const Map *map,
                 const Route *loop, int carried);

#endif
