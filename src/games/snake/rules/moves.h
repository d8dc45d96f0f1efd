/* What a player can do, in every mode. */
#ifndef SNAKE_MOVES_H
#define SNAKE_MOVES_H

#include "board.h"
#include "ttyarcade/rules.h"

#define COUNTDOWN_TICKS (3 * TICK_RATE) /* after SNAKE_BEGIN, in a game that people share */

/* The choice of --rival after the three skills: the first that the player has yet to beat. */
#define RIVALS_RISING 3

enum {
    SNAKE_BEGIN = 1,
    SNAKE_TURN,   /* the Direction; and 1 for the second snake, where two share a keyboard */
    SNAKE_CHOOSE, /* 1 for the next maze or rival that is unlocked, or -1 for the one before; in the
                   * arena, the next skill of the bots */
    SNAKE_DASH,
};

static inline Move move_to_turn(Direction direction, int who)
{
    return (Move){SNAKE_TURN, .args = {(int)direction, who}};
}

static inline bool move_is_turn(const Move *move)
{
    return move->kind == SNAKE_TURN && move->args[0] >= 0 && move->args[0] < DIRECTIONS;
}

#endif
