#include "likeness.h"

#include <string.h>

#include "theme.h"

#define FLESH ":%"
#define GRAIN 0.6 /* the light of the ink on flesh */

static char mirrored(char glyph)
{
    static const char pairs[] = "/\\()<>[]";
    const char *at = strchr(pairs, glyph);
    return (char)(at ? pairs[(at - pairs) ^ 1] : glyph);
}

/* The nearest flesh from a column, in one direction and with no gap between; or 0. */
static char flesh_from(const char *row, int x, int stride)
{
    for (; x >= 0 && row[x] && row[x] != ' '; x += stride)
        if (strchr(FLESH, row[x]))
            return row[x];
    return 0;
}

static Style style_at(const BossPortrait *portrait, const char *row, int x)
{
    char left = flesh_from(row, x, -1), right = flesh_from(row, x, 1);
    Colour paper = left == '%' && right == '%' ? portrait->trim : portrait->hide;
    if (row[x] == 'O')
        return SOOT | PAPER(CHALK) | BOLD;
    if (!left || !right)
        return (row[x] == 'V' ? CHALK : portrait->outline) | BOLD;
    if (strchr(FLESH, row[x]))
        return colour_lit(paper, GRAIN) | PAPER(paper) | DIM;
    return (row[x] == 'V' ? CHALK : SOOT) | PAPER(paper) | BOLD;
}

static Cell cell_of(const BossPortrait *portrait, const char *row, int x, BossMood mood)
{
    Style style = style_at(portrait, row, x);
    bool filled = style & PAPER_MASK;
    if (mood == MOOD_STRUCK)
        style = (filled ? ALARM | PAPER(CHALK) : CHALK) | BOLD;
    else if (mood == MOOD_UNKNOWN)
        style = GREY(8) | (filled ? PAPER(GREY(5)) : 0);
    return (Cell){.glyph = mood == MOOD_ASLEEP && row[x] == 'O' ? '-' : row[x], .style = style};
}

BossLikeness likeness_of(BossKind kind, bool large, int frame, BossMood mood)
{
    const BossPortrait *portrait = &boss_portraits[kind];
    const PortraitRow *halves = large ? portrait->large : portrait->small;
    BossLikeness likeness = {.width = 2 * (int)strlen(halves[0][frame]),
                             .height = large ? PORTRAIT_LARGE_ROWS : PORTRAIT_SMALL_ROWS};
    for (int y = 0; y < likeness.height; y++) {
        char row[PORTRAIT_COLUMNS_MAX + 1] = "";
        for (int x = 0; x < likeness.width / 2; x++) {
            row[x] = halves[y][frame][x];
            row[likeness.width - 1 - x] = mirrored(row[x]);
        }
        for (int x = 0; x < likeness.width; x++)
            likeness.cells[y][x] = cell_of(portrait, row, x, mood);
    }
    return likeness;
}

static char upended(char glyph)
{
    static const char pairs[] = "/\\VA'._-wmWM";
    const char *at = strchr(pairs, glyph);
    return (char)(at ? pairs[(at - pairs) ^ 1] : glyph);
}

BossLikeness likeness_breathing(bool large, int frame, Direction way)
{
    BossLikeness front = likeness_of(BOSS_DRAGON, large, frame, MOOD_AWAKE), turned = front;
    for (int y = 0; y < front.height && way != DIR_DOWN; y++) {
        const char *row = large ? dragon_profile.large[y] : dragon_profile.small[y];
        for (int x = 0; x < front.width; x++) {
            int from = way == DIR_LEFT ? front.width - 1 - x : x;
            Cell cell = {' '};
            if (way == DIR_UP)
                cell = front.cells[front.height - 1 - y][x];
            else if (from < (int)strlen(row))
                cell = cell_of(&boss_portraits[BOSS_DRAGON], row, from, MOOD_AWAKE);
            if (way != DIR_RIGHT)
                cell.glyph = (unsigned char)(way == DIR_UP ? upended : mirrored)((char)cell.glyph);
            turned.cells[y][x] = cell;
        }
    }
    return turned;
}
