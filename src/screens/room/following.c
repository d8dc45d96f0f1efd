#include "following.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define REMARK_TIME (6 * SECOND)
#define NEWS_TIME (3 * SECOND)
#define RETRY_TIME SECOND
#define LINGER_TICKS (5 * TICK_RATE) /* on a run that is over */

void room_show_remark(RoomPlay *self, const Remark *remark)
{
    self->remark = *remark;
    self->remark_until = term_now() + (*remark->name ? REMARK_TIME : NEWS_TIME);
}

/* That player's, or else that of the leading person. */
static int seat_to_show(const Room *room, const char *name)
{
    Placing placings[SEAT_MAX];
    int seat = 0;
    for (int i = room_standings(room, placings) - 1; i >= 0; i--) {
        const Member *member = room_member_at(room, placings[i].seat);
        if (member && !strcasecmp(member->name, name))
            return member->seat;
        seat = member ? member->seat : seat;
    }
    return seat;
}

/* In a race, whoever has read how a run ended is taken to the best one that still goes on. */
static void follow_race(RoomPlay *self)
{
    const Room *room = self->room;
    if (self->looking || !room_status(room, self->shown).outcome)
        self->lively_at = room->clock;
    if (room->clock < self->lively_at + LINGER_TICKS)
        return;
    Placing placings[SEAT_MAX];
    for (int i = room_standings(room, placings) - 1; i >= 0; i--)
        if (!placings[i].outcome)
            self->shown = placings[i].seat;
    self->lively_at = room->clock;
}

/* Brings the screen's own state into line with the room. */
static void follow_room(RoomPlay *self)
{
    const Room *room = self->room;
    int seat = replica_self(replica_of(self))->seat;
    self->own = seat < room->seats ? seat : NO_SEAT;
    if (room->round != self->round || self->shown >= room->seats) {
        self->round = room->round;
        self->shown = seat_to_show(room, self->followed);
        self->looking = false;
        self->leader = NO_SEAT;
        self->led_at = self->lively_at = room->clock;
        memset(self->finished, 0, sizeof self->finished);
    }
    bool just_over = room->phase == ROOM_OVER && self->phase != ROOM_OVER;
    self->phase = room->phase;
    if (just_over)
        play_mark_end(&self->play);
    else if (room->phase != ROOM_OVER)
        self->play.ended_at = 0;
    self->warned &= room_play_is_seated(self);
    self->looking &= !just_over && !room_play_is_seated(self);
    if (just_over && !*self->remark.name)
        self->remark_until = NEVER; /* news of the race is stale */
    if (room_play_is_seated(self) ||
        (self->own != NO_SEAT && (room->kind == ROOM_SHARED || just_over)))
        self->shown = self->own;
    if (room->kind == ROOM_RACE && room->phase == ROOM_PLAYING)
        follow_race(self);
    /* News does not cut a person's remark short. */
    if (room->said > self->said && room->phase != ROOM_GATHERING &&
        (*room_remark(room, 0)->name || !*self->remark.name || self->remark_until == NEVER))
        room_show_remark(self, room_remark(room, 0));
    if (room->said > self->said && room->phase == ROOM_GATHERING && !*room_remark(room, 0)->name &&
        self->play.arcade->settings.sound)
        term_bell(); /* whoever waits may be looking elsewhere */
    self->said = room->said;
    Remark news = {0};
    if (self->remark_until == NEVER && room_race_news(self, &news))
        room_show_remark(self, &news);
    interval_follow(self);
    term_relax(!room_play_is_seated(self) && room->phase == ROOM_PLAYING);
    self->play.stale = true;
}

/* For whoever opens a room that has no waiting room to say so. */
static void invite(RoomPlay *self)
{
    snprintf(self->remark.text, sizeof self->remark.text,
             "Room %s is open: friends find it under Play together", self->room->name);
    self->remark_until = term_now() + 2 * REMARK_TIME;
}

void room_arrive(RoomPlay *self)
{
    const Room *room = self->room;
    if (self->mode && self->mode != room_mode(room)) {
        Remark news = {0};
        snprintf(news.text, sizeof news.text, "The room has changed to %s %s", room->game->title,
                 room_mode(room)->name);
        room_show_remark(self, &news);
        self->round = -1;
    } else if (room_is_drop_in(room) && room->said == 1) {
        invite(self);
    }
    self->mode = room_mode(room);
    self->interval = INTERVAL_BEGUN;
    self->stamp = self->play.arcade->clock - replica_of(self)->ticks;
    self->said = self->room->said;
    self->answer_by = self->retry_at = NEVER;
    follow_room(self);
}

void room_seek_successor(RoomPlay *self)
{
    if (connection_resume(self->connection, false, &(Error){""}))
        room_arrive(self);
}

void room_resume(RoomPlay *self, bool reopen)
{
    Error error;
    self->answer_by = NEVER;
    self->retry_at = term_now() + RETRY_TIME;
    self->play.stale = true;
    if (connection_resume(self->connection, reopen, &error))
        room_arrive(self);
    else if (reopen)
        self->play.arcade->notice = error;
}

void room_hear(RoomPlay *self, Micros now)
{
    const Room *room = self->room;
    int64_t said = room->said;
    connection_read(self->connection);
    if (replica_of(self)->state == REPLICA_DISMISSED) {
        self->play.leaving = true;
        return;
    }
    follow_room(self);
    bool moves = room->phase == ROOM_PLAYING && room->kind != ROOM_SOLO &&
                 (room->kind == ROOM_RACE || room->boards->status.wait);
    self->answer_by = moves ? now + PATIENCE : NEVER;
    self->retry_at = NEVER;
    self->heard_at = now;
    /* A login that was only too slow is let straight back in. */
    if (replica_of(self)->state == REPLICA_CUT)
        room_resume(self, false);
    else if (room->said != said && room_is_at_rest(room))
        room_seek_successor(self);
}
