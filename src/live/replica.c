#include "ttyarcade/replica.h"

#include <stdlib.h>

#include "history.h"

#define LAG_STEP 3 /* ticks: a smaller change waits for the next report */

void replica_init(Replica *replica, const char *room_name, const Member *wish)
{
    *replica = (Replica){0};
    text_copy(replica->room.name, sizeof replica->room.name, room_name);
    message_write(&(Message){.kind = MESSAGE_HELLO, .text = ROOM_VERSION, .member = *wish},
                  &replica->out);
}

void replica_free(Replica *replica)
{
    room_clear(&replica->room);
    free(replica->in.data);
    free(replica->out.data);
    replica->in = replica->out = (Buffer){0};
}

const Member *replica_self(const Replica *replica)
{
    return &replica->room.members[replica->place];
}

static void request(Replica *replica, const Message *message)
{
    if (replica->state == REPLICA_JOINED)
        message_write(message, &replica->out);
}

void replica_report(Replica *replica, Presence presence, bool plays)
{
    request(replica, &(Message){.kind = MESSAGE_REPORT,
                                .member = {.presence = presence, .plays = plays},
                                .lags = {replica->lag}});
}

static bool on_message(Replica *replica, const Message *message)
{
    Room *room = &replica->room;
    switch (message->kind) {
    case MESSAGE_FAREWELL: return fail(&replica->why, "%s", message->text);
    case MESSAGE_WELCOME:
        if (!room->game || replica->state != REPLICA_JOINING)
            break;
        replica->place = message->number;
        replica->state = REPLICA_JOINED;
        return true;
    case MESSAGE_CHECK:
        if (replica->state != REPLICA_JOINED)
            break;
        if (message->hash != room_hash(room)) {
            replica->drifts++;
            request(replica, &(Message){.kind = MESSAGE_DRIFT});
        }
        replica_report(replica, MEMBER_NONE, false);
        return true;
    case MESSAGE_TICK: replica->ticks += message->number; break;
    default: break;
    }
    return room_apply(room, message, &replica->why);
}

void replica_hear(Replica *replica, const void *bytes, size_t size)
{
    buffer_add(&replica->in, bytes, size);
    size_t at = 0;
    while (replica->state <= REPLICA_JOINED) {
        Message message;
        MessageResult result = message_read(&message, &replica->in, &at, SNAPSHOT_LIMIT);
        if (result == MESSAGE_PARTIAL)
            break;
        if (result == MESSAGE_BAD)
            fail(&replica->why, "the room sent something that cannot be read");
        if (result == MESSAGE_BAD || !on_message(replica, &message))
            replica->state = REPLICA_DISMISSED;
    }
    queue_drop(&replica->in, at);
}

void replica_move(Replica *replica, const Move *move)
{
    request(replica,
            &(Message){.kind = MESSAGE_MOVE, .number = replica->room.clock, .move = *move});
}

void replica_say(Replica *replica, const char *text)
{
    Message message = {.kind = MESSAGE_SAY};
    text_copy(message.text, sizeof message.text, text);
    request(replica, &message);
}

void replica_start(Replica *replica)
{
    request(replica, &(Message){.kind = MESSAGE_START});
}

void replica_retry(Replica *replica)
{
    request(replica, &(Message){.kind = MESSAGE_RETRY});
}

void replica_swing(Replica *replica)
{
    request(replica, &(Message){.kind = MESSAGE_SWING});
}

void replica_set_lag(Replica *replica, Lag lag)
{
    if (abs(lag.ticks - replica->lag.ticks) + abs(lag.slack - replica->lag.slack) < LAG_STEP)
        return;
    replica->lag = lag;
    replica_report(replica, MEMBER_NONE, false);
}

void replica_leave(Replica *replica)
{
    request(replica, &(Message){.kind = MESSAGE_FAREWELL});
}

void replica_feed_match(Replica *replica, const Match *match, int round)
{
    Room *room = allocate(sizeof *room);
    Setup setup = setup_usual(match->game, (int)(match->mode - match->game->modes), 0);
    room_init(room, "", match->game, &setup);
    room->kind = ROOM_SOLO;
    room->phase = ROOM_PLAYING;
    room->round = round;
    room->seats = room->board_count = 1;
    room->boards[0] = *match; /* only lent */
    Buffer text = {0};
    room_snapshot(room, &text);
    request(
        replica,
        &(Message){.kind = MESSAGE_SNAPSHOT, .snapshot = text.data, .snapshot_size = text.size});
    free(text.data);
    free(room);
}

void replica_feed_tick(Replica *replica, Lag lag)
{
    request(replica, &(Message){.kind = MESSAGE_TICK, .number = 1, .lags = {lag}});
}
