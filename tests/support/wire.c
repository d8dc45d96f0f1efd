#include "support/wire.h"

#define LATE (600 * MILLISECOND)

void wire_send(Wire *wire, Micros now, const char *bytes, size_t size)
{
    static const char query[] = "\033[5n";
    if (wire->free_at < now)
        wire->free_at = now;
    for (size_t i = 0; i < size; i++) {
        wire->free_at += wire->bytes_a_second ? SECOND / wire->bytes_a_second : 0;
        Micros delay = wire->free_at + wire->round_trip / 2 - now;
        wire->bytes++;
        wire->late_bytes += delay > LATE;
        if (delay > wire->worst)
            wire->worst = delay;

        wire->matched = bytes[i] == query[wire->matched] ? wire->matched + 1 : bytes[i] == *query;
        if (!query[wire->matched]) {
            wire->answers[wire->asked++ % WIRE_ANSWERS] = wire->free_at + wire->round_trip;
            wire->matched = 0;
        }
    }
}

Micros wire_next(const Wire *wire)
{
    bool none = wire->silent || wire->answered == wire->asked;
    return none ? NEVER : wire->answers[wire->answered % WIRE_ANSWERS];
}

bool wire_answer(Wire *wire, Micros now)
{
    bool due = wire_next(wire) <= now;
    wire->answered += due;
    return due;
}
