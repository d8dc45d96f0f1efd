/* What a shot hits, and the sight that aims one from the keyboard. */
#ifndef UFO_AIM_H
#define UFO_AIM_H

#include "pool.h"

/* The sight covers this many cells to each side of its centre. */
#define SIGHT_COLUMNS 4
#define SIGHT_ROWS 1

typedef struct {
    int x, y;
    bool wide;      /* it covers the sight, and not just one cell */
    int lag, slack; /* as in Input */
} Shot;

typedef struct {
    int disc; /* its place in the pool, or -1 for a miss */
    int age;  /* the disc's, in the frame that the player saw */
} Target;

typedef struct {
    int x, y;
    bool raised; /* by an arrow; a click lowers it */
} Sight;

/* Judges the shot against the frames that the player may have seen, the latest first. Of the discs
 * that it touches, it hits the closest to its centre, and of those the nearest to the player. */
Target ufo_aim_judge(const Pool *pool, Shot shot);
Shot ufo_sight_shot(Sight sight, int lag, int slack);
/* Where an arrow key takes the sight: just ahead of the next disc that way, as they were `lag`
 * ticks ago; with no disc that way, one stride. */
Sight ufo_sight_swing(Sight sight, const Pool *pool, int key, int lag);

#endif
