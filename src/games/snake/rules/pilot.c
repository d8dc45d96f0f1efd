#include "pilot.h"

#include <limits.h>

#include "siege.h"
#include "terrain.h"
#include "ttyarcade/time.h"

#define UNSEEN_SEGMENTS                                                                       \
    8                  /* at the front of a snake, with which it can shut a careless rival in \
                        */
#define LATENESS 2     /* times as long as it should take, for a body to clear */
#define TRIFLE 8       /* giving up one cell in so many of its room is no knot */
#define UNWIELDY 30    /* segments, from which a rival takes care to keep its room in one piece */
#define SWERVE_CELLS 3 /* from a turn to the cut */
#define DOOMED_KNOT 64 /* cells of room that it would give up to keep clear of closing walls */
#define WAKEFUL_SECONDS 15
#define NODDING_SECONDS 10 /* from the first yawn until it is fast asleep */

/* What a step is worth, in rising order of weight. */
enum { WORTH_STEP = 2, WORTH_ROOM = 1 << 12, WORTH_WISH = 1 << 18, WORTH_ESCAPE = 1 << 20 };

int pilot_step(const SnakeWorld *world, int who, Direction direction)
{
    const Snake *snake = &world->snakes[who];
    int cell = board_next(&world->board, snake->head, direction);
    return direction == direction_reverse(snake->heading) || snake_hazard(world, who, cell)
               ? NO_CELL
               : cell;
}

/* A snake that can reach a cell its body has left can follow its own tail for ever. */
static bool can_escape(const SnakeWorld *world, const Flood *flood, int who)
{
    for (int i = 0; i < flood->count; i++)
        if (segment_owner(world, flood->order[i]) == who && !flood->side[flood->order[i]])
            return true;
    return false;
}

/* To the nearest fruit that the flood's first side gets to first. */
static int steps_to_fruit(const SnakeWorld *world, const Flood *flood, int otherwise)
{
    int steps = otherwise;
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        if (flood->time[fruit->cell] < steps && !flood->side[fruit->cell])
            steps = flood->time[fruit->cell];
    return steps;
}

static int steps_to_goal(const SnakeWorld *world, const Flood *flood)
{
    if (world->bonus_steps && flood->time[world->bonus] <= world->bonus_steps)
        return flood->time[world->bonus] - BOARD_CELLS; /* comes before any fruit */
    if (world_exit_is_open(world))
        return min_int(flood->time[world->board.exit], BOARD_CELLS);
    return steps_to_fruit(world, flood, BOARD_CELLS);
}

/* A way out that a moving wall is about to shut is none. */
static void foresee_bars(const SnakeWorld *world, Flood *flood)
{
    for (const MovingBar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++) {
            int cell = board_beside(&world->board, bar_cell(bar, i), bar->direction);
            if (world->board.tiles[cell] == TILE_TRACK)
                flood->opens[cell] = FLOOD_NEVER;
        }
}

static int forage_worth(const SnakeWorld *world, Flood *flood, int cell, int wish, Rng *rng)
{
    flood_from(flood, cell, 1);
    bool can_leave = world_exit_is_open(world) && flood->time[world->board.exit] != FLOOD_NEVER;
    /* A short snake needs no way out of a large room: its tail soon clears the door. */
    int length = world->snakes[0].length + world->snakes[0].growth;
    bool roomy = 2 * flood->count > length * length;
    if (!can_leave && !roomy && !can_escape(world, flood, 0))
        return WORTH_STEP * flood->count;
    int steps = rng ? rng_int(rng, 0, DIRECTIONS) : steps_to_goal(world, flood);
    return WORTH_ESCAPE + (cell == wish ? WORTH_WISH : 0) - WORTH_STEP * steps;
}

Direction pilot_forage(const SnakeWorld *world, int wish, Rng *rng)
{
    Flood flood;
    /* On the way out it may eat, and in some mazes it grows without eating. */
    int creep = world->terms.creep ? world->snakes[0].length / world->terms.creep : 0;
    world_flood(world, &flood, world->terms.growth + creep);
    foresee_bars(world, &flood);
    int worth[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, 0, direction);
        worth[direction] = cell == NO_CELL ? INT_MIN : forage_worth(world, &flood, cell, wish, rng);
    }
    return direction_of_most_worth(worth, world->snakes[0].heading);
}

/* Races the other snake from here to every cell. Ground won is also ground that it is denied,
 * which is what makes this cut in and close the door. */
static int duel_worth(const SnakeWorld *world, Flood *flood, int who, int cell,
                      const DuelManner *manner)
{
    bool contested = false;
    flood_clear(flood);
    flood_add(flood, cell, 1, 0);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int theirs = pilot_step(world, !who, direction);
        contested |= theirs == cell;
        if (theirs != NO_CELL)
            flood_add(flood, theirs, 1, 1);
    }
    flood_spread(flood);

    int own = 0, length = world->snakes[who].length;
    for (int i = 0; i < flood->count; i++)
        own += !flood->side[flood->order[i]];
    int worth = contested && length <= world->snakes[!who].length ? -2 * WORTH_ESCAPE : 0;
    if (!manner->blind && own < length && !can_escape(world, flood, who))
        return worth - WORTH_ESCAPE + own;
    return worth + manner->room * (2 * own - flood->count) -
           manner->charge * cell_distance(cell, world->snakes[!who].head) -
           manner->fruit * steps_to_fruit(world, flood, world->board.width);
}

/* Whether a head in the cell would part the free ground round it in two. */
static bool is_a_gate(const SnakeWorld *world, int cell)
{
    static const int ring[][2] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                  {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};
    if (board_is_rim(&world->board, cell))
        return false;
    bool open[COUNT(ring)];
    for (int i = 0; i < COUNT(ring); i++) {
        int at = cell_at(cell_x(cell) + ring[i][0], cell_y(cell) + ring[i][1]);
        open[i] = board_is_open(&world->board, at) && segment_owner(world, at) < 0;
    }
    int arcs = 0;
    for (int i = 0; i < COUNT(ring); i++)
        arcs += open[i] && !open[(i + 1) % COUNT(ring)];
    return arcs > 1;
}

/* Adds to each step the room that it wastes, leaving aside the front of the other snake. Bodies
 * clear late, as they grow all the time. */
static void measure_knots(const SnakeWorld *world, int who, int *knots)
{
    Flood flood;
    flood_begin(&flood, &world->board);
    for (int one = 0; one < DUELLISTS; one++) {
        const Snake *snake = &world->snakes[one];
        int seen = snake->length - (one == who ? 0 : UNSEEN_SEGMENTS);
        for (int i = 1, at = snake->tail; i <= seen; i++, at = segment_next(world, at))
            flood.opens[at] = (uint16_t)(LATENESS * (i + snake->growth + world->terms.growth));
    }
    siege_foresee(world, &flood);
    int rooms[DIRECTIONS] = {0}, most = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, who, direction);
        if (cell == NO_CELL)
            continue;
        flood_from(&flood, cell, 1);
        rooms[direction] = flood.count;
        knots[direction] += world->snakes[who].length >= UNWIELDY && is_a_gate(world, cell);
        most = max_int(most, flood.count);
    }
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        knots[direction] += max_int(most - most / TRIFLE - rooms[direction], 0);
}

/* Whether a snake has just crossed the cell, straight after a turn. One that kept to its line was
 * seen coming, and one that turned in the cell itself was only getting out of the way. */
static bool has_swerved_across(const SnakeWorld *world, int who, int cell)
{
    if (segment_owner(world, cell) != who || !world_is_cut_off(world, cell))
        return false;
    int straight = SWERVE_CELLS + 1;
    for (int at = world->snakes[who].tail; at != cell; at = segment_next(world, at)) {
        bool bends =
            segment_direction(world, at) != segment_direction(world, segment_next(world, at));
        straight = bends ? 0 : straight + 1;
    }
    return straight > 0 && straight <= SWERVE_CELLS;
}

double pilot_drowsiness(const SnakeWorld *world, DuelRival rival)
{
    double seconds = (double)world->age * world->terms.period / TICK_RATE;
    return duel_manners[rival].tires ? clamp((seconds - WAKEFUL_SECONDS) / NODDING_SECONDS, 0, 1)
                                     : 0;
}

Direction pilot_duel(const SnakeWorld *world, int who, DuelRival rival, Rng *rng)
{
    const Snake *snake = &world->snakes[who];
    const DuelManner *manner = &duel_manners[rival];
    int ahead = board_next(&world->board, snake->head, snake->heading);
    if (manner->slow > 0 && has_swerved_across(world, !who, ahead) && rng_chance(rng, manner->slow))
        return snake->heading;
    double drowsiness = pilot_drowsiness(world, rival);
    if (drowsiness > 0 && rng_chance(rng, drowsiness))
        return snake->heading;
    int knots[DIRECTIONS] = {0};
    if (manner->slow > 0) /* while awake, it is to be beaten only by a cut */
        measure_knots(world, who, knots);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (siege_threatens(world, board_next(&world->board, snake->head, direction)))
            knots[direction] += DOOMED_KNOT;
    Direction mirrored = direction_reverse(world->snakes[!who].heading);
    if (manner->mimics && !knots[mirrored] && pilot_step(world, who, mirrored) != NO_CELL)
        return mirrored;
    /* Dozing along a wall, it would be shut in by any snake that happened to pass. */
    bool exposed = manner->blind && !board_has_floor(&world->board, patch_of(ahead), 1);
    if (rng_chance(rng, manner->daydream) && !knots[snake->heading] &&
        pilot_step(world, who, snake->heading) != NO_CELL && !exposed)
        return snake->heading;
    Flood flood;
    world_flood(world, &flood, 1);
    siege_foresee(world, &flood);
    int worth[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, who, direction);
        worth[direction] = cell == NO_CELL ? INT_MIN
                                           : duel_worth(world, &flood, who, cell, manner) -
                                                 WORTH_ROOM * knots[direction];
    }
    return direction_of_most_worth(worth, snake->heading);
}
