/* What a slow link costs in the arena. The first bot plays through a real relay on a fake clock,
 * and sees only the room that has reached it. */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "live/relay.h"
#include "ttyarcade/replica.h"

#define ROUNDS 40
#define TRIP_TICKS (TICK_RATE / 5)
#define ROUND_TICKS_MAX (6 * 60 * TICK_RATE)

static Rng luck;

static uint64_t entropy(void)
{
    return rng_next(&luck);
}

/* Where in the round trip the delay lies makes no odds, so all of it is on the way down. */
static int play_round(uint64_t seed, int trip)
{
    static Room room;
    static Relay relay;
    static Replica replica;
    Buffer on_the_way[TRIP_TICKS + 1] = {0};
    const Game *snake = game_named("snake");
    Setup setup = setup_usual(snake, game_mode(snake, "arena"), seed);
    const Rules *rules = snake->modes[setup.mode].rules;
    void *mind = allocate(rules->mind_size);
    luck = rng_seeded(seed);
    room_init(&room, "lag", snake, &setup);
    relay_init(&relay, &room, 0, entropy, 0);
    replica_init(&replica, "lag", &(Member){.name = "bot", .plays = true, .seat = NO_SEAT});
    Peer *peer = &relay.peers[relay_accept(&relay, 0, 0)];
    for (int tick = 0; tick < ROUND_TICKS_MAX && room.phase != ROOM_OVER; tick++) {
        Micros now = (tick * SECOND + TICK_RATE - 1) / TICK_RATE;
        relay_advance(&relay, now);
        buffer_add(&on_the_way[(tick + trip) % COUNT(on_the_way)],
                   peer->out.data ? peer->out.data : "", peer->out.size);
        Buffer *arrived = &on_the_way[tick % COUNT(on_the_way)];
        if (arrived->size)
            replica_hear(&replica, arrived->data, arrived->size);
        peer->out.size = arrived->size = 0;
        replica_set_lag(&replica, (Lag){trip, 0});
        Move move = {0};
        if (replica.room.phase == ROOM_PLAYING && !replica.room.boards->status.outcome &&
            rules->bots->play(replica.room.boards->state, 0, mind, &move))
            replica_move(&replica, &move);
        relay_hear(&relay, 0, replica.out.data, replica.out.size, now);
        replica.out.size = 0;
    }
    int score = room_status(&room, 0).score;
    for (int i = 0; i < COUNT(on_the_way); i++)
        free(on_the_way[i].data);
    free(mind);
    replica_free(&replica);
    relay_free(&relay);
    room_clear(&room);
    return score;
}

void bench_rooms_lag(void)
{
    double near = 0, far = 0;
    for (uint64_t seed = 1; seed <= ROUNDS; seed++) {
        near += play_round(seed, 0);
        far += play_round(seed, TRIP_TICKS);
    }
    printf("a bot's mean score in %d rounds: %.0f at no round trip, %.0f at 200 ms (%.2f)\n",
           ROUNDS, near / ROUNDS, far / ROUNDS, far / near);
}
