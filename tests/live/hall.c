#include "hall.h"

#include <stdlib.h>
#include <string.h>

#define PIECE 700

Hall hall;

static uint64_t entropy(void)
{
    static Rng rng;
    return rng_next(&rng);
}

void hall_open(const Game *game, int mode)
{
    Setup setup = setup_usual(game, mode, 7);
    hall.now = 1000 * SECOND;
    room_init(&hall.room, "fox", game, &setup);
    relay_init(&hall.relay, &hall.room, 'a', entropy, hall.now);
}

void hall_reopen(const Login *from)
{
    for (int i = 0; i < hall.login_count; i++)
        hall.logins[i].peer = -1;
    relay_free(&hall.relay);
    room_clear(&hall.room);
    hall.room = from->replica.room;
    relay_init(&hall.relay, &hall.room, 'a', entropy, hall.now);
}

void hall_drop(Login *login)
{
    relay_lose(&hall.relay, login->peer, hall.now);
    login->peer = -1;
}

/* True if anything moved. */
static bool carry(Login *login)
{
    Peer *peer = &hall.relay.peers[login->peer];
    Buffer *up = &login->replica.out, *down = &peer->out;
    size_t most = login->delay ? PIECE : SIZE_MAX;
    size_t sent = login->frozen || peer->state != PEER_OPEN ? 0 : up->size;
    if (sent)
        relay_hear(&hall.relay, login->peer, up->data, sent, hall.now);
    queue_drop(up, sent);
    size_t got = login->frozen || !peer->urgent ? 0 : down->size < most ? down->size : most;
    if (got)
        replica_hear(&login->replica, down->data, got);
    login->wakes += got > 0;
    queue_drop(down, got);
    peer->urgent &= down->size > 0;
    if (peer->state != PEER_ENDING)
        return sent || got;
    hall_drop(login);
    return true;
}

/* Returns when a login next has its turn. */
static Micros carry_all(void)
{
    Micros next = NEVER;
    for (bool moved = true; moved;) {
        moved = false;
        for (Login *login = hall.logins; login < hall.logins + hall.login_count; login++) {
            if (login->peer >= 0 && login->next <= hall.now) {
                moved |= carry(login);
                login->next = hall.now + login->delay;
            }
            if (login->peer >= 0 && login->delay)
                next = earlier(next, login->next);
        }
    }
    return next;
}

void hall_run(Micros time)
{
    for (Micros end = hall.now + time;;) {
        Micros next = carry_all(), alarm = hall.relay.ended ? NEVER : relay_deadline(&hall.relay);
        if (hall.now == end && alarm > end)
            return;
        next = earlier(earlier(next, alarm), end);
        hall.now = next > hall.now ? next : hall.now;
        if (hall.now >= alarm) {
            hall.wakes++;
            relay_advance(&hall.relay, hall.now);
        }
    }
}

Login *hall_join_as(Member wish, uint64_t account)
{
    EXPECT(hall.login_count < LOGIN_MAX);
    Login *login = &hall.logins[hall.login_count++];
    replica_init(&login->replica, hall.room.name, &wish);
    login->replica.room.game = hall.room.game; /* the tests' game is in no list */
    login->peer = relay_accept(&hall.relay, account, hall.now);
    hall_run(0);
    return login;
}

Login *hall_join(const char *name, bool plays)
{
    Member wish = {.plays = plays, .seat = NO_SEAT};
    text_copy(wish.name, sizeof wish.name, name);
    return hall_join_as(wish, (unsigned char)*name);
}

void hall_start(Login *login)
{
    replica_start(&login->replica);
    hall_run(0);
    while (hall.room.countdown)
        hall_run(100 * MILLISECOND);
}

void hall_move(Login *login, int kind)
{
    replica_move(&login->replica, &(Move){.kind = kind});
    hall_run(0);
}

void hall_forge(Login *login, const Message *message)
{
    message_write(message, &login->replica.out);
    hall_run(0);
}

static void expect_same_members(const Room *room)
{
    for (int i = 0; i < MEMBER_MAX; i++) {
        const Member *theirs = &room->members[i], *ours = &hall.room.members[i];
        EXPECT(theirs->presence == ours->presence);
        EXPECT(!ours->presence || (theirs->seat == ours->seat && theirs->wins == ours->wins &&
                                   !strcmp(theirs->name, ours->name)));
    }
}

void hall_expect_agreement(void)
{
    for (Login *login = hall.logins; login < hall.logins + hall.login_count; login++) {
        login->delay = login->next = 0;
        login->frozen = false;
    }
    hall_run(0);
    for (int i = 0; i < PEER_MAX; i++)
        hall.relay.peers[i].urgent = true;
    hall_run(0);
    for (Login *login = hall.logins; login < hall.logins + hall.login_count; login++) {
        if (login->peer < 0)
            continue;
        ck_assert_msg(login->replica.state == REPLICA_JOINED, "%s", login->replica.why.text);
        EXPECT(!login->replica.drifts);
        EXPECT(room_hash(&login->replica.room) == room_hash(&hall.room));
        expect_same_members(&login->replica.room);
    }
}

const Party *hall_party(int seat)
{
    return room_board(&hall.room, seat)->state;
}

int seat_of(const Login *login)
{
    return replica_self(&login->replica)->seat;
}
