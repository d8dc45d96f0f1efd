/* What each boss looks like. */
#ifndef SNAKE_PORTRAITS_H
#define SNAKE_PORTRAITS_H

#include "../levels/lairs.h"
#include "ttyarcade/palette.h"

#define PORTRAIT_FRAMES 2
#define PORTRAIT_SMALL_ROWS 5
#define PORTRAIT_LARGE_ROWS 10
#define PORTRAIT_COLUMNS_MAX 36

/* The left half of a row, in each frame. The right half is its mirror image. */
typedef const char *PortraitRow[PORTRAIT_FRAMES];

/* ':' is hide and '%' is trim; what lies between two of them takes their paper, and all else is
 * outline, with no paper. 'O' is an eye, and 'V' a tooth or a claw. */
typedef struct {
    Colour hide, trim, outline;
    PortraitRow small[PORTRAIT_SMALL_ROWS], large[PORTRAIT_LARGE_ROWS];
} BossPortrait;

/* Whole rows, facing right, with the jaws where the fire sets off. */
typedef struct {
    const char *small[PORTRAIT_SMALL_ROWS], *large[PORTRAIT_LARGE_ROWS];
} BossProfile;

extern const BossPortrait boss_portraits[BOSS_KINDS];
extern const BossProfile dragon_profile;

#endif
