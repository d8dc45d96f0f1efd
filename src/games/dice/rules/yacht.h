/* A game of Yacht: its state, and the questions that are asked of it. */
#ifndef DICE_RULES_YACHT_H
#define DICE_RULES_YACHT_H

#include "drill.h"
#include "scene.h"
#include "solver.h"

enum { YACHT_OPTION_PLAYERS, YACHT_OPTION_COACH };
/* The choices of the players option are "1" to "4", and from YACHT_VERSUS on, the rivals. */
enum { YACHT_SEATS = 4, YACHT_VERSUS = YACHT_SEATS };
typedef enum { RIVAL_PERFECT, RIVAL_MATE, RIVAL_COOK } YachtRivalKind;
enum { YACHT_NO_RIVAL = -1 };
enum { YACHT_NO_BOX = -1, YACHT_NO_SEAT = -1, YACHT_LOST_MAX = 100000, YACHT_LINE_SIZE = 54 };
enum { YACHT_CHOICES_MAX = YACHT_THROWS * CARD_BOXES };
/* In a room, the time for each choice; and for a player who let the last one run out. */
enum { YACHT_CLOCK = 60 * TICK_RATE, YACHT_AWAY_CLOCK = 15 * TICK_RATE };

/* Only the seat whose turn it is can move, but at one keyboard that seat is everyone's. */
enum {
    YACHT_THROW = 1,
    YACHT_HOLD,   /* args[0] is a die to hold or let go */
    YACHT_SCORE,  /* args[0] is a Box */
    YACHT_SKIP,   /* the throw, or the rest of the rival's turn */
    YACHT_ASK,    /* the coach */
    YACHT_INVITE, /* args[0] is a YachtRivalKind, or YACHT_NO_RIVAL */
};

typedef struct {
    Card card;
    double lost; /* the expected points that its choices have cost */
    int streak;  /* of best choices */
    bool away;   /* its clock ran out, and it has not moved since */
} YachtSeat;

/* What was last written on a card. */
typedef struct {
    int seat, box; /* or YACHT_NO_SEAT and YACHT_NO_BOX */
    char text[YACHT_LINE_SIZE];
} CardEntry;
#define NO_ENTRY ((CardEntry){.seat = YACHT_NO_SEAT, .box = YACHT_NO_BOX})

typedef enum { REMARK_ADVICE, REMARK_PRAISE, REMARK_SLIP, REMARK_BLUNDER } RemarkKind;

/* What the coach last said. */
typedef struct {
    RemarkKind kind;
    int box; /* that it advises, or YACHT_NO_BOX */
    char text[YACHT_LINE_SIZE];
} CoachRemark;
#define NO_REMARK ((CoachRemark){.box = YACHT_NO_BOX})

enum { YACHT_SLIPS = 3, YACHT_PHRASE_SIZE = 25 };

/* A choice that was not the best, kept for the end of the game. */
typedef struct {
    int turn; /* or round, from 1; 0 if there is no slip */
    int throws;
    int dice[YACHT_DICE];
    double cost;
    char best[YACHT_PHRASE_SIZE];
} YachtSlip;

/* From the easiest. Each is a place in the player's Progress, so new ones go at the end. */
typedef enum {
    HONOUR_NONE,
    HONOUR_COOK,
    HONOUR_BONUS,
    HONOUR_CLUB_PLAYER,
    HONOUR_YACHT,
    HONOUR_MATE,
    HONOUR_GOOD_TOTAL,
    HONOUR_EXPERT,
    HONOUR_COACH,
    HONOUR_NO_ZERO,
    HONOUR_GREAT_TOTAL,
    HONOUR_MASTER,
    HONOUR_GRANDMASTER,
    HONOURS,
} YachtHonour;

typedef struct {
    Rng rng;
    Scene scene;
    YachtSeat seats[YACHT_SEATS];
    int seat_count;
    YachtRivalKind rival;
    bool versus;  /* the last seat is the rival's */
    bool invited; /* by the player, and not by an option */
    bool shared;  /* in a room */
    bool reviews; /* the coach judges every choice */
    bool hinted;  /* the coach has been asked */

    int turn;   /* whose seat */
    int throws; /* in this turn, the one in the air included */
    int dice[YACHT_DICE];
    int held;     /* a bit for each die */
    int aside;    /* the same, for those that the last throw left out of the tray */
    int thinking; /* ticks until the rival moves, or a player in a room runs out of time */
    CardEntry entry;
    CoachRemark remark;
    YachtSlip slips[YACHT_SLIPS]; /* the first seat's, from the costliest down */
    Progress progress;
    YachtHonour honour; /* the hardest that has been won since the player last threw */

    /* In the day's challenge. */
    Day day;
    int round;                      /* how many are done */
    double costs[DRILL_ROUNDS_MAX]; /* of each one's choices */
} Yacht;

/* The dice that the next throw takes, or that are in the air. */
Handful yacht_loose_dice(const Yacht *game);
void yacht_fields(void *state, Fields *fields);

static inline const Card *yacht_card(const Yacht *game)
{
    return &game->seats[game->turn].card;
}

static inline bool yacht_is_held(const Yacht *game, int die)
{
    return game->held >> die & 1;
}

/* Alone, or against the rival. */
static inline bool yacht_is_one_players(const Yacht *game)
{
    return game->seat_count == 1 || game->versus;
}

static inline bool yacht_opponents_turn(const Yacht *game)
{
    return game->versus && game->turn == game->seat_count - 1;
}

static inline bool yacht_may_move(const Yacht *game, int seat)
{
    return game->shared ? seat == game->turn : !yacht_opponents_turn(game);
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

static inline bool yacht_may_score(const Yacht *game, int box)
{
    return yacht_choosing(game) && box >= 0 && box < CARD_BOXES &&
           card_allows(yacht_card(game), game->dice, (Box)box);
}

static inline bool yacht_may_ask(const Yacht *game)
{
    return !game->shared && !game->day;
}

/* A player alone can, until their first throw. */
static inline bool yacht_may_invite(const Yacht *game)
{
    return (game->seat_count == 1 || game->invited) && !game->shared && !game->day &&
           !game->throws && !game->seats[0].card.filled;
}

static inline bool yacht_is_over(const Yacht *game)
{
    return game->day ? game->round == drill_of(game->day)->rounds : card_is_full(yacht_card(game));
}

#endif
