/* A message is its length, its kind, and that kind's fields. Numbers are big-endian, and a text
 * follows its length. As with Fields, one function names the fields for writing and for reading. */
#include "message.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ttyarcade/maths.h"

#define LENGTH_BYTES 4
#define QUEUE_KEPT 4096

typedef struct {
    Buffer *out; /* NULL when reading */
    const unsigned char *next, *end;
    bool failed;
} Coder;

static uint64_t code_bytes(Coder *coder, uint64_t value, int count)
{
    if (coder->out) {
        unsigned char bytes[sizeof value];
        for (int i = 0; i < count; i++)
            bytes[i] = (unsigned char)(value >> 8 * (count - 1 - i));
        buffer_add(coder->out, bytes, (size_t)count);
        return value;
    }
    coder->failed |= coder->end - coder->next < count;
    for (value = 0; !coder->failed && count > 0; count--)
        value = value << 8 | *coder->next++;
    return value;
}

/* As its distance from the lowest, in as few bytes as the range allows. */
static int code_int(Coder *coder, int value, int low, int high)
{
    uint64_t span = (uint64_t)((int64_t)high - low);
    uint64_t offset = code_bytes(coder, (uint64_t)((int64_t)value - low), span > UINT8_MAX ? 4 : 1);
    coder->failed |= offset > span;
    return offset > span ? low : (int)(low + (int64_t)offset);
}

static void code_text(Coder *coder, char *text, size_t size)
{
    int length = code_int(coder, (int)strnlen(text, size - 1), 0, (int)size - 1);
    if (coder->out) {
        buffer_add(coder->out, text, (size_t)length);
        return;
    }
    for (int i = 0; i < length; i++)
        text[i] = (char)code_bytes(coder, 0, 1);
    text_scrub(text);
}

static void code_lag(Coder *coder, Lag *lag)
{
    lag->ticks = code_int(coder, lag->ticks, 0, LAG_MAX);
    lag->slack = code_int(coder, lag->slack, 0, LAG_MAX - lag->ticks);
}

static void code_member(Coder *coder, Member *member)
{
    member->presence = (Presence)code_int(coder, (int)member->presence, MEMBER_NONE, MEMBER_LEFT);
    member->identity.account = code_bytes(coder, member->identity.account, 8);
    member->identity.guest = code_bytes(coder, member->identity.guest, 8);
    code_text(coder, member->name, sizeof member->name);
    member->plays = code_int(coder, member->plays, false, true);
    member->seat = code_int(coder, member->seat, NO_SEAT, SEAT_MAX - 1);
    member->wins = code_int(coder, member->wins, 0, INT_MAX);
}

static void code_move(Coder *coder, Move *move)
{
    move->kind = code_int(coder, move->kind, INT_MIN, INT_MAX);
    for (int i = 0; i < COUNT(move->args); i++)
        move->args[i] = code_int(coder, move->args[i], INT_MIN, INT_MAX);
    code_text(coder, move->text, sizeof move->text);
    for (char *letter = move->text; *letter; letter++)
        *letter = (char)(*letter & 0x80 ? '?' : *letter);
    move->seat = code_int(coder, move->seat, 0, SEAT_MAX - 1);
    code_lag(coder, &move->lag);
    move->luck = code_bytes(coder, move->luck, 8);
}

static void code_snapshot(Coder *coder, Message *message)
{
    if (coder->out) {
        buffer_add(coder->out, message->snapshot, message->snapshot_size);
        return;
    }
    message->snapshot = (const char *)coder->next;
    message->snapshot_size = (size_t)(coder->end - coder->next);
    coder->next = coder->end;
}

static void code_message(Coder *coder, Message *message)
{
    message->kind = (MessageKind)code_int(coder, (int)message->kind, MESSAGE_HELLO, MESSAGE_CHECK);
    switch (message->kind) {
    case MESSAGE_HELLO:
        code_text(coder, message->text, sizeof message->text);
        if (!strcmp(message->text, ROOM_VERSION))
            code_member(coder, &message->member);
        else
            coder->next = coder->end;
        break;
    case MESSAGE_FAREWELL: code_text(coder, message->text, sizeof message->text); break;
    case MESSAGE_REPORT:
        code_member(coder, &message->member);
        code_lag(coder, message->lags);
        break;
    case MESSAGE_MOVE:
        message->number = code_int(coder, message->number, 0, INT_MAX);
        code_move(coder, &message->move);
        break;
    case MESSAGE_SAY:
        code_text(coder, message->member.name, sizeof message->member.name);
        code_text(coder, message->text, sizeof message->text);
        break;
    case MESSAGE_SWING: message->number = code_int(coder, message->number, 0, SEAT_MAX - 1); break;
    case MESSAGE_SNAPSHOT: code_snapshot(coder, message); break;
    case MESSAGE_TICK:
        message->number = code_int(coder, message->number, 1, TICK_BATCH);
        for (int i = 0; i < SEAT_MAX; i++)
            code_lag(coder, &message->lags[i]);
        break;
    case MESSAGE_MEMBER:
        message->number = code_int(coder, message->number, 0, MEMBER_MAX - 1);
        code_member(coder, &message->member);
        break;
    case MESSAGE_WELCOME:
        message->number = code_int(coder, message->number, 0, MEMBER_MAX - 1);
        break;
    case MESSAGE_COUNT: message->number = code_int(coder, message->number, 0, 3); break;
    case MESSAGE_CHECK: message->hash = code_bytes(coder, message->hash, 8); break;
    case MESSAGE_START:
    case MESSAGE_RETRY:
    case MESSAGE_DRIFT:
    case MESSAGE_OVER: break;
    }
}

void message_write(const Message *message, Buffer *out)
{
    Coder coder = {.out = out};
    Message copy = *message;
    size_t start = out->size;
    code_bytes(&coder, 0, LENGTH_BYTES);
    code_message(&coder, &copy);
    size_t length = out->size - start - LENGTH_BYTES;
    for (int i = LENGTH_BYTES - 1; i >= 0; i--, length >>= 8)
        out->data[start + (size_t)i] = (char)(length & UINT8_MAX);
}

MessageResult message_read(Message *message, const Buffer *in, size_t *at, size_t limit)
{
    if (in->size - *at < LENGTH_BYTES)
        return MESSAGE_PARTIAL;
    const unsigned char *bytes = (const unsigned char *)in->data;
    Coder coder = {.next = bytes + *at, .end = bytes + in->size};
    uint64_t length = code_bytes(&coder, 0, LENGTH_BYTES);
    if (length > limit)
        return MESSAGE_BAD;
    if (length > (uint64_t)(coder.end - coder.next))
        return MESSAGE_PARTIAL;
    coder.end = coder.next + length;
    *at += LENGTH_BYTES + (size_t)length;
    *message = (Message){0};
    code_message(&coder, message);
    return coder.failed || coder.next != coder.end ? MESSAGE_BAD : MESSAGE_WHOLE;
}

void queue_drop(Buffer *queue, size_t count)
{
    if (!count)
        return;
    queue->size -= count;
    memmove(queue->data, queue->data + count, queue->size);
    if (!queue->size && queue->capacity > QUEUE_KEPT) {
        free(queue->data);
        *queue = (Buffer){0};
    }
}
