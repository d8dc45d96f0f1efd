/* Both ends of a room's line. The input is a script: a mode, and then steps, each of which passes
 * some time, or gives bytes to the relay as a seated player or to a replica as its relay. Random
 * bytes are seldom a message, so some steps take a true one, or a true snapshot, and bend it. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "live/party.h"
#include "live/relay.h"
#include "ttyarcade/replica.h"

#define STEP_MAX 40

enum { HONEST, MISLED /* hears the script as well as the relay */ };

typedef struct {
    const uint8_t *next, *end;
    Room room;
    Relay relay;
    Replica replicas[2]; /* each is the relay's peer of that number */
    Micros now;
} Script;

static int take(Script *script)
{
    return script->next < script->end ? *script->next++ : 0;
}

static uint64_t entropy(void)
{
    return 42;
}

static void carry(Script *script)
{
    Replica *replicas = script->replicas;
    for (int i = 0; i < COUNT(script->replicas); i++) {
        Peer *peer = &script->relay.peers[i];
        if (peer->state == PEER_OPEN && replicas[i].out.size)
            relay_hear(&script->relay, i, replicas[i].out.data, replicas[i].out.size, script->now);
        replicas[i].out.size = 0;
    }
    for (int i = 0; i < COUNT(script->replicas); i++) {
        Peer *peer = &script->relay.peers[i];
        if (peer->out.size)
            replica_hear(&replicas[i], peer->out.data, peer->out.size);
        peer->out.size = 0;
        if (peer->state == PEER_ENDING)
            relay_lose(&script->relay, i, script->now);
    }
}

static void write_message(Script *script, Buffer *bytes)
{
    Message message = {.kind = (MessageKind)(1 + take(script) % MESSAGE_CHECK), .text = "hi"};
    message.number = take(script) % TICK_BATCH;
    message.member.presence = (Presence)(take(script) % (MEMBER_LEFT + 1));
    message.member.seat = message.move.seat = take(script) % SEAT_MAX;
    message.move.kind = take(script) % 16;
    for (int i = 0; i < COUNT(message.move.args); i++)
        message.move.args[i] = take(script) - 8;
    Buffer text = {0};
    room_snapshot(&script->room, &text);
    message.snapshot = text.data;
    message.snapshot_size = text.size;
    message_write(&message, bytes);
    free(text.data);
    for (int bends = take(script) % 4; bends > 0; bends--) {
        size_t at = (size_t)take(script) << 8;
        at = (at | (size_t)take(script)) % bytes->size;
        bytes->data[at] = (char)take(script);
    }
}

static void step(Script *script)
{
    int what = take(script);
    Buffer bytes = {0};
    if (what % 4 == 0) {
        script->now += what * 8 * MILLISECOND;
        relay_advance(&script->relay, script->now);
    } else if (what % 4 == 1) {
        for (int count = what / 4; count > 0; count--)
            buffer_add(&bytes, &(char){(char)take(script)}, 1);
    } else {
        write_message(script, &bytes);
    }
    if (bytes.size && take(script) % 2)
        replica_hear(&script->replicas[MISLED], bytes.data, bytes.size);
    else if (bytes.size)
        buffer_add(&script->replicas[MISLED].out, bytes.data, bytes.size);
    free(bytes.data);
    carry(script);
}

/* Whatever a replica has accepted must be safe to rank and draw, and to open a room from. */
static void use(Replica *replica, Micros now)
{
    static Cell cells[FIELD_WIDTH * FIELD_HEIGHT];
    static Relay relay;
    Room *room = &replica->room;
    if (replica->state != REPLICA_JOINED)
        return;
    room_winner(room);
    if (room->seats && room->game != &party_game) {
        Canvas canvas = canvas_over(cells, FIELD_WIDTH, FIELD_HEIGHT);
        match_draw(room_board(room, room->seats - 1), &canvas);
    }
    relay_init(&relay, room, 0, entropy, now);
    Buffer bytes = {0};
    message_write(&(Message){.kind = MESSAGE_HELLO,
                             .text = ROOM_VERSION,
                             .member = {.name = "bob", .plays = true}},
                  &bytes);
    relay_hear(&relay, relay_accept(&relay, 0, now), bytes.data, bytes.size, now);
    relay_advance(&relay, now + SECOND);
    free(bytes.data);
    relay_free(&relay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Script script;
    script = (Script){.next = data, .end = data + size, .now = SECOND};
    /* The other games are too slow to start, and their fields have a fuzzer of their own. */
    const Game *game = take(&script) % 4 ? &party_game : game_named("snake");
    Setup setup = setup_usual(game, take(&script) % game_mode_count(game), 1);
    room_init(&script.room, "fox", game, &setup);
    relay_init(&script.relay, &script.room, 0, entropy, script.now);
    replica_init(&script.replicas[HONEST], "fox", &(Member){.name = "ann", .plays = true});
    replica_init(&script.replicas[MISLED], "fox", &(Member){.name = "bob", .plays = true});
    script.replicas[HONEST].room.game = script.replicas[MISLED].room.game = game;
    relay_accept(&script.relay, 0, script.now);
    relay_accept(&script.relay, 0, script.now);
    carry(&script);
    replica_start(&script.replicas[HONEST]);
    for (int count = take(&script) % 6; count > 0; count--) {
        carry(&script);
        relay_advance(&script.relay, script.now += SECOND);
    }
    for (int steps = 0; steps < STEP_MAX && script.next < script.end; steps++)
        step(&script);

    carry(&script);
    fuzz_require(script.replicas[HONEST].state == REPLICA_JOINED, script.replicas[HONEST].why.text);
    fuzz_require(room_hash(&script.replicas[HONEST].room) == room_hash(&script.room),
                 "a replica drifted");
    use(&script.replicas[MISLED], script.now);
    replica_free(&script.replicas[HONEST]);
    replica_free(&script.replicas[MISLED]);
    relay_free(&script.relay);
    room_clear(&script.room);
    return 0;
}
