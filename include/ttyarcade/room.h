/* A room: who is in it, what they have said, and their game.
 *
 *     login --(a move)--> relay --(moves and ticks, in one order)--> every login
 *
 * The relay and every login each hold a Room, and apply the same messages to it in the same order.
 * The rules are pure, so the copies stay equal and no state is sent, but for one snapshot when a
 * game begins or someone arrives. Nobody predicts or rolls back: all share a host, and the delay
 * lies between each login and its own terminal. */
#ifndef TTYARCADE_ROOM_H
#define TTYARCADE_ROOM_H

#include "ttyarcade/match.h"

#define ROOM_NAME_SIZE NAME_SIZE /* a room is named as a player is */
#define WATCHER_MAX 24
#define MEMBER_MAX (SEAT_MAX + WATCHER_MAX)
#define REMARK_SIZE 161 /* bytes of UTF-8 */
#define REMARK_MAX 32   /* how many are remembered */
#define RACE_TICKS (5 * 60 * TICK_RATE)
#define RETRY_TICKS (6 * TICK_RATE)
#define NO_SEAT (-1)

typedef enum {
    ROOM_SHARED, /* one game, with a seat each */
    ROOM_RACE,   /* a solo game each, on one seed */
    ROOM_SOLO    /* one player's own game, which they feed to watchers */
} RoomKind;

typedef enum { ROOM_GATHERING, ROOM_PLAYING, ROOM_OVER } RoomPhase;

/* A bot plays the seat of anyone who is not here. */
typedef enum {
    MEMBER_NONE,
    MEMBER_HERE,
    MEMBER_AWAY,    /* connected, but silent, stopped or idle */
    MEMBER_DROPPED, /* the seat is kept for them */
    MEMBER_LEFT     /* on purpose, so a newcomer may have the seat */
} Presence;

/* The system vouches for the account. Its guests, if it hosts any, tell themselves apart. */
typedef struct {
    uint64_t account, guest;
} Identity;

typedef struct {
    Presence presence;
    Identity identity;
    char name[NAME_SIZE]; /* unlike any other in the room */
    bool plays;           /* has a seat, or waits for one */
    int seat;             /* or NO_SEAT */
    int wins;             /* in this room, whatever it has played */
} Member;

/* A line of chat; with no name, the room's own news. */
typedef struct {
    char name[NAME_SIZE], text[REMARK_SIZE];
} Remark;

/* See snowball.h. */
typedef struct {
    int from;    /* a seat */
    int flight;  /* in ticks; 0 for no snowball */
    int lands;   /* on the room's clock */
    bool missed; /* its target has swung too soon */
} Snowball;

typedef struct {
    char name[ROOM_NAME_SIZE];
    RoomKind kind;
    const Game *game;
    Setup setup; /* as the room was opened; each game has a seed of its own */

    RoomPhase phase;
    int round;     /* counts the games, from 1 */
    int countdown; /* 3, 2, 1 before a game that moves; or 0 */
    int clock;     /* ticks of this game */
    int seats;     /* in this game */
    int board_count;
    Match boards[SEAT_MAX]; /* none while gathering; one for each seat in a race; or else one */
    int bests[SEAT_MAX];    /* in a race, of each seat's earlier runs */
    Snowball snowballs[SEAT_MAX]; /* the last that was thrown at each seat */
    int threw_at[SEAT_MAX];       /* the clock at each seat's last throw */

    Member members[MEMBER_MAX];
    Remark remarks[REMARK_MAX]; /* a ring */
    int64_t said;               /* how many there have been */
} Room;

/* An empty room for that game: a race, if the mode has no seats. Pair it with room_clear. */
void room_init(Room *room, const char *name, const Game *game, const Setup *setup);
/* Frees the boards. */
void room_clear(Room *room);

/* The mode that the room was opened for. A race's boards may have another. */
const Mode *room_mode(const Room *room);
int room_capacity(const Room *room);
/* Whether its seats are taken and left in mid-game. */
bool room_is_drop_in(const Room *room);
/* A race needs a game that ends with a score, so some modes race on their game's challenges. */
bool mode_races_a_challenge(const Game *game, const Mode *mode);
/* The match that a seat of the game plays in. */
Match *room_board(Room *room, int seat);
Status room_status(const Room *room, int seat);
/* What a seat counts for in the standings: in a race, its best run. */
int room_score(const Room *room, int seat);
/* Whether that seat, which may be NO_SEAT, has lost its run in a race and may begin another. A
 * challenge is one attempt. */
bool room_may_retry(const Room *room, int seat);
/* When all the people in a race are out, the ticks that are left for one to run again; or 0. */
int room_grace(const Room *room);
/* Who has that seat, or NULL. */
const Member *room_member_at(const Room *room, int seat);
bool member_is_connected(const Member *member);
/* How many are connected, watchers included. */
int room_company(const Room *room);
int room_watchers(const Room *room);
/* The latest is 0. NULL past the oldest that is remembered. */
const Remark *room_remark(const Room *room, int age);

typedef struct {
    int seat;
    int place; /* from 1; equals share one */
    int score;
    Outcome outcome;
    int tie_break; /* of equal scores, the higher goes first */
} Placing;

/* The seats of a game, best first, and how many there are. Among two or more people, the bots
 * are left out. */
int room_standings(const Room *room, Placing placings[SEAT_MAX]);
/* Whether all the seats of a game that is over have won or lost as one. */
bool room_is_team(const Room *room);
/* The one seat in first place, or NO_SEAT. */
int room_winner(const Room *room);
/* Whether only the leader still plays, so that nobody can catch them. */
bool room_race_is_decided(const Room *room);

#endif
