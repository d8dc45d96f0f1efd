/* Questions about a room, and who is ahead in it. */
#include "ttyarcade/room.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "ttyarcade/maths.h"

void room_init(Room *room, const char *name, const Game *game, const Setup *setup)
{
    *room = (Room){.game = game, .setup = *setup};
    room->kind = room_mode(room)->seats ? ROOM_SHARED : ROOM_RACE;
    text_copy(room->name, sizeof room->name, name);
}

void room_clear(Room *room)
{
    for (int i = 0; i < SEAT_MAX; i++)
        match_free(&room->boards[i]);
    room->board_count = room->seats = 0;
    memset(room->bests, 0, sizeof room->bests);
    memset(room->snowballs, 0, sizeof room->snowballs);
    memset(room->threw_at, 0, sizeof room->threw_at);
}

const Mode *room_mode(const Room *room)
{
    return &room->game->modes[room->setup.mode];
}

int room_capacity(const Room *room)
{
    return room->kind == ROOM_SOLO   ? 1
           : room->kind == ROOM_RACE ? SEAT_MAX
                                     : room_mode(room)->seats;
}

bool room_is_drop_in(const Room *room)
{
    return room->kind == ROOM_SHARED && room_mode(room)->rules->sit;
}

bool mode_races_a_challenge(const Game *game, const Mode *mode)
{
    return game->challenge && (mode->endless || mode->posts || mode->sandbox || !mode->scored);
}

Match *room_board(Room *room, int seat)
{
    assert(seat >= 0 && seat < room->seats);
    return &room->boards[room->kind == ROOM_RACE ? seat : 0];
}

Status room_status(const Room *room, int seat)
{
    assert(seat >= 0 && seat < room->seats);
    return room->kind == ROOM_RACE ? room->boards[seat].status : match_status(room->boards, seat);
}

int room_score(const Room *room, int seat)
{
    Status status = room_status(room, seat);
    return room->bests[seat] ? max_int(room->bests[seat], status_best(&status))
                             : status_best(&status);
}

bool room_may_retry(const Room *room, int seat)
{
    return room->kind == ROOM_RACE && room->phase == ROOM_PLAYING && seat != NO_SEAT &&
           seat < room->seats && room_status(room, seat).outcome == OUTCOME_LOST &&
           !mode_races_a_challenge(room->game, room_mode(room));
}

int room_grace(const Room *room)
{
    int people = 0, able = 0, ended = 0;
    for (int seat = 0; room->kind == ROOM_RACE && seat < room->seats; seat++) {
        const Member *member = room_member_at(room, seat);
        if (!member || member->presence == MEMBER_LEFT)
            continue;
        if (!room->boards[seat].status.outcome)
            return 0;
        people++;
        able += room_may_retry(room, seat);
        ended = max_int(ended, room->boards[seat].ticks);
    }
    return people > 1 && able ? max_int(RETRY_TICKS - max_int(room->clock - ended, 0), 0) : 0;
}

const Member *room_member_at(const Room *room, int seat)
{
    for (const Member *member = room->members; member < room->members + MEMBER_MAX; member++)
        if (member->presence && member->seat == seat)
            return member;
    return NULL;
}

bool member_is_connected(const Member *member)
{
    return member->presence == MEMBER_HERE || member->presence == MEMBER_AWAY;
}

int room_company(const Room *room)
{
    int count = 0;
    for (int i = 0; i < MEMBER_MAX; i++)
        count += member_is_connected(&room->members[i]);
    return count;
}

int room_watchers(const Room *room)
{
    int count = 0;
    for (int i = 0; i < MEMBER_MAX; i++)
        count += member_is_connected(&room->members[i]) && room->members[i].seat == NO_SEAT;
    return count;
}

const Remark *room_remark(const Room *room, int age)
{
    return age < room->said && age < REMARK_MAX
               ? &room->remarks[(room->said - 1 - age) % REMARK_MAX]
               : NULL;
}

/* A shared game's rules name its winner. A race goes by score, and then by time. */
static bool is_ahead(const Room *room, const Placing *a, const Placing *b)
{
    bool a_won = a->outcome == OUTCOME_WON, b_won = b->outcome == OUTCOME_WON;
    if (room->kind == ROOM_SHARED && a_won != b_won)
        return a_won;
    return a->score != b->score ? a->score > b->score : a->tie_break > b->tie_break;
}

/* Bots are rivals only for someone who has no other. */
static bool counts_bots(const Room *room)
{
    int people = 0;
    for (int seat = 0; seat < room->seats; seat++)
        people += room_member_at(room, seat) != NULL;
    return people < 2 && !(room_mode(room)->endless && room_is_drop_in(room));
}

/* It is best to finish soonest, then to be playing still, and then to have lost last. */
static int tie_break(const Room *room, int seat)
{
    const Match *board = &room->boards[seat];
    Outcome outcome = board->status.outcome;
    return outcome == OUTCOME_PLAYING ? 0
           : outcome == OUTCOME_LOST  ? board->ticks - INT_MAX
                                      : INT_MAX - board->ticks;
}

int room_standings(const Room *room, Placing placings[SEAT_MAX])
{
    int count = 0;
    bool bots = counts_bots(room);
    for (int seat = 0; seat < room->seats; seat++) {
        if (!bots && !room_member_at(room, seat))
            continue;
        Placing placing = {.seat = seat,
                           .score = room_score(room, seat),
                           .outcome = room_status(room, seat).outcome,
                           .tie_break = room->kind == ROOM_RACE ? tie_break(room, seat) : 0};
        int at = count++;
        for (; at > 0 && is_ahead(room, &placing, &placings[at - 1]); at--)
            placings[at] = placings[at - 1];
        placings[at] = placing;
    }
    for (int i = 0; i < count; i++)
        placings[i].place =
            i && !is_ahead(room, &placings[i - 1], &placings[i]) ? placings[i - 1].place : i + 1;
    return count;
}

bool room_is_team(const Room *room)
{
    bool alike = room->kind == ROOM_SHARED && room_status(room, 0).outcome != OUTCOME_FINISHED;
    for (int seat = 1; seat < room->seats && alike; seat++)
        alike = room_status(room, seat).outcome == room_status(room, 0).outcome;
    return alike;
}

int room_winner(const Room *room)
{
    Placing placings[SEAT_MAX];
    int count = room_standings(room, placings);
    return count < 2 || placings[1].place == 1 || room_is_team(room) ? NO_SEAT : placings->seat;
}

bool room_race_is_decided(const Room *room)
{
    if (room->kind != ROOM_RACE || room->phase != ROOM_PLAYING || room_grace(room))
        return false;
    int leader = room_winner(room);
    for (int seat = 0; seat < room->seats; seat++)
        if (seat != leader && !room_status(room, seat).outcome)
            return false;
    return leader != NO_SEAT;
}
