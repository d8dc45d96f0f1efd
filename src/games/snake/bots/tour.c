/* Filling the board. The floor is cut into blocks of 2x2 cells, each a little loop. Splicing two
 * loops that lie side by side makes one, and so on until a single loop is left. */
#include "tour.h"

#include "../rules/pilot.h"

#define BLOCK_MAX (BOARD_CELLS / 4)

typedef struct {
    uint8_t direction[BOARD_CELLS]; /* on from each cell */
    uint16_t joined[BLOCK_MAX];     /* a block of the same loop; following these finds its first */
} TourLoops;

/* A block goes by its top left cell, whose x and y are odd. */
static bool is_block(const SnakeBoard *board, int x, int y)
{
    return x + 1 < board->width && y + 1 < board->height && board_is_open(board, cell_at(x, y)) &&
           board_is_open(board, cell_at(x + 1, y)) && board_is_open(board, cell_at(x, y + 1)) &&
           board_is_open(board, cell_at(x + 1, y + 1));
}

static uint16_t block_number(int x, int y)
{
    return (uint16_t)(y / 2 * (BOARD_WIDTH_MAX / 2) + x / 2);
}

static uint16_t loop_of(const TourLoops *loops, int x, int y)
{
    uint16_t block = block_number(x, y);
    while (loops->joined[block] != block)
        block = loops->joined[block];
    return block;
}

/* Makes a block's clockwise loop, spliced to the one above it. */
static void add_block(TourLoops *loops, const SnakeBoard *board, int x, int y)
{
    loops->direction[cell_at(x, y)] = DIR_RIGHT;
    loops->direction[cell_at(x + 1, y)] = DIR_DOWN;
    loops->direction[cell_at(x + 1, y + 1)] = DIR_LEFT;
    loops->direction[cell_at(x, y + 1)] = DIR_UP;
    loops->joined[block_number(x, y)] = block_number(x, y);
    if (y > 1 && is_block(board, x, y - 2)) {
        loops->direction[cell_at(x, y)] = DIR_UP;
        loops->direction[cell_at(x + 1, y - 1)] = DIR_DOWN;
        loops->joined[block_number(x, y)] = loop_of(loops, x, y - 2);
    }
}

static void splice_to_left(TourLoops *loops, int x, int y)
{
    uint16_t own = loop_of(loops, x, y), left = loop_of(loops, x - 2, y);
    if (own == left)
        return;
    loops->direction[cell_at(x - 1, y)] = DIR_RIGHT;
    loops->direction[cell_at(x, y + 1)] = DIR_LEFT;
    loops->joined[own] = left;
}

void tour_plan(Tour *tour, const SnakeBoard *board)
{
    TourLoops loops = {0};
    int first = NO_CELL, open = 0, length = 0;
    for (int y = 1; y < board->height; y += 2)
        for (int x = 1; x < board->width; x += 2)
            if (is_block(board, x, y)) {
                add_block(&loops, board, x, y);
                first = cell_at(x, y);
            }
    for (int y = 1; y < board->height; y += 2)
        for (int x = 3; x < board->width; x += 2)
            if (is_block(board, x, y) && is_block(board, x - 2, y))
                splice_to_left(&loops, x, y);

    for (int cell = first; cell != NO_CELL && (cell != first || !length);) {
        tour->place[cell] = (uint16_t)length++;
        cell = board_beside(board, cell, (Direction)loops.direction[cell]);
    }
    for (int cell = 0; cell < cell_at(0, board->height); cell++)
        open += board_is_open(board, cell);
    tour->length = length == open ? length : 0;
}

static int ahead(const Tour *tour, int from, int to)
{
    return (tour->place[to] - tour->place[from] + tour->length) % tour->length;
}

/* Whether the body runs from tail to head in less than one lap. */
static bool in_order(const Tour *tour, const SnakeWorld *world)
{
    int laid = 0;
    for (int cell = world->snakes[0].tail; cell != world->snakes[0].head;) {
        int next = segment_next(world, cell);
        laid += ahead(tour, cell, next);
        cell = next;
    }
    return laid < tour->length;
}

/* How far along the tour one step may skip: never past the tail or a fruit. Skips leave gaps that
 * cost whole laps on a crowded board, so they stop at half full. */
static int longest_skip(const Tour *tour, const SnakeWorld *world)
{
    const Snake *snake = &world->snakes[0];
    if (2 * snake->length > tour->length)
        return 1;
    int skip = ahead(tour, snake->head, snake->tail) - snake->growth - 1;
    for (int i = 0; i < world->fruit_count; i++)
        skip = min_int(skip, ahead(tour, snake->head, world->fruits[i].cell));
    return max_int(skip, 1);
}

Direction tour_follow(const Tour *tour, const SnakeWorld *world, Rng *rng)
{
    bool joined = in_order(tour, world);
    int limit = joined ? longest_skip(tour, world) : 1, furthest = 0, target = NO_CELL;
    Direction best = DIR_UP;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, 0, direction);
        int skip = cell == NO_CELL ? 0 : ahead(tour, world->snakes[0].head, cell);
        if (skip > furthest && skip <= limit) {
            furthest = skip;
            target = cell;
            best = direction;
        }
    }
    return joined && furthest ? best : pilot_forage(world, rng ? NO_CELL : target, rng);
}
