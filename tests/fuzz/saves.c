#include <ctype.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "ttyarcade/saved.h"

/* Random bytes nearly always make a save that is refused. Mostly, change one number instead. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Rng rng = rng_seeded(seed);
    size_t at = size ? rng_next(&rng) % size : 0;
    if (rng_chance(&rng, 0.7)) /* a line's first value, so that long lists do not get them all */
        while (at < size && data[at] != '=')
            at++;
    while (at + 1 < size && !(data[at] == ' ' && (isdigit(data[at + 1]) || data[at + 1] == '-')))
        at++;
    if (++at >= size || rng_chance(&rng, 0.15))
        return LLVMFuzzerMutate(data, size, room);

    size_t end = at;
    while (end < size && !isspace(data[end]))
        end++;
    static const int scales[] = {1, 1, 4, 4, 10, 30, 100, 1000, 100000, 1000000000};
    int scale = scales[rng_int(&rng, 0, COUNT(scales) - 1)];
    int value = rng_chance(&rng, 0.2) ? scale : rng_int(&rng, -(scale + 3) / 4, scale);
    char number[16];
    size_t length = (size_t)snprintf(number, sizeof number, "%d", value);
    if (size - (end - at) + length > room)
        return size;
    memmove(data + at + length, data + end, size - end);
    memcpy(data + at, number, length);
    return size - (end - at) + length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char head[128];
    snprintf(head, sizeof head, "%.*s", (int)(size < 100 ? size : 100), (const char *)data);
    Error error;
    if (!strstr(head, "mode ="))
        progress_read(&(Progress){0}, (const char *)data, size, &error);
    for (const Game *const *game = games; *game; game++)
        for (int mode = 0; (*game)->modes[mode].name; mode++) {
            Saved saved = {.request = {.game = *game, .setup.mode = mode}};
            if (strstr(head, (*game)->modes[mode].name) &&
                saved_read(&saved, (const char *)data, size, &error)) {
                fuzz_play(&saved.match);
                match_free(&saved.match);
            }
        }
    return 0;
}
