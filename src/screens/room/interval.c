/* Between a room's games: agreeing on the next one, or on another game.
 *
 * Whoever is reading a result reports themselves away, and is back when they ask for more. The next
 * game starts once everyone is back. If someone tires of waiting, it starts all the same, and a bot
 * plays for those who are still away, as it does at any other time.
 *
 * To change the game, a player opens a new room under the same name, which takes the old one's
 * place in the list. The others hear that they have left, look the name up, and follow. */
#include "room_play.h"

#define WAITING_TIME (10 * SECOND)

int interval_awaited(const Room *room, const Member **first)
{
    int count = 0;
    for (const Member *member = room->members; member < room->members + MEMBER_MAX; member++)
        if (member->presence == MEMBER_AWAY && member->seat != NO_SEAT && !count++)
            *first = member;
    return count;
}

static void start(RoomPlay *self)
{
    replica_start(replica_of(self));
    self->interval = INTERVAL_STARTING;
}

void interval_follow(RoomPlay *self)
{
    const Room *room = self->room;
    const Member *awaited;
    self->choosing &= room_is_at_rest(room);
    if (room->phase != ROOM_OVER || room->kind == ROOM_SOLO) {
        self->interval = INTERVAL_BEGUN;
        self->impatient_at = NEVER;
        self->impatient = false;
    } else if (self->interval == INTERVAL_BEGUN && self->own != NO_SEAT && room_company(room) > 1) {
        replica_report(replica_of(self), MEMBER_AWAY, false);
        self->interval = INTERVAL_READING;
    } else if (self->interval == INTERVAL_READY && !interval_awaited(room, &awaited)) {
        start(self);
    }
}

void interval_go(RoomPlay *self, Micros now)
{
    if (self->room->phase != ROOM_OVER || self->impatient) {
        start(self);
    } else if (self->interval < INTERVAL_READY) {
        replica_report(replica_of(self), MEMBER_HERE, false);
        self->interval = INTERVAL_READY;
        self->impatient_at = now + WAITING_TIME;
        interval_follow(self);
    }
}

static void point_at(RoomPlay *self, int offer)
{
    const Request *request = &self->playbill.of[offer];
    self->offer = offer;
    if (self->offered.match.mode != request_mode(request))
        preview_start(&self->offered, request->game, request->setup.mode, 1);
}

void interval_offer(RoomPlay *self)
{
    playbill_list(&self->playbill);
    point_at(self, playbill_find(&self->playbill, self->room->game, self->room->setup.mode));
    self->choosing = replica_self(replica_of(self))->plays && play_result_age(&self->play) >= 0;
}

bool interval_choose(RoomPlay *self, const Input *input)
{
    point_at(self, list_move(self->offer, self->playbill.count, input));
    bool chosen = input->key == K_ACT || input->key == K_ENTER;
    self->choosing = !chosen && input->key != K_ESCAPE && input->key != GAME_KEY;
    Request request = self->playbill.of[self->offer];
    if (!chosen || request_mode(&request) == room_mode(self->room))
        return false;
    request.setup.seed = store_entropy();
    self->connection->wish.plays = true;
    Error error;
    bool opened = connection_open(self->connection, self->room->name, &request, &error);
    if (!opened)
        arcade_notify(self->play.arcade, &error);
    return opened;
}
