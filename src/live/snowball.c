#include "ttyarcade/snowball.h"

static bool is_racing(const Room *room, int seat)
{
    return room->kind == ROOM_RACE && room->phase == ROOM_PLAYING && room->clock < RACE_TICKS &&
           seat != NO_SEAT && seat < room->seats;
}

const Snowball *snowball_at(const Room *room, int seat)
{
    if (!is_racing(room, seat))
        return NULL;
    const Snowball *ball = &room->snowballs[seat];
    return ball->flight && room->clock < ball->lands + SNOWBALL_MELTING ? ball : NULL;
}

bool snowball_is_flying(const Room *room, const Snowball *ball)
{
    return ball && room->clock < ball->lands;
}

bool snowball_is_in_reach(const Room *room, const Snowball *ball)
{
    return snowball_is_flying(room, ball) && !ball->missed &&
           ball->lands - room->clock <= ball->flight / 2;
}

int snowball_target(const Room *room, int seat)
{
    if (!is_racing(room, seat) || room->clock < room->threw_at[seat] + SNOWBALL_PACKING)
        return NO_SEAT;
    Placing placings[SEAT_MAX];
    int target = NO_SEAT, score = room_score(room, seat);
    for (int i = 0, count = room_standings(room, placings); i < count; i++) {
        const Member *member = room_member_at(room, placings[i].seat);
        if (placings[i].score > score && !placings[i].outcome && member &&
            member->presence == MEMBER_HERE && !snowball_at(room, member->seat))
            target = member->seat;
    }
    return target;
}

bool snowball_may_swing(const Room *room, int seat)
{
    const Snowball *coming = snowball_at(room, seat);
    return snowball_is_flying(room, coming) ? !coming->missed
                                            : snowball_target(room, seat) != NO_SEAT;
}

static void launch(Room *room, int from, int to, int flight)
{
    room->snowballs[to] = (Snowball){.from = from, .flight = flight, .lands = room->clock + flight};
}

void snowball_swing(Room *room, int seat)
{
    const Snowball *coming = snowball_at(room, seat);
    int target = snowball_target(room, seat);
    if (snowball_is_in_reach(room, coming)) {
        Snowball ball = *coming;
        room->snowballs[seat] = (Snowball){0};
        launch(room, seat, ball.from, ball.flight - ball.flight / 4);
    } else if (snowball_is_flying(room, coming)) {
        room->snowballs[seat].missed = true;
    } else if (target != NO_SEAT) {
        room->threw_at[seat] = room->clock;
        launch(room, seat, target, SNOWBALL_FLIGHT);
    }
}

void snowball_fields(Room *room, Fields *fields)
{
    field_ints(fields, "threw_at", room->threw_at, room->seats, 0, RACE_TICKS);
    for (int seat = 0; seat < room->seats; seat++) {
        Snowball *ball = &room->snowballs[seat];
        fields_enter(fields, "snowball", seat);
        field_int(fields, "from", &ball->from, 0, room->seats - 1);
        field_int(fields, "flight", &ball->flight, 0, SNOWBALL_FLIGHT);
        field_int(fields, "lands", &ball->lands, 0, RACE_TICKS + SNOWBALL_FLIGHT);
        field_bool(fields, "missed", &ball->missed);
        fields_leave(fields);
    }
}
