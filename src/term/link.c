#include "link.h"

#include <limits.h>
#include <string.h>

#define FIRST_ANSWER (400 * MILLISECOND) /* then a plain picture goes, and a trickle after it */
#define LAST_ANSWER (3 * SECOND)         /* then the terminal is taken never to answer */
#define PLAIN_PICTURE_BYTES 2000
#define TRICKLE_BYTE MILLISECOND
#define TRICKLE_BYTES 100
#define SILENCE SECOND
#define OVERDUE (100 * MILLISECOND)    /* an answer this late stops the frames */
#define FRAME_TIME (150 * MILLISECOND) /* longer frames go in slices, each of them fresh */
#define JITTER (2 * MILLISECOND)
#define HEADROOM 0.1 /* of the wire is left idle, so that any queue drains */
#define QUERY_SIZE (sizeof LINK_QUERY - 1)
#define UNASKED_MAX (1 << 20)
#define UNMEASURED_BYTES 700
#define UNMEASURED_SLICE 160
#define TELLING_BYTES 16   /* a smaller frame says nothing of the rate */
#define MEMORY_BYTES 300.0 /* the rate is that of about this many recent bytes */
#define SLOWEST_BYTE (10.0 * MILLISECOND)
#define SLOW_BYTE 300.0   /* microseconds: 33,000 bit/s */
#define VERDICT_FRAME 100 /* bytes; jitter alone can make a smaller frame look slow */
#define VERDICT_BYTES 600
#define RETIME (8 * SECOND)
#define FAST_BYTE 20.0
#define SPARE_TIME (20 * SECOND)
#define SPARE_BYTES (512 * 1024)

static Micros later(Micros a, Micros b)
{
    return a > b ? a : b;
}

static double byte_time(const Link *link)
{
    return link->bytes > 0 ? link->busy / link->bytes : 0;
}

/* When a probe's answer is due, given when the one before it is. */
static Micros due(const Link *link, const Probe *probe, Micros previous, double per_byte)
{
    return later(previous, probe->sent + link->round_trip) + (Micros)(probe->bytes * per_byte);
}

Link link_new(Micros now, int64_t stamp)
{
    return (Link){.opened = now, .timed = now - SECOND, .last_timing = NEVER, .seen = stamp};
}

bool link_has_answered(const Link *link)
{
    return link->state != LINK_NEW && link->state != LINK_DOUBTED && link->state != LINK_MUTE;
}

bool link_is_narrow(const Link *link)
{
    return link->slow || link->state == LINK_DOUBTED;
}

/* Until a frame has been timed the link may be the slowest, so only this much more may go. */
static int unmeasured_room(const Link *link, Micros now)
{
    int room = UNMEASURED_BYTES;
    if (link->state == LINK_DOUBTED)
        room += PLAIN_PICTURE_BYTES + (int)((now - link->opened - FIRST_ANSWER) / TRICKLE_BYTE);
    for (int i = 0; i < link->count; i++)
        room -= link->probes[i].bytes;
    return room;
}

Micros link_free_at(const Link *link, Micros now)
{
    if (link->state == LINK_MUTE || !link->count)
        return now;
    if (link->state == LINK_SILENT || link->state == LINK_REVIVED || link->count == PROBE_MAX)
        return NEVER;
    if (link->state == LINK_DOUBTED)
        return now + max_int(TRICKLE_BYTES - unmeasured_room(link, now), 0) * TRICKLE_BYTE;
    if (link->bytes == 0)
        return unmeasured_room(link, now) > 0 ? now : NEVER;

    /* A longer route looks like a slower wire, until the link is left to drain and is timed. */
    if (link->slow && now > link->timed + RETIME)
        return NEVER;

    double per_byte = byte_time(link);
    if (now > due(link, link->probes, link->answered, per_byte) + OVERDUE)
        return NEVER;
    Micros last = link->answered;
    for (int i = 0; i < link->count; i++)
        last = due(link, &link->probes[i], last, per_byte * (1 + HEADROOM));
    return last - link->round_trip - JITTER;
}

int link_budget(const Link *link, Micros now)
{
    if (link->bytes == 0 && link->state != LINK_MUTE)
        return clamp_int(unmeasured_room(link, now), 1, UNMEASURED_SLICE);
    return byte_time(link) > 1 ? max_int((int)(FRAME_TIME / byte_time(link)), 1) : INT_MAX;
}

void link_time(Link *link, Micros now, Buffer *out)
{
    if (link->count || link->state == LINK_MUTE || now < link->timed + SECOND)
        return;
    link->timed = now;
    link->probes[link->count++] = (Probe){now, 0, link->seen};
    buffer_add(out, LINK_QUERY, QUERY_SIZE);
    memmove(out->data + QUERY_SIZE, out->data, out->size - QUERY_SIZE);
    memcpy(out->data, LINK_QUERY, QUERY_SIZE);
}

void link_send(Link *link, Micros now, int64_t stamp, Buffer *frame)
{
    int bytes = min_int(link->unasked + (int)frame->size, UNASKED_MAX);
    link->unasked = bytes;
    if (link->state == LINK_MUTE)
        link->seen = stamp;
    if (link->state == LINK_MUTE || link->count == PROBE_MAX)
        return;
    link->unasked = link->spared = 0;
    link->asked = now;
    link_time(link, now, frame);
    link->probes[link->count++] = (Probe){now, bytes + (int)QUERY_SIZE, stamp};
    buffer_add(frame, LINK_QUERY, QUERY_SIZE);
}

bool link_spare(Link *link, Micros now, int64_t stamp, size_t size)
{
    if (link->state != LINK_ANSWERING || link->bytes < VERDICT_FRAME ||
        byte_time(link) > FAST_BYTE || now > link->asked + SPARE_TIME ||
        link->spared + (int)size > SPARE_BYTES)
        return false;
    link->spared += (int)size;
    link->seen = stamp;
    return true;
}

/* A change of verdict redraws the whole screen, so it takes several frames in a row. */
static void judge_speed(Link *link, int bytes, Micros busy)
{
    double per_byte = (double)busy / bytes;
    if (link->slow ? per_byte > SLOW_BYTE / 2 : per_byte < SLOW_BYTE)
        link->contrary = 0;
    else if (bytes >= VERDICT_FRAME)
        link->contrary += min_int(bytes, VERDICT_BYTES / 4);
    if (link->contrary >= VERDICT_BYTES) {
        link->slow = !link->slow;
        link->contrary = 0;
    }
}

static void measure(Link *link, int bytes, Micros busy)
{
    judge_speed(link, bytes, busy);
    double fade = MEMORY_BYTES / (MEMORY_BYTES + bytes);
    link->busy = link->busy * fade + (double)later(busy - JITTER, 0);
    link->bytes = link->bytes * fade + bytes;
}

void link_answer(Link *link, Micros now)
{
    if (!link->count)
        return;
    Probe probe = link->probes[0];
    memmove(link->probes, link->probes + 1, (size_t)--link->count * sizeof probe);

    Micros took = now - probe.sent;
    if (!probe.bytes) {
        /* The lower of the last two timings: it follows a slower route, but not one hiccup. */
        link->round_trip = earlier(took, link->last_timing);
        link->last_timing = took;
    } else if (link->state != LINK_SILENT && link->state != LINK_REVIVED) {
        link->round_trip = earlier(took, link->round_trip);
        if (probe.bytes >= TELLING_BYTES)
            measure(link, probe.bytes, now - due(link, &probe, link->answered, 0));
    }
    link->answered = now;
    link->seen = later(link->seen, probe.stamp);
    link->state = LINK_ANSWERING;
}

void link_key(Link *link, Micros now)
{
    if (link->state != LINK_SILENT)
        return;
    link->state = LINK_REVIVED;
    link->answered = now + link->round_trip;
}

Micros link_patience(const Link *link)
{
    if (!link->count || link->state == LINK_SILENT || link->state == LINK_MUTE)
        return NEVER;
    if (!link_has_answered(link))
        return link->opened + (link->state == LINK_NEW ? FIRST_ANSWER : LAST_ANSWER);
    double per_byte = link->bytes > 0 ? 2 * byte_time(link) : SLOWEST_BYTE;
    return due(link, link->probes, link->answered, per_byte) + SILENCE;
}

void link_give_up(Link *link, Micros now)
{
    if (link->state == LINK_NEW) {
        link->state = LINK_DOUBTED;
    } else if (link->state == LINK_DOUBTED) {
        link->state = LINK_MUTE;
        link->seen = link->probes[link->count - 1].stamp;
    } else if (link->state == LINK_REVIVED) {
        *link = link_new(now, link->seen); /* keys come, so those answers were lost */
    } else {
        link->state = LINK_SILENT;
    }
}
