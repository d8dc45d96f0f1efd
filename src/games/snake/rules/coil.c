#include "coil.h"

#define GLANCE_STEPS 3
#define RING_MIN 7 /* segments round one cell, with a corner left open */

/* The oldest segment within reach of the head that no jump parts from it, or NO_CELL. */
static int find_clasp(const SnakeWorld *world, const Snake *snake, int reach)
{
    int clasp = NO_CELL, cell = snake->tail;
    for (int left = snake->length; left > 1; left--) {
        int next = segment_next(world, cell);
        if (cell_distance(cell, next) != 1)
            clasp = NO_CELL;
        else if (clasp == NO_CELL && left >= RING_MIN &&
                 patch_distance(patch_of(snake->head), cell) <= reach)
            clasp = cell;
        cell = next;
    }
    return clasp;
}

/* Spreads inwards from the rim, a whole row at a time, until the ring stops it. */
static CellSet outside_of(const CellSet *ring, const SnakeBoard *board)
{
    uint64_t sides = 1 | ~(uint64_t)0 << (board->width - 1);
    CellSet outside = {0};
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int y = 0; y < board->height; y++) {
            uint64_t was = outside.rows[y], reached = ~(uint64_t)0;
            if (y > 0 && y < board->height - 1)
                reached =
                    sides | was | was << 1 | was >> 1 | outside.rows[y - 1] | outside.rows[y + 1];
            outside.rows[y] = reached & ~ring->rows[y];
            spreading |= outside.rows[y] != was;
        }
    }
    return outside;
}

bool coil_find(const SnakeWorld *world, int who, int reach, SnakeCoil *coil)
{
    const SnakeBoard *board = &world->board;
    const Snake *snake = &world->snakes[who];
    int clasp = find_clasp(world, snake, reach);
    if (clasp == NO_CELL || board->width > SET_COLUMNS || board->height > SET_ROWS)
        return false;
    *coil = (SnakeCoil){0};
    for (int cell = cell_towards(snake->head, clasp); cell != clasp;
         cell = cell_towards(cell, clasp))
        set_add(&coil->gap, cell);
    CellSet ring = coil->gap;
    for (int cell = clasp; cell != snake->head; cell = segment_next(world, cell))
        set_add(&ring, cell);
    set_add(&ring, snake->head);

    CellSet outside = outside_of(&ring, board), within = {0};
    for (int y = 0; y < board->height; y++)
        within.rows[y] = ~(outside.rows[y] | ring.rows[y]);
    for (int cell = NO_CELL; (cell = set_next(&within, cell)) != NO_CELL;)
        if (board_is_open(board, cell) && segment_owner(world, cell) != who)
            set_add(&coil->inside, cell);
    return set_next(&coil->inside, NO_CELL) != NO_CELL;
}

void coil_flash(Snake *snake, const SnakeCoil *coil, int points)
{
    if (points || !snake->flash.steps)
        snake->flash = (CoilFlash){coil->inside, FLASH_STEPS, points};
}

bool coil_is_lesson(const SnakeWorld *world)
{
    return lairs[world->boss.kind].gentle ||
           (world_is_at_guard(world) && !world_hedgehogs_stroll(world));
}

void coil_glance(SnakeWorld *world, int who)
{
    Snake *snake = &world->snakes[who];
    int ahead = board_next(&world->board, snake->head, snake->heading), worth[DIRECTIONS];
    SnakeCrash hazard = snake_hazard(world, who, ahead);
    bool caught = snake->flash.points && snake->flash.steps > FLASH_STEPS - GLANCE_STEPS;
    caught |= lairs[world->boss.kind].weakness == WEAK_ICE && world->boss.fuse;
    bool gentle = coil_is_lesson(world);
    if (!(hazard == CRASH_SELF && (caught || gentle)) && !(hazard == CRASH_BOSS && gentle))
        return;
    for (Direction way = 0; way < DIRECTIONS; way++) {
        int cell = board_next(&world->board, snake->head, way);
        worth[way] = snake_hazard(world, who, cell) ? 0 : 2 - set_has(&snake->flash.inside, cell);
    }
    snake->heading = direction_of_most_worth(worth, snake->heading);
}

int coil_orbit_worth(CellPatch prey, int margin, int from, int to)
{
    /* From the patch's centre, in half cells. */
    int x = 2 * (cell_x(from) - cell_x(prey.cell)) - (prey.width - 1);
    int y = 2 * (cell_y(from) - cell_y(prey.cell)) - (prey.height - 1);
    int sweep = x * (cell_y(to) - cell_y(from)) - y * (cell_x(to) - cell_x(from));
    int astray = abs(patch_distance(prey, to) - margin);
    if (patch_distance(prey, from) > margin + 1)
        return -2 * astray - cell_distance(to, prey.cell);
    return 3 * clamp_int(sweep, -1, 1) - 4 * astray;
}

int coil_lap(CellPatch prey, int margin)
{
    return 2 * (prey.width + prey.height) + 8 * margin - 4;
}
