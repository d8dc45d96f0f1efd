#include "seating.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "opening.h"
#include "peers.h"
#include "referee.h"
#include "ttyarcade/store.h"

#define REMARKS_TOLD 12

/* Their wins are put by, in case they come again. */
static void vacate(Relay *relay, int place)
{
    int spare = 0;
    while (spare < MEMBER_MAX - 1 && relay->absent[spare].wins)
        spare++;
    relay->absent[spare] = relay->room->members[place];
    relay->benched_in[place] = 0;
    publish_member(relay, place, (Member){.seat = NO_SEAT});
}

/* A seat that is free; or in mid-game, one whose bot stands in for nobody who will come back. */
static int seat_to_give(const Room *room)
{
    if (room->kind == ROOM_SOLO || room->phase == ROOM_OVER ||
        (room->phase == ROOM_PLAYING && room->kind == ROOM_RACE))
        return NO_SEAT;
    int count = room->phase == ROOM_GATHERING ? room_capacity(room) : room->seats;
    for (int seat = 0; seat < count; seat++) {
        const Member *member = room_member_at(room, seat);
        if (!member || member->presence == MEMBER_LEFT)
            return seat;
    }
    return NO_SEAT;
}

/* Of those who wait for a seat, the one who has been longest without; or NO_MEMBER. */
static int next_in_line(const Relay *relay)
{
    int next = NO_MEMBER;
    for (int i = 0; i < MEMBER_MAX; i++) {
        const Member *member = &relay->room->members[i];
        if (member_is_connected(member) && member->plays && member->seat == NO_SEAT &&
            (next == NO_MEMBER || relay->benched_in[i] < relay->benched_in[next]))
            next = i;
    }
    return next;
}

static void fill_seats(Relay *relay)
{
    const Room *room = relay->room;
    for (int i, seat;
         (seat = seat_to_give(room)) != NO_SEAT && (i = next_in_line(relay)) != NO_MEMBER;) {
        Member member = room->members[i];
        const Member *gone = room_member_at(room, seat);
        if (gone)
            vacate(relay, (int)(gone - room->members));
        member.seat = seat;
        publish_member(relay, i, member);
        referee_forget(relay, seat);
    }
}

/* That name, or the one that newcomer() gave in its place. */
static bool goes_by(const Member *member, const char *name)
{
    size_t length = strlen(name);
    if (strncmp(member->name, name, length) != 0)
        return false;
    const char *rest = member->name + length;
    return !*rest || (*rest == ' ' && !rest[1 + strspn(rest + 1, "0123456789")]);
}

static bool is_same_player(const Member *member, const Member *wish)
{
    return member->identity.account == wish->identity.account &&
           member->identity.guest == wish->identity.guest && goes_by(member, wish->name);
}

/* The seat that this player had, if they are not in it. Of several, the one that they ask for. Only
 * a login that lost its line asks, and the relay may not have noticed that yet. Between games,
 * someone who is away is only reading the result. */
static int place_to_reclaim(const Room *room, const Member *wish)
{
    Presence in_seat = room->phase == ROOM_OVER ? MEMBER_AWAY : MEMBER_HERE;
    int found = NO_MEMBER;
    for (int i = 0; i < MEMBER_MAX && wish->plays; i++) {
        const Member *member = &room->members[i];
        bool asked = member->seat == wish->seat;
        if (member->presence > (asked ? MEMBER_NONE : in_seat) && member->seat != NO_SEAT &&
            is_same_player(member, wish) && (found == NO_MEMBER || asked))
            found = i;
    }
    return found;
}

static int free_place(const Room *room)
{
    for (int i = 0; i < MEMBER_MAX; i++)
        if (!room->members[i].presence)
            return i;
    return NO_MEMBER;
}

static bool name_is_taken(const Room *room, const char *name)
{
    for (int i = 0; i < MEMBER_MAX; i++)
        if (room->members[i].presence && !strcasecmp(room->members[i].name, name))
            return true;
    return false;
}

/* They are given out once, and on the relay's word alone. */
static int claim_wins(Relay *relay, const Member *wish)
{
    for (Member *before = relay->absent; before < relay->absent + MEMBER_MAX; before++)
        if (before->wins && is_same_player(before, wish)) {
            int wins = before->wins;
            before->wins = 0;
            return wins;
        }
    return 0;
}

static Member newcomer(Relay *relay, const Member *wish)
{
    const Room *room = relay->room;
    Member member = {.identity = wish->identity, .plays = wish->plays, .seat = NO_SEAT};
    member.wins = claim_wins(relay, wish);
    text_copy(member.name, sizeof member.name, wish->name);
    for (unsigned char copy = 2; name_is_taken(room, member.name); copy++)
        snprintf(member.name, sizeof member.name, "%.60s %d", wish->name, copy);
    text_scrub(member.name);
    return member;
}

/* In mid-game, watchers come and go quietly. */
static bool is_news(const Room *room, const Member *member)
{
    return room->kind != ROOM_SOLO && (member->plays || room->phase != ROOM_PLAYING);
}

static void tell_the_room(Relay *relay, Peer *peer)
{
    const Room *room = relay->room;
    /* The members come first: to sit down in a game that is there would change it. */
    for (int i = 0; i < MEMBER_MAX; i++)
        if (room->members[i].presence)
            peer_send(relay, peer,
                      &(Message){.kind = MESSAGE_MEMBER, .number = i, .member = room->members[i]});
    send_snapshot(relay, peer);
    for (int age = REMARKS_TOLD - 1; age >= 0; age--) {
        const Remark *remark = room_remark(room, age);
        if (!remark)
            continue;
        Message message = {.kind = MESSAGE_SAY};
        text_copy(message.member.name, sizeof message.member.name, remark->name);
        text_copy(message.text, sizeof message.text, remark->text);
        peer_send(relay, peer, &message);
    }
}

static bool check_hello(Relay *relay, uint64_t account, const Message *hello, int place,
                        Error *error)
{
    const Room *room = relay->room;
    if (strcmp(hello->text, ROOM_VERSION) != 0)
        return fail(error, "the room runs ttyarcade %s, and you have %.40s", ROOM_VERSION,
                    hello->text);
    if (!name_check(hello->member.name, error))
        return false;
    bool sits = place != NO_MEMBER && hello->member.plays &&
                (room->members[place].presence || seat_to_give(room) != NO_SEAT);
    if (place == NO_MEMBER || (!sits && room_watchers(room) >= WATCHER_MAX))
        return fail(error, "the room is full, with %d watching", WATCHER_MAX);
    bool own = account == relay->account;
    return allow(&relay->arrivals[account % COUNT(relay->arrivals)], relay->now,
                 own ? SECOND / 5 : 2 * SECOND, own ? MEMBER_MAX : SEAT_MAX) ||
           fail(error, "too many are coming in at once; try again");
}

void seating_admit(Relay *relay, Peer *peer, const Message *hello)
{
    const Room *room = relay->room;
    Member wish = hello->member;
    wish.identity.account = peer->account;
    int place = place_to_reclaim(room, &wish);
    bool back = place != NO_MEMBER;
    if (!back)
        place = free_place(room);
    Error error;
    if (!check_hello(relay, peer->account, hello, place, &error)) {
        peer_dismiss(relay, peer, "%s", error.text);
        return;
    }
    Peer *former = back ? peer_of(relay, place) : NULL;
    if (former)
        peer_dismiss(relay, former, "you have taken your seat from another terminal");
    for (int i = 0; i < PEER_MAX; i++)
        if (relay->peers[i].member == place)
            relay->peers[i].member = NO_MEMBER;

    tell_the_room(relay, peer);
    peer->member = place;
    peer->answer_by = NEVER;
    Member member = back ? room->members[place] : newcomer(relay, &wish);
    member.presence = MEMBER_HERE;
    publish_member(relay, place, member);
    fill_seats(relay);
    if (is_news(room, &member))
        publish_news(relay, "%s %s", member.name,
                     back                                   ? "is back"
                     : room->members[place].seat != NO_SEAT ? "sat down"
                     : member.plays                         ? "waits for a seat"
                                                            : "is watching");
    if (room->phase == ROOM_GATHERING && room_is_drop_in(room))
        seating_start(relay);
    peer_send(relay, peer, &(Message){.kind = MESSAGE_WELCOME, .number = place});
}

void seating_report(Relay *relay, int place, const Member *wish)
{
    const Member *member = &relay->room->members[place];
    Member changed = *member;
    if (member_is_connected(wish))
        changed.presence = wish->presence;
    changed.plays |= wish->plays;
    if (changed.presence == member->presence && changed.plays == member->plays)
        return;
    publish_member(relay, place, changed);
    if (changed.seat != NO_SEAT)
        referee_forget(relay, changed.seat);
    fill_seats(relay);
}

void seating_part(Relay *relay, int place, Presence how)
{
    const Room *room = relay->room;
    Member member = room->members[place];
    bool seated = member.seat != NO_SEAT && room->phase != ROOM_GATHERING;
    bool kept = seated && (how == MEMBER_DROPPED || !room_is_drop_in(room));
    member.presence = how;
    if (kept)
        publish_member(relay, place, member);
    else
        vacate(relay, place);
    if (is_news(room, &member))
        publish_news(relay, "%s %s", member.name, how == MEMBER_LEFT ? "left" : "lost the line");
    fill_seats(relay);
}

/* Who came last in the game that has just ended; or NO_MEMBER. */
static int last_placed(const Room *room)
{
    Placing placings[SEAT_MAX];
    int count = room->phase == ROOM_OVER ? room_standings(room, placings) : 0;
    const Member *last = count ? room_member_at(room, placings[count - 1].seat) : NULL;
    return last ? (int)(last - room->members) : NO_MEMBER;
}

/* The winner stays on: if anyone still waits, whoever came last makes way. */
static void make_way(Relay *relay, int place)
{
    if (place == NO_MEMBER || !relay->room->members[place].presence ||
        next_in_line(relay) == NO_MEMBER)
        return;
    Member member = relay->room->members[place];
    member.seat = NO_SEAT;
    relay->benched_in[place] = relay->room->round;
    publish_member(relay, place, member);
    publish_news(relay, "%s came last, and sits this one out", member.name);
    fill_seats(relay);
}

void seating_start(Relay *relay)
{
    Room *room = relay->room;
    int last = last_placed(room);
    /* A seat given between games is only a number: the snapshot will carry its effect. */
    room->phase = ROOM_GATHERING;
    for (int i = 0; i < MEMBER_MAX; i++)
        if (room->members[i].presence && !member_is_connected(&room->members[i]))
            vacate(relay, i);
    fill_seats(relay);
    make_way(relay, last);
    for (int seat = 0, next = 0; seat < SEAT_MAX; seat++) {
        const Member *member = room_member_at(room, seat);
        if (member && next++ != seat) {
            Member moved = *member;
            moved.seat = next - 1;
            publish_member(relay, (int)(member - room->members), moved);
        }
    }
    opening_start(relay);
}

/* Only a fixed seat in a game that goes on is kept for as long as it lasts. */
static Micros kept_until(const Relay *relay, int place)
{
    const Room *room = relay->room;
    bool expires = room_is_drop_in(room) || room->phase == ROOM_GATHERING;
    return expires && room->members[place].presence == MEMBER_DROPPED
               ? relay->absent_since[place] + HOLD_TIME
               : NEVER;
}

Micros seating_deadline(const Relay *relay)
{
    Micros deadline = NEVER;
    for (int i = 0; i < MEMBER_MAX; i++)
        deadline = earlier(deadline, kept_until(relay, i));
    return deadline;
}

void seating_expire(Relay *relay)
{
    for (int i = 0; i < MEMBER_MAX; i++)
        if (relay->now >= kept_until(relay, i)) {
            vacate(relay, i);
            fill_seats(relay);
        }
}
