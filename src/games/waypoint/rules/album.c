/* Progress only ever rises, and two copies merge by the higher score. So a page's score is the turn
 * on which it was written, and its notes hold the rest: the map, the points and then the loop. */
#include "album.h"

#include <string.h>

/* Added to the score of a built-in map's best among the pages, so that it wins any merge with one.
 */
#define PINNED (1 << 30)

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
    for (int i = ALBUM_FIRST; i < LEVEL_MAX; i++)
        if (progress->feats[i].score < PINNED && progress->feats[i].size > HEAD_SIZE &&
            !memcmp(progress->feats[i].notes, key, KEY_SIZE))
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

static Feat *oldest_page(Progress *progress)
{
    Feat *oldest = &progress->feats[ALBUM_FIRST];
    for (int i = ALBUM_FIRST; i < LEVEL_MAX; i++)
        if (progress->feats[i].score < oldest->score)
            oldest = &progress->feats[i];
    return oldest;
}

void album_keep(Progress *progress, Grade grade, int seed, const Feat *best)
{
    int turn = 0, index = page_of(progress, grade, seed);
    for (int i = ALBUM_FIRST; i < LEVEL_MAX; i++)
        if (progress->feats[i].score < PINNED)
            turn = max_int(turn, progress->feats[i].score);
    Feat *page = index ? &progress->feats[index] : oldest_page(progress);
    *page = (Feat){.score = turn + (turn < PINNED - 1),
                   .size = min_int(HEAD_SIZE + best->size, FEAT_NOTES)};
    write_key(page->notes, grade, seed);
    page->notes[KEY_SIZE] = (uint8_t)(best->score >> 8);
    page->notes[KEY_SIZE + 1] = (uint8_t)best->score;
    memcpy(page->notes + HEAD_SIZE, best->notes, (size_t)(page->size - HEAD_SIZE));
}

Feat album_find_built_in(const Progress *progress, int id)
{
    Feat best = progress->feats[id];
    if (id < ALBUM_FIRST)
        return best;
    best.score -= PINNED;
    return best.score > 0 ? best : (Feat){0};
}

void album_keep_built_in(Progress *progress, int id, const Feat *best)
{
    Feat *feat = &progress->feats[id];
    if (id >= ALBUM_FIRST && feat->score < PINNED)
        *oldest_page(progress) = *feat;
    *feat = *best;
    feat->score += id < ALBUM_FIRST ? 0 : PINNED;
}
