#include "relay.h"

#include <stdlib.h>

#include "opening.h"
#include "peers.h"
#include "referee.h"
#include "seating.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/snowball.h"

#define ACCOUNT_PEERS 8 /* for each account but the relay's own, which a host's guests share */
#define RESULT_TIME (2 * SECOND)       /* for all to read a result before anyone moves on */
#define LAST_CALL 10                   /* seconds that are left to the leader of a decided race */
#define NEXT_FRAME (150 * MILLISECOND) /* others hear of a move with a frame as near as this */

void relay_init(Relay *relay, Room *room, uint64_t account, uint64_t (*entropy)(void), Micros now)
{
    *relay = (Relay){.room = room, .account = account, .entropy = entropy, .now = now};
    relay->tick_at = relay->count_at = relay->grace_at = relay->check_at = relay->turn_at = NEVER;
    relay->start_at = NEVER;
    relay->end_at = now + LINGER_TIME;
    relay->news = true;
    for (int i = 0; i < MEMBER_MAX; i++) {
        Member *member = &room->members[i];
        if (member->seat == NO_SEAT || member->seat >= room_capacity(room) ||
            (room->seats && member->seat >= room->seats)) {
            relay->absent[i] = *member;
            member->presence = MEMBER_NONE;
        } else if (member_is_connected(member)) {
            member->presence = MEMBER_DROPPED;
        }
        relay->absent_since[i] = now;
    }
    for (int seat = 0; seat < SEAT_MAX; seat++)
        relay->records[seat].moved_at = room->clock;
}

static void free_peer(Peer *peer)
{
    free(peer->in.data);
    free(peer->out.data);
    *peer = (Peer){0};
}

void relay_free(Relay *relay)
{
    for (int i = 0; i < PEER_MAX; i++)
        free_peer(&relay->peers[i]);
    for (int seat = 0; seat < SEAT_MAX; seat++)
        referee_forget(relay, seat);
}

static void begin(Relay *relay, Micros now)
{
    relay->now = now;
    referee_catch_up(relay);
    referee_plan(relay);
}

static void plan_end(Relay *relay)
{
    const Room *room = relay->room;
    bool awaited = false;
    for (int i = 0; i < MEMBER_MAX; i++)
        awaited |= room->members[i].presence == MEMBER_DROPPED && room->phase == ROOM_PLAYING;
    if (room_company(room))
        relay->end_at = NEVER;
    else if (relay->end_at == NEVER)
        relay->end_at = relay->now + (awaited ? HOLD_TIME : LINGER_TIME);
}

/* A check follows any change in the game, so a room at rest has none. */
static void settle(Relay *relay)
{
    referee_plan(relay);
    plan_end(relay);
    if (relay->unchecked && relay->check_at == NEVER && relay->room->kind != ROOM_SOLO)
        relay->check_at = relay->now + CHECK_TIME;
}

int relay_accept(Relay *relay, uint64_t account, Micros now)
{
    int place = -1, theirs = 0;
    for (int i = PEER_MAX - 1; i >= 0; i--) {
        if (relay->peers[i].state == PEER_FREE)
            place = i;
        else
            theirs += relay->peers[i].account == account;
    }
    if (place < 0 || (theirs >= ACCOUNT_PEERS && account != relay->account))
        return -1;
    relay->peers[place] = (Peer){.state = PEER_OPEN,
                                 .account = account,
                                 .member = NO_MEMBER,
                                 .answer_by = now + ANSWER_TIME};
    return place;
}

static bool is_feed(const Relay *relay, const Peer *peer)
{
    const Room *room = relay->room;
    return room->kind == ROOM_SOLO && peer->member != NO_MEMBER &&
           room->members[peer->member].seat != NO_SEAT;
}

static void part(Relay *relay, Peer *peer, Presence how)
{
    int place = peer->member;
    if (is_feed(relay, peer)) {
        for (int i = 0; i < PEER_MAX; i++)
            if (relay->peers[i].state == PEER_OPEN)
                peer_dismiss(relay, &relay->peers[i], "%s has stopped playing", relay->room->name);
        relay->ended = true;
    }
    peer->state = PEER_ENDING;
    peer->member = NO_MEMBER;
    if (place != NO_MEMBER)
        seating_part(relay, place, how);
}

void relay_lose(Relay *relay, int peer, Micros now)
{
    begin(relay, now);
    part(relay, &relay->peers[peer], MEMBER_DROPPED);
    free_peer(&relay->peers[peer]);
    settle(relay);
}

static bool within_rate(Relay *relay, Peer *peer, Allowance *allowance, Micros gap, int burst)
{
    if (allow(allowance, relay->now, gap, burst))
        return true;
    peer_send(relay, peer, &(Message){.kind = MESSAGE_SAY, .text = "Too fast: that was left out"});
    return false;
}

static void on_move(Relay *relay, Peer *peer, const Message *message)
{
    const Room *room = relay->room;
    const Member *member = &room->members[peer->member];
    if (room->phase != ROOM_PLAYING || room->countdown || member->seat == NO_SEAT ||
        member->presence != MEMBER_HERE || room->kind == ROOM_SOLO ||
        !within_rate(relay, peer, &peer->moves, SECOND / 40, 80))
        return;
    referee_move(relay, member->seat, message->move, max_int(room->clock - message->number, 0));
    referee_plan(relay);
    for (int i = 0; i < PEER_MAX; i++)
        relay->peers[i].urgent |= relay->tick_at > relay->now + NEXT_FRAME;
    peer->urgent = true;
}

static void on_say(Relay *relay, Peer *peer, Message message)
{
    message.member = relay->room->members[peer->member];
    if (*message.text && within_rate(relay, peer, &peer->remarks, 2 * SECOND, 5))
        publish(relay, &message);
}

/* In a race that is decided, to ask for the next game is to concede this one. */
static void on_start(Relay *relay, const Peer *peer)
{
    const Room *room = relay->room;
    const Member *member = &room->members[peer->member];
    if (room->kind == ROOM_SOLO || !member->plays)
        return;
    if (room->phase != ROOM_PLAYING) {
        relay->start_at = room->phase == ROOM_OVER ? relay->over_at + RESULT_TIME : relay->now;
    } else if (member->seat != NO_SEAT && room_race_is_decided(room) && !relay->last_call) {
        relay->last_call = min_int(room->clock, RACE_TICKS) + LAST_CALL * TICK_RATE;
        publish_news(relay, "%s gives up: the race ends in %d seconds", member->name, LAST_CALL);
    }
}

static void on_retry(Relay *relay, Peer *peer)
{
    int seat = relay->room->members[peer->member].seat;
    if (room_may_retry(relay->room, seat) &&
        within_rate(relay, peer, &peer->changes, SECOND / 2, 10))
        opening_retry(relay, seat);
}

static void on_swing(Relay *relay, const Peer *peer)
{
    int seat = relay->room->members[peer->member].seat;
    if (snowball_may_swing(relay->room, seat))
        publish(relay, &(Message){.kind = MESSAGE_SWING, .number = seat});
}

static void on_report(Relay *relay, Peer *peer, const Message *message)
{
    peer->lag = message->lags[0];
    peer->answer_by = NEVER;
    if ((message->member.presence || message->member.plays) &&
        allow(&peer->changes, relay->now, SECOND / 2, 10))
        seating_report(relay, peer->member, &message->member);
}

/* A solo game is its player's own, so the relay only keeps a copy for the next watcher. */
static bool on_feed(Relay *relay, const Message *message)
{
    Room *room = relay->room;
    Error error;
    if (!room_apply(room, message, &error) || room->kind != ROOM_SOLO)
        return false;
    if (message->kind == MESSAGE_SNAPSHOT)
        send_snapshot(relay, NULL);
    else
        send_all(relay, message);
    return true;
}

/* False for what no ttyarcade would send. */
static bool on_message(Relay *relay, Peer *peer, const Message *message)
{
    MessageKind kind = message->kind;
    if (peer->member == NO_MEMBER) {
        if (kind == MESSAGE_HELLO)
            seating_admit(relay, peer, message);
        return kind == MESSAGE_HELLO;
    }
    if (is_feed(relay, peer) && (kind == MESSAGE_SNAPSHOT || kind == MESSAGE_TICK))
        return on_feed(relay, message);
    if (!allow(&peer->messages, relay->now, SECOND / 200, 1000))
        return false;
    switch (kind) {
    case MESSAGE_MOVE: on_move(relay, peer, message); return true;
    case MESSAGE_SAY: on_say(relay, peer, *message); return true;
    case MESSAGE_START: on_start(relay, peer); return true;
    case MESSAGE_RETRY: on_retry(relay, peer); return true;
    case MESSAGE_SWING: on_swing(relay, peer); return true;
    case MESSAGE_REPORT: on_report(relay, peer, message); return true;
    case MESSAGE_FAREWELL: part(relay, peer, MEMBER_LEFT); return true;
    case MESSAGE_DRIFT:
        if (allow(&peer->drifts, relay->now, 4 * CHECK_TIME, 3))
            send_snapshot(relay, peer);
        else
            peer_dismiss(relay, peer, "your copy of the game keeps drifting from the room's");
        return true;
    default: return false;
    }
}

void relay_hear(Relay *relay, int place, const void *bytes, size_t size, Micros now)
{
    Peer *peer = &relay->peers[place];
    begin(relay, now);
    buffer_add(&peer->in, bytes, size);
    size_t at = 0;
    while (peer->state == PEER_OPEN) {
        Message message;
        MessageResult result = message_read(&message, &peer->in, &at,
                                            is_feed(relay, peer) ? SNAPSHOT_LIMIT : MESSAGE_LIMIT);
        if (result == MESSAGE_PARTIAL)
            break;
        if (result == MESSAGE_BAD || !on_message(relay, peer, &message))
            peer_dismiss(relay, peer, "the room cannot follow what your program sends");
    }
    queue_drop(&peer->in, at);
    settle(relay);
}

Micros relay_deadline(const Relay *relay)
{
    Micros alarms[] = {relay->tick_at,  relay->count_at, relay->grace_at,        relay->check_at,
                       relay->start_at, relay->end_at,   seating_deadline(relay)};
    Micros deadline = referee_call_at(relay);
    for (int i = 0; i < COUNT(alarms); i++)
        deadline = earlier(deadline, alarms[i]);
    for (int i = 0; i < PEER_MAX; i++)
        if (relay->peers[i].state == PEER_OPEN)
            deadline = earlier(deadline, relay->peers[i].answer_by);
    return deadline;
}

static void check(Relay *relay)
{
    send_all(relay, &(Message){.kind = MESSAGE_CHECK, .hash = room_hash(relay->room)});
    relay->check_at = NEVER;
    relay->unchecked = false;
    for (Peer *peer = relay->peers; peer < relay->peers + PEER_MAX; peer++)
        peer->answer_by = earlier(peer->answer_by, relay->now + ANSWER_TIME);
}

/* A stranger who says nothing is shown out. A player who says nothing is frozen. */
static void on_silence(Relay *relay, Peer *peer)
{
    peer->answer_by = NEVER;
    if (peer->member == NO_MEMBER)
        peer->state = PEER_ENDING;
    else
        seating_report(relay, peer->member, &(Member){.presence = MEMBER_AWAY});
}

void relay_advance(Relay *relay, Micros now)
{
    begin(relay, now);
    seating_expire(relay);
    if (now >= relay->start_at) {
        relay->start_at = NEVER;
        if (relay->room->phase != ROOM_PLAYING)
            seating_start(relay);
    }
    for (Peer *peer = relay->peers; peer < relay->peers + PEER_MAX; peer++)
        if (peer->state == PEER_OPEN && now >= peer->answer_by)
            on_silence(relay, peer);
    if (now >= relay->check_at)
        check(relay);
    relay->ended |= now >= relay->end_at;
    settle(relay);
}
