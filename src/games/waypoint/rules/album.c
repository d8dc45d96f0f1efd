/* Progress only ever rises, and two copies merge by the higher score. So a page's score is the turn
 * on which it was written, and its notes hold the rest: the map, the points and then the loop. */
#include "album.h"

#include <limits.h>
#include <string.h>

_Static_assert(ID_LIMIT <= LEVEL_MAX, "each map needs a feat");

enum { KEY_SIZE = 5, HEAD_SIZE = KEY_SIZE + 2 };

static void write_key(uint8_t *notes, Grade grade, int seed)
{
    notes[0] = (uint8_t)grade;
    for (int i = 1; i < KEY_SIZE; i++)
        notes[i] = (uint8_t)(seed >> 8 * (i - 1));
}

/* The index of that map's page, or 0. */
static int page_of(const Progress *progress, Grade grade, int seed)
{
    uint8_t key[KEY_SIZE];
    write_key(key, grade, seed);
    for (int i = ALBUM_FIRST; i < ALBUM_END; i++)
        if (progress->feats[i].size > HEAD_SIZE && !memcmp(progress->feats[i].notes, key, KEY_SIZE))
            return i;
    return 0;
}

Feat album_find(const Progress *progress, Grade grade, int seed)
{
    int index = page_of(progress, grade, seed);
    if (!index)
        return (Feat){0};
    const Feat *page = &progress->feats[index];
    Feat best = {.score =
                     min_int(page->notes[KEY_SIZE] << 8 | page->notes[KEY_SIZE + 1], POINTS_MAX),
                 .size = page->size - HEAD_SIZE};
    memcpy(best.notes, page->notes + HEAD_SIZE, (size_t)best.size);
    return best;
}

void album_keep(Progress *progress, Grade grade, int seed, const Feat *best)
{
    int oldest = ALBUM_FIRST, turn = 0, index = page_of(progress, grade, seed);
    for (int i = ALBUM_FIRST; i < ALBUM_END; i++) {
        turn = max_int(turn, progress->feats[i].score);
        if (progress->feats[i].score < progress->feats[oldest].score)
            oldest = i;
    }
    Feat *page = &progress->feats[index ? index : oldest];
    *page = (Feat){.score = turn + (turn < INT_MAX),
                   .size = min_int(HEAD_SIZE + best->size, FEAT_NOTES)};
    write_key(page->notes, grade, seed);
    page->notes[KEY_SIZE] = (uint8_t)(best->score >> 8);
    page->notes[KEY_SIZE + 1] = (uint8_t)best->score;
    memcpy(page->notes + HEAD_SIZE, best->notes, (size_t)(page->size - HEAD_SIZE));
}
