/* A game of Yacht: turns, holds, the coach and the perfect opponent. */
#ifndef DICE_YACHT_YACHT_H
#define DICE_YACHT_YACHT_H

#include "../scene.h"
#include "solver.h"

enum { YACHT_OPTION_PLAYERS, YACHT_OPTION_COACH };
/* The choices of the players option after "1" to "4". */
enum { YACHT_SEATS = 4, YACHT_VERSUS = YACHT_SEATS };
enum { YACHT_NO_BOX = -1, YACHT_LOST_MAX = 100000 };

typedef struct {
    Card card;
    double lost; /* the expected points that its choices have cost */
} Seat;

typedef struct {
    Rng rng;
    Scene scene;
    Seat seats[YACHT_SEATS];
    int seat_count;
    bool versus;  /* the last seat is the perfect player's */
    bool reviews; /* the coach judges every choice */
    bool hinted;  /* the coach has been asked */

    int turn;   /* whose seat */
    int throws; /* in this turn, the one in the air included */
    int dice[YACHT_DICE];
    int held;                    /* a bit for each die */
    int aside;                   /* the same, for those that the last throw left out of the tray */
    int cursor;                  /* a Box, or YACHT_NO_BOX */
    int thinking;                /* ticks until the perfect player's next move */
    char news[SCENE_WIDTH + 1];  /* what was last written on a card */
    char coach[SCENE_WIDTH + 1]; /* what the coach last said */
} Yacht;

extern const Rules yacht_rules;

static inline const Card *yacht_card(const Yacht *game)
{
    return &game->seats[game->turn].card;
}

static inline bool yacht_is_held(const Yacht *game, int die)
{
    return game->held >> die & 1;
}

static inline bool yacht_opponents_turn(const Yacht *game)
{
    return game->versus && game->turn == game->seat_count - 1;
}

/* Whether thrown dice lie waiting for a choice. */
static inline bool yacht_choosing(const Yacht *game)
{
    return game->throws > 0 && !scene_rolling(&game->scene);
}

static inline bool yacht_may_throw(const Yacht *game)
{
    return game->throws < YACHT_THROWS && game->held != SOLVER_HOLD_ALL;
}

static inline const char *yacht_seat_name(const Yacht *game, int seat)
{
    static const char *const numbered[YACHT_SEATS] = {"P1", "P2", "P3", "P4"};
    if (game->seat_count > 1 && !game->versus)
        return numbered[seat];
    return seat ? "Bot" : "You";
}

#endif
