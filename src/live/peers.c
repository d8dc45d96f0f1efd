#include "peers.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Besides two snapshots, and whatever the system holds: a minute or more of a busy game. */
#define BACKLOG_LIMIT (64 * 1024)

bool allow(Allowance *allowance, Micros now, Micros gap, int burst)
{
    Micros from = *allowance > now ? *allowance : now;
    if (from - now >= burst * gap)
        return false;
    *allowance = from + gap;
    return true;
}

Peer *peer_of(Relay *relay, int member)
{
    for (Peer *peer = relay->peers; peer < relay->peers + PEER_MAX; peer++)
        if (peer->state == PEER_OPEN && peer->member == member)
            return peer;
    return NULL;
}

static void enqueue(const Relay *relay, Peer *peer, const Buffer *bytes, bool urgent)
{
    if (peer->state != PEER_OPEN)
        return;
    if (peer->out.size + bytes->size > 2 * relay->snapshot_size + BACKLOG_LIMIT)
        peer->state = PEER_ENDING;
    else
        buffer_add(&peer->out, bytes->data, bytes->size);
    peer->urgent |= urgent;
}

void peer_send(Relay *relay, Peer *peer, const Message *message)
{
    Buffer bytes = {0};
    message_write(message, &bytes);
    enqueue(relay, peer, &bytes, true);
    free(bytes.data);
}

void peer_dismiss(Relay *relay, Peer *peer, const char *format, ...)
{
    Message message = {.kind = MESSAGE_FAREWELL};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    peer_send(relay, peer, &message);
    peer->state = PEER_ENDING;
}

void send_all(Relay *relay, const Message *message)
{
    const Room *room = relay->room;
    MessageKind kind = message->kind;
    bool of_game = kind == MESSAGE_SNAPSHOT || kind == MESSAGE_TICK || kind == MESSAGE_MOVE;
    bool fed = of_game && room->kind == ROOM_SOLO;
    relay->unchecked |= of_game;
    Buffer bytes = {0};
    message_write(message, &bytes);
    for (Peer *peer = relay->peers; peer < relay->peers + PEER_MAX; peer++)
        if (peer->state == PEER_OPEN && peer->member != NO_MEMBER &&
            !(fed && room->members[peer->member].seat != NO_SEAT))
            enqueue(relay, peer, &bytes, !of_game || fed || kind == MESSAGE_SNAPSHOT);
    free(bytes.data);
}

void send_snapshot(Relay *relay, Peer *peer)
{
    Buffer text = {0};
    room_snapshot(relay->room, &text);
    if (text.size > relay->snapshot_size)
        relay->snapshot_size = text.size;
    Message message = {.kind = MESSAGE_SNAPSHOT, .snapshot = text.data, .snapshot_size = text.size};
    if (peer)
        peer_send(relay, peer, &message);
    else
        send_all(relay, &message);
    free(text.data);
}

void publish(Relay *relay, const Message *message)
{
    Error error;
    bool applied = room_apply(relay->room, message, &error);
    assert(applied);
    if (applied)
        send_all(relay, message);
}

void publish_member(Relay *relay, int place, Member member)
{
    if (member.presence != relay->room->members[place].presence)
        relay->absent_since[place] = relay->now;
    publish(relay, &(Message){.kind = MESSAGE_MEMBER, .number = place, .member = member});
    relay->news = true;
    relay->pondering = PONDER_TICKS;
}

void publish_news(Relay *relay, const char *format, ...)
{
    Message message = {.kind = MESSAGE_SAY};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    publish(relay, &message);
}
