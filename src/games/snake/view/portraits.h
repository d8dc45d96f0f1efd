/* What each boss looks like. */
#ifndef SNAKE_PORTRAITS_H
#define SNAKE_PORTRAITS_H

#include "../levels/lairs.h"
#include "ttyarcade/palette.h"

/* Each drawing has its hide for a paper from the first glyph of a row to the last. */
typedef struct {
    Colour hide, ink;
    const char *small, *large; /* 8 columns by 3 rows, and 16 by 6; an 'O' is an eye */
} BossPortrait;

extern const BossPortrait boss_portraits[BOSS_KINDS];

#endif
