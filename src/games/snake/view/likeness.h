/* Turns a boss's portrait into glyphs and colours. */
#ifndef SNAKE_LIKENESS_H
#define SNAKE_LIKENESS_H

#include "../rules/cells.h"
#include "portraits.h"
#include "ttyarcade/canvas.h"

typedef enum { MOOD_AWAKE, MOOD_ASLEEP, MOOD_STRUCK, MOOD_UNKNOWN } BossMood;

/* A space is transparent. */
typedef struct {
    int width, height;
    Cell cells[PORTRAIT_LARGE_ROWS][PORTRAIT_COLUMNS_MAX];
} BossLikeness;

BossLikeness likeness_of(BossKind kind, bool large, int frame, BossMood mood);
/* The Dragon, with its jaws towards its fire. */
BossLikeness likeness_breathing(bool large, int frame, Direction way);

#endif
