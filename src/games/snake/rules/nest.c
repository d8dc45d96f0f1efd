#include "nest.h"

#include "food.h"

#define NEST_TRIES 32
#define NEST_RUN 8   /* free cells ahead that are enough */
#define NEST_ELBOW 2 /* and on every side */

static int clear_run(const SnakeWorld *world, int cell, Direction direction, int most)
{
    int run = 0;
    for (; run < most; run++) {
        cell = board_beside(&world->board, cell, direction);
        if (!board_is_open(&world->board, cell) || segment_owner(world, cell) >= 0)
            break;
    }
    return run;
}

/* In cells, up to NEST_ELBOW. */
static int elbow_room(const SnakeWorld *world, int cell)
{
    int room = NEST_ELBOW;
    for (const Snake *other = world->snakes; other < world->snakes + SNAKE_MAX; other++)
        for (int i = 0, at = other->tail; i < other->length; i++, at = segment_next(world, at))
            room = min_int(room, patch_distance(patch_of(cell), at) - 1);
    return room;
}

/* A good start is far from other heads and from the edge, with a clear run ahead. It lies level,
 * with room behind, since that is how a snake is easiest to recognise. */
static int nest_worth(const SnakeWorld *world, int cell, Direction direction)
{
    int run = clear_run(world, cell, direction, NEST_RUN), nearest = NEST_RUN;
    if (direction_dy(direction) || clear_run(world, cell, direction_reverse(direction), 2) < 2)
        run /= 4;
    for (const Snake *other = world->snakes; other < world->snakes + SNAKE_MAX; other++)
        if (other->length)
            nearest = min_int(nearest, cell_distance(cell, other->head));
    int margin = min_int(min_int(cell_x(cell), world->board.width - 1 - cell_x(cell)),
                         min_int(cell_y(cell), world->board.height - 1 - cell_y(cell)));
    return run * min_int(nearest, 2 * margin);
}

bool nest_lay(SnakeWorld *world, int who)
{
    Snake *snake = &world->snakes[who];
    for (int tries = 0, best = -1; tries < NEST_TRIES && best < NEST_RUN * NEST_RUN * NEST_ELBOW;
         tries++) {
        int cell = food_free_cell(world);
        if (cell == NO_CELL)
            return false;
        int room = elbow_room(world, cell);
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            int worth = nest_worth(world, cell, direction) * room;
            if (worth > best) {
                best = worth;
                *snake = (Snake){.head = cell, .tail = cell, .heading = direction};
            }
        }
    }
    snake->length = 1;
    snake->growth = START_LENGTH - 1;
    world->holds[snake->head] = segment_of(who, snake->heading);
    return true;
}
