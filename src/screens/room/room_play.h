/* A room on the play screen: room_play.c, following.c and interval.c change this, and the other
 * files draw it. */
#ifndef SCREENS_ROOM_PLAY_H
#define SCREENS_ROOM_PLAY_H

#include "../parts/playbill.h"
#include "../parts/preview.h"
#include "../play/play.h"
#include "ttyarcade/connection.h"

#define CHAT_KEY '/'
#define GAME_KEY 'g'
#define END_KEY 'e'
#define SNOWBALL_KEY '*'

typedef struct {
    Play play; /* first, so that the loop's pointer is one to this */
    Connection *connection;
    Room *room;      /* the connection's */
    Preview preview; /* stands in for the game while there is none */
    int64_t stamp;   /* what the visit's clock read before the connection's first tick */

    int own;   /* the player's seat in this game, or NO_SEAT */
    int shown; /* the seat whose side is on the screen */
    const char *followed;
    const Mode *mode; /* these three are the room's, as last seen */
    int round;
    RoomPhase phase;
    bool fitted;  /* the window was large enough for the last frame */
    bool looking; /* Esc has put the result aside */
    bool warned;  /* the last key was a quit that has yet to be confirmed */

    /* In a race, as last announced. */
    int leader, led_at; /* a seat or NO_SEAT, and the room's clock */
    bool finished[SEAT_MAX];
    int lively_at; /* the room's clock when the run on the screen was last seen going */

    /* Between games: see interval.c. */
    enum { INTERVAL_BEGUN, INTERVAL_READING, INTERVAL_READY, INTERVAL_STARTING } interval;
    Micros impatient_at; /* from when a player who is ready may start without the rest; or NEVER */
    bool impatient;
    bool choosing; /* another game, from the playbill */
    Playbill playbill;
    int offer;
    Preview offered; /* a picture of it */

    bool chatting;
    char draft[REMARK_SIZE];
    int64_t said;  /* how many remarks have been noticed */
    Remark remark; /* in place of the key hints, until then */
    Micros remark_until;

    Micros heard_at;
    Micros answer_by; /* when the relay's silence means that it has stopped; or NEVER */
    Micros retry_at;  /* NEVER unless it has */
} RoomPlay;

static inline Replica *replica_of(const RoomPlay *self)
{
    return &self->connection->replica;
}

static inline bool room_play_has_stopped(const RoomPlay *self)
{
    return self->retry_at != NEVER;
}

static inline bool room_play_is_away(const RoomPlay *self)
{
    return self->own != NO_SEAT && self->room->phase == ROOM_PLAYING &&
           replica_self(replica_of(self))->presence == MEMBER_AWAY;
}

/* Whether keys go to the game. */
static inline bool room_play_is_seated(const RoomPlay *self)
{
    return self->own != NO_SEAT && self->room->phase == ROOM_PLAYING &&
           !room_status(self->room, self->own).outcome;
}

/* Whether the player is only waiting for the winner of a race. */
static inline bool room_play_may_concede(const RoomPlay *self)
{
    return self->own != NO_SEAT && !room_play_is_seated(self) && room_race_is_decided(self->room);
}

static inline bool room_play_may_retry(const RoomPlay *self)
{
    return room_may_retry(self->room, self->own);
}

/* Whether the game may be changed now: between two, or in a toy that never ends. */
static inline bool room_is_at_rest(const Room *room)
{
    return room->phase != ROOM_PLAYING || (room->kind == ROOM_SHARED && room_mode(room)->endless);
}

/* After anything has come from the room. */
void interval_follow(RoomPlay *self);
/* The player's go-ahead for the next game. */
void interval_go(RoomPlay *self, Micros now);
/* Opens the list of other games, for a player. */
void interval_offer(RoomPlay *self);
/* A key for the list of other games. True if the room has become the one that was chosen. */
bool interval_choose(RoomPlay *self, const Input *input);
/* How many players have yet to ask for the next game, and the first of them. */
int interval_awaited(const Room *room, const Member **first);

/* As the game itself names and colours a seat, if it does. */
void room_seat_name(const Room *room, int seat, char name[NAME_SIZE]);
Style room_seat_ink(const Room *room, int seat);

void room_draw_stage(RoomPlay *self, Canvas *stage);
/* Between the status line and the hints, before the first game. */
void room_draw_gathering(RoomPlay *self, Canvas *field);
void room_draw_result(const RoomPlay *self, Canvas *stage);
/* Fills in the text, and returns true, if someone has just finished a race or taken its lead. */
bool room_race_news(RoomPlay *self, Remark *news);
/* The columns that the player's own standing and their best rival's take. */
int room_standings_least(const RoomPlay *self, const Canvas *row);
/* As many of the standings as fit at the right of a row. Returns the column
 * where they begin. */
int room_draw_standings(const RoomPlay *self, Canvas *row);
/* In a race, as many of the others' games as a large window has room for, down its right side.
 * Returns the columns that are left. */
int room_draw_rivals(const RoomPlay *self, Canvas *stage);
/* Over the picture of the seat that is shown. */
void room_draw_snow(const RoomPlay *self, Canvas *field);
/* The player's own snowball, at the right of the hints. Returns the column where that begins. */
int room_draw_throw(const RoomPlay *self, Canvas *bar);
/* The latest remarks, with the last at the foot. */
void room_draw_chat(const Room *room, Canvas *inside);
/* One of them, on one row. */
void room_draw_remark(const Room *room, const Remark *remark, Canvas *row);

#endif
